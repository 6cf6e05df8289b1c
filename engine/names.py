"""Cleaning, numbering and shortening the names that people type."""

import unicodedata
from bisect import bisect_left
from collections.abc import Container

from engine.refusal import Refusal

PERSON_LIMIT = 60
TITLE_LIMIT = 100
_MOST_NAMESAKES = 2**30

_JOINER = "\u200d"  # holds some emoji together


def clean_name(typed: str, limit: int = PERSON_LIMIT) -> str:
    """NFC with single spaces, and without characters that hide or reverse text."""
    spaced = " ".join(typed.split())
    shown = "".join(
        c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf")
    )
    name = unicodedata.normalize("NFC", " ".join(shown.split()))
    if not name.strip(_JOINER + " "):
        raise Refusal("bad_name", "a name cannot be empty")
    if len(name) > limit:
        raise Refusal("bad_name", f"a name has at most {limit} characters")
    return name


def told_apart(name: str, taken: Container[str]) -> str:
    """Adds a number to a name that is taken. `taken` holds casefolded names."""
    if name.casefold() not in taken:
        return name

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
