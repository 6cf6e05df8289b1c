"""Classes and groups."""

import re

from server.files.roster.dates import holds_date
from server.files.roster.games import games_listed
from server.files.roster.model import GROUP_LIMIT, Unreadable
from server.files.roster.words import kept, says_nothing

_CLASS = r"(?:[0-9]|VI{0,3}|IV|I{1,3}) ?[A-Za-z]{1,2}"
_BARE = re.compile(rf"(?i:kl\.? ?|klasa )?(?:{_CLASS}|VI{{0,3}}|IV|I{{1,3}})")
_HEADING = re.compile(
    r"(?i:klasa|kl\.?|class|grupa|group):? ?((?:[0-9]{1,2}|[IVX]{1,4}) ?[A-Za-z]{0,3}|[A-Z]):?"
    r"|([0-9][A-Za-z]):?"
)
_TRAILING = re.compile(r"(.*?[^\s,;(–—-])[\s,;(–—-]+(?i:kl\.? ?|klasa )?([0-9] ?[A-Za-z])\)?")
_WHOLE = re.compile(r"([0-9]+)[.,]0+")
# Spreadsheets turn "4 a" into a time of day, and "4/5" into a date.
_CONVERTED = re.compile(r"0[.,][0-9]+|[0-9]{1,2}:00(:00)?( AM)?|[34][0-9]{4}")


def read_group(cell: str) -> str | None:
    if says_nothing(cell):
        return None
    if holds_date(cell) or _CONVERTED.fullmatch(cell) or games_listed(cell):
        raise Unreadable("bad_group", cell)
    whole = _WHOLE.fullmatch(cell)
    return whole[1] if whole else kept(cell, GROUP_LIMIT, "bad_group")


def is_class(cell: str) -> bool:
    # "Iga" and "Ida" are pupils, not the first form.
    return bool(_BARE.fullmatch(cell)) and not (
        len(cell) == 3 and cell.isalpha() and cell.istitle()
    )


def heading_class(line: str) -> str | None:
    """The class that a line such as "Klasa 4a" opens."""
    match = _HEADING.fullmatch(" ".join(line.split()))
    return (match[1] or match[2]) if match else None


def split_class(line: str) -> tuple[str, str]:
    """A pasted line such as "Ola Nowak (4a)", as a name and a class."""
    match = _TRAILING.fullmatch(line) if len(line) < 100 else None
    return (match[1], match[2]) if match else (line, "")
