"""Reads a person's class or group."""

import re
from functools import lru_cache

from server.files.roster.cells.dates import holds_date
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.words import checked_text, is_placeholder
from server.files.roster.limits import GROUP_LIMIT
from server.files.roster.problems import Unreadable

_CLASS = r"(?:[0-9]|VI{0,3}|IV|I{1,3}) ?[A-Za-z]{1,2}|(?:[0-9]|1[01])[ -]?[A-Za-zА-Да-д]"
_CLASS_ALONE = re.compile(rf"(?i:kl\.? ?|klasa )?(?:{_CLASS}|VI{{0,3}}|IV|I{{1,3}})")
_NUMBERED = r"(?:[0-9]{1,2}|[IVX]{1,4})(?: ?[A-Za-z]{1,3}|[ -]?[А-Да-д])?"
_CLASS_WORD = r"(?i:klasa|kl\.?|class|grade|oddział|grupa|group|класс?)"
_HEADING = re.compile(
    rf"(?:{_CLASS_WORD}:? ?({_NUMBERED}|[A-Z])|({_NUMBERED}) {_CLASS_WORD}"
    r"|([0-9] ?[A-Za-z]|[0-9]-?[А-Да-д]|(?:VI{0,3}|IV|I{1,3}) [A-Fa-f]))"
    # The teacher or a count may follow.
    r"(?::| ?\(.*\):?|(?:,| [-–—]|:)? (?i:wych|opiek|naucz|teacher|\d+ (?:os|ucz)).*)?"
)
_LEVEL = re.compile(r"(?i:kl\.? ?|klasa )?([0-9]|1[0-3]|VI{0,3}|IV|I{1,3})(?:[.,]0+|\.)?")
_LETTER = re.compile(r"[^\W\d_]{1,2}")
_NAME_THEN_CLASS = re.compile(
    r"(.*?[^\s,;(–—-])[\s,;(–—-]+(?i:kl\.? ?|klasa )?([0-9] ?[A-Za-z]|[0-9]-?[А-Да-д])\)?"
)
_WHOLE_NUMBER = re.compile(r"([0-9]+)[.,]0+")
# Spreadsheets turn "4 a" into a time of day, and "4/5" into a date.
_TURNED_INTO_DATE_OR_TIME = re.compile(r"0[.,][0-9]+|[0-9]{1,2}:00(:00)?( AM)?|[34][0-9]{4}")


@lru_cache(maxsize=256)
def read_group(cell: str) -> str | None:
    if is_placeholder(cell):
        return None
    if holds_date(cell) or _TURNED_INTO_DATE_OR_TIME.fullmatch(cell) or games_listed(cell):
        raise Unreadable("bad_group", cell)
    whole = _WHOLE_NUMBER.fullmatch(cell)
    return whole[1] if whole else checked_text(cell, GROUP_LIMIT, "bad_group")


def joined_class(cells: list[str]) -> str:
    """One class from its parts in two columns, in either order: "4" and "a" give "4a"."""
    parts = [cell for cell in cells if not is_placeholder(cell)]
    if len(parts) == 2:
        for level, rest in (parts, parts[::-1]):
            if found := _LEVEL.fullmatch(level):
                whole = rest.startswith(found[1]) and len(rest) > len(found[1])
                return rest if whole else found[1] + " " * (not is_letter(rest)) + rest
    return " ".join(parts)


def is_level(cell: str) -> bool:
    return bool(_LEVEL.fullmatch(cell))


def is_letter(cell: str) -> bool:
    return bool(_LETTER.fullmatch(cell)) and cell not in ("II", "IV", "VI")


def is_class_letter(cell: str) -> bool:
    """Whether it is a letter that most schools use, and so no tick and no K or M."""
    return len(cell) == 1 and cell.lower() in "abcdeабвгд"


def is_class(cell: str) -> bool:
    # "Iga" and "Ida" are pupils, not classes "I ga" and "I da".
    return bool(_CLASS_ALONE.fullmatch(cell)) and not (
        len(cell) == 3 and cell.isalpha() and cell.istitle()
    )


def class_in_heading(line: str) -> str | None:
    """The class that a line such as "Klasa 4a" opens."""
    match = _HEADING.fullmatch(" ".join(line.split()))
    return (match[1] or match[2] or match[3]) if match else None


def name_and_class(line: str) -> tuple[str, str]:
    """A pasted line such as "Ola Nowak (4a)", as a name and a class."""
    match = _NAME_THEN_CLASS.fullmatch(line) if len(line) < 100 else None
    return (match[1], match[2]) if match else (line, "")
