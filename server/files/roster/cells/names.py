"""Reads one person's name, and puts the first name first."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.names import PERSON_LIMIT
from server.files.roster.cells.dates import holds_date
from server.files.roster.cells.first_names import is_first_name, is_surname, order_hint
from server.files.roster.cells.games import games_listed, opens_with_game
from server.files.roster.cells.words import checked_text
from server.files.roster.problems import Unreadable

_NUMBERING = re.compile(r"\(?[0-9]{1,5}(?:\s?[.)]+\s*|\s+[-–]\s+|\s+)(?=[^\W\d]|[<=+@\"„])")
_BULLET = re.compile(r"[-–—*]\s+|[•·▪●◦\uf0b7]\s*")
_LOOSE_HYPHEN = re.compile(r"(?<=\w) ?[-–] ?(?=\w)")
_NOT_A_NAME = re.compile(r"^[\d\s.,/-]+$|^\d[a-hA-H]$|^[^&]*;|:( |$)|^\S+@\S+\.\w+$")
_BEFORE_SUFFIX = re.compile(r"(?:[(,] ?| [-–—] | (?=[a-z]))(?=\w)")
_NAME_PART = re.compile(r"[^\W\d_]+")
_NAME_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[-–'’\u0300-\u036f])*\.?")
_PARTICLES = {"da", "de", "del", "der", "di", "du", "el", "al", "la", "le", "van", "vel", "von"}


def without_ordinal(line: str) -> str:
    match = _NUMBERING.match(line) or _BULLET.match(line)
    return line[match.end() :] if match else line


@lru_cache(maxsize=1024)
def read_name(cell: str, surname_first: bool = False, guess: bool = False) -> str:
    """With `guess`, a middle word that could belong to either part goes to the surname."""
    name = checked_text(
        without_ordinal(cell).rstrip("," if "&" in cell else ",;"), PERSON_LIMIT, "bad_name"
    )
    if _NOT_A_NAME.search(name) or holds_date(name) or _has_game(name) or _is_several(cell):
        raise Unreadable("bad_name", cell)
    before, comma, after = (part.strip() for part in name.partition(","))
    if comma and before and after:
        if surname_first or order_hint(before.split()[0], after.split()[0]) < 0:
            return f"{after} {before}"
        return name
    return _surname_moved_last(name, guess) if surname_first else name


def join_name(first: str, last: str) -> str:
    parts = [read_name(part) for part in (first, last) if part]
    return checked_text(" ".join(parts), PERSON_LIMIT, "bad_name")


def mostly_surname_first(cells: Iterable[str]) -> bool:
    """Whether a column is written as a class register is, "Nowak Ola"."""
    names = [words for cell in cells if len(words := without_ordinal(cell).split()) > 1]
    hints = [order_hint(words[0], words[-1]) for words in names]
    backward, forward = sum(n < 0 for n in hints), sum(n > 0 for n in hints)
    return 2 * backward >= len(names) and backward > 9 * forward


def looks_like_person(cell: str) -> bool:
    words = without_ordinal(cell).split()
    return (
        0 < len(words) <= 3
        and all(word[0].isupper() and word[-1].isalpha() for word in words)
        and (is_first_name(words[0]) or is_first_name(words[-1]))
    )


def has_first_name(text: str) -> bool:
    return any(map(is_first_name, _NAME_PART.findall(text)))


def has_name_hint(text: str) -> bool:
    return any(is_first_name(word) or is_surname(word) for word in _NAME_PART.findall(text))


def is_whole_name(text: str) -> bool:
    """Whether it has the shape of a first name and a surname, known or not."""
    words = [word for word in text.split() if word not in _PARTICLES]
    return (
        2 <= len(words) <= 4
        and all(map(_NAME_WORD.fullmatch, words))
        and (all(word[0].isupper() for word in words) or (len(words) == 2 and has_first_name(text)))
    )


def is_prose(cell: str) -> bool:
    """Whether the cell is a sentence, and not a name typed in small letters."""
    words = [word for word in without_ordinal(cell).split() if word not in _PARTICLES]
    small = sum(word.islower() for word in words)
    return small > 1 and len(words) > (4 if any(map(is_first_name, words)) else 2)


def _has_game(name: str) -> bool:
    """Whether a game follows the name, as in "Ola - Game". In "Ola Game" it may be a surname."""
    ends = (name[gap.end() :] for gap in _BEFORE_SUFFIX.finditer(name))
    return bool(games_listed(name)) or any(map(opens_with_game, ends))


def names_in_turn(text: str) -> list[str]:
    """The people of "Ola Nowak Jan Bąk", where first names and surnames take turns; else none."""
    words = text.split()
    if len(words) < 4 or len(words) % 2:
        return []
    if not all(word[0].isupper() and len(word) < PERSON_LIMIT for word in words):
        return []
    even, odd = (sum(map(is_first_name, words[start::2])) for start in (0, 1))
    if min(even, odd) > 0 or max(even, odd) < max(2, len(words) / 3):
        return []
    return [f"{a} {b}" for a, b in zip(words[::2], words[1::2], strict=True)]


def _is_several(cell: str) -> bool:
    if names_in_turn(without_ordinal(cell)):
        return True
    parts = [part for part in re.split(r"[\n,]| i | oraz | and ", cell) if part.strip()]
    if len(parts) < 2:
        return False
    whole = sum(
        len(words) > 1 and not all(map(is_first_name, words)) for words in map(str.split, parts)
    )
    return whole > 1 or cell.count(",") > 1


def _surname_moved_last(name: str, guess: bool) -> str:
    words = _LOOSE_HYPHEN.sub("-", name).split()
    if len(words) < 2 or (is_first_name(words[0]) and is_surname(words[-1])):
        return name
    cut = 1
    while cut < len(words) - 1 and (
        words[cut - 1].lower() in _PARTICLES or words[cut] in _PARTICLES or is_surname(words[cut])
    ):
        cut += 1
    if not is_first_name(words[cut]) and is_first_name(words[-1]):
        if not guess:
            raise Unreadable("unclear_name", name)  # two surnames, or two first names
        cut = len(words) - 1
    return " ".join(words[cut:] + words[:cut])
