"""Reads a person's class or group."""

import re

from server.files.roster.cells.dates import holds_date
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.words import checked_text, is_placeholder
from server.files.roster.limits import GROUP_LIMIT
from server.files.roster.problems import Unreadable

_CLASS = r"(?:[0-9]|VI{0,3}|IV|I{1,3}) ?[A-Za-z]{1,2}"
_CLASS_ALONE = re.compile(rf"(?i:kl\.? ?|klasa )?(?:{_CLASS}|VI{{0,3}}|IV|I{{1,3}})")
_HEADING = re.compile(
    r"(?i:klasa|kl\.?|class|grupa|group):? ?((?:[0-9]{1,2}|[IVX]{1,4}) ?[A-Za-z]{0,3}|[A-Z]):?"
    r"|([0-9][A-Za-z]):?"
)
_NAME_THEN_CLASS = re.compile(
    r"(.*?[^\s,;(–—-])[\s,;(–—-]+(?i:kl\.? ?|klasa )?([0-9] ?[A-Za-z])\)?"
)
_WHOLE_NUMBER = re.compile(r"([0-9]+)[.,]0+")
# Spreadsheets turn "4 a" into a time of day, and "4/5" into a date.
_TURNED_INTO_DATE_OR_TIME = re.compile(r"0[.,][0-9]+|[0-9]{1,2}:00(:00)?( AM)?|[34][0-9]{4}")


def read_group(cell: str) -> str | None:
    if is_placeholder(cell):
        return None
    if holds_date(cell) or _TURNED_INTO_DATE_OR_TIME.fullmatch(cell) or games_listed(cell):
        raise Unreadable("bad_group", cell)
    whole = _WHOLE_NUMBER.fullmatch(cell)
    return whole[1] if whole else checked_text(cell, GROUP_LIMIT, "bad_group")


def is_class(cell: str) -> bool:
    # "Iga" and "Ida" are pupils, not classes "I ga" and "I da".
    return bool(_CLASS_ALONE.fullmatch(cell)) and not (
        len(cell) == 3 and cell.isalpha() and cell.istitle()
    )


def class_in_heading(line: str) -> str | None:
    """The class that a line such as "Klasa 4a" opens."""
    match = _HEADING.fullmatch(" ".join(line.split()))
    return (match[1] or match[2]) if match else None


def split_class(line: str) -> tuple[str, str]:
    """A pasted line such as "Ola Nowak (4a)", as a name and a class."""
    match = _NAME_THEN_CLASS.fullmatch(line) if len(line) < 100 else None
    return (match[1], match[2]) if match else (line, "")
