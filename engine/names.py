"""Cleaning, comparing, numbering and shortening the names that people type."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Container
from types import MappingProxyType

from engine.refusal import Refusal

PERSON_LIMIT = 60
TITLE_LIMIT = 100
_MOST_NAMESAKES = 2**30

_JOINER = "\u200d"  # holds some emoji together
_BLANK_GLYPH = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
"""Unicode calls these letters or symbols, but they show nothing."""
_APOSTROPHES = "'`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u2032"
_WITHOUT_STROKES = MappingProxyType(str.maketrans("łđø\u0131", "ldoi", _APOSTROPHES))
"""A stroke is no accent to Unicode."""
_CLASS_AFTER_NAME = re.compile(r"(?<=\w)\W+(?:kl\W*|klasa )?[0-9] ?[a-h]\W*$")
_SPACE_FOR_APOSTROPHE = re.compile(r"\b([od]) (?=\w\w)")
_NUMBER = re.compile(r" \([0-9]+\)$")


def clean_name(typed: str, limit: int = PERSON_LIMIT) -> str:
    """NFC with single spaces, and without characters that hide or reverse text."""
    spaced = " ".join(_BLANK_GLYPH.sub(" ", typed).split())
    shown = spaced
    if not spaced.isprintable():
        kept = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
        shown = "".join(kept)
    name = unicodedata.normalize("NFC", " ".join(shown.split()))
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise Refusal("bad_name", "a name cannot be empty")
    if len(name) > limit:
        raise Refusal("bad_name", f"a name has at most {limit} characters")
    return name


def clean_or_empty(typed: str, limit: int = PERSON_LIMIT) -> str:
    """Like `clean_name`, for a text that may be left out."""
    return clean_name(typed, limit) if typed.strip() else ""


def folded(text: str) -> str:
    """Without case, accents, apostrophes and invisible characters."""
    plain = _BLANK_GLYPH.sub(" ", text).casefold().translate(_WITHOUT_STROKES)
    if plain.isascii():
        return plain
    parts = unicodedata.normalize("NFKD", plain)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def words_of(text: str) -> list[str]:
    """Folded, and parted by any punctuation."""
    return "".join(" " if unicodedata.category(c)[0] == "P" else c for c in folded(text)).split()


def label_key(label: str) -> str:
    """Equal for all spellings of a school, a cup or a header, such as "SP 12" and "sp-12"."""
    return "".join(words_of(label))


def name_key(name: str) -> str:
    """Equal for all spellings of one name, in any order of its words.

    Children add an emoji or their class, so those do not count.
    """
    plain = "".join(" " if unicodedata.category(c)[0] == "S" else c for c in folded(name))
    plain = _SPACE_FOR_APOSTROPHE.sub(r"\1", _CLASS_AFTER_NAME.sub("", unnumbered(plain)))
    return " ".join(sorted(words_of(plain))) or name


def unnumbered(name: str) -> str:
    """Without the number that `told_apart` adds."""
    return _NUMBER.sub("", name)


def told_apart(name: str, taken: Container[str]) -> str:
    """Adds a number to a name that is taken. `taken` holds casefolded names."""
    if name.casefold() not in taken:
        return name
    name = unnumbered(name)

    def is_free(number: int) -> bool:
        return f"{name} ({number})".casefold() not in taken

    # Bisected, as a large field has thousands of "Jan K.". It always ends on a free number.
    return f"{name} ({bisect_left(range(_MOST_NAMESAKES), True, lo=2, key=is_free)})"


def shortened(name: str, taken: Container[str] = ()) -> str:
    """The first name and the initial of the last, with a letter or two more if that is taken."""
    first, *rest = name.partition(" (")[0].split()
    if not rest or not rest[-1][0].isalpha():
        return " ".join([first, *rest[-1:]])
    forms = [
        f"{first} {rest[-1][:letters]}."
        for letters in (1, 2, 3)
        if letters == 1 or letters < len(rest[-1])
    ]
    return next((form for form in forms if form.casefold() not in taken), forms[0])
