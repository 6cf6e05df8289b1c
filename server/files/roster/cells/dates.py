"""Dates of birth in Polish and English spellings. The day comes before the month."""

import re
from contextlib import suppress
from datetime import date, timedelta

from server.files.roster.cells.words import folded, is_placeholder
from server.files.roster.limits import CELL_LIMIT
from server.files.roster.problems import Unreadable

_OLDEST = 110
_OLDEST_BY_TWO_DIGITS = 90
_SERIAL_EPOCH = date(1899, 12, 30)

_MONTH_NAMES = (
    "i styczen stycznia january",
    "ii luty lutego february",
    "iii marzec marca march",
    "iv kwiecien kwietnia april",
    "v maj maja may",
    "vi czerwiec czerwca june",
    "vii lipiec lipca july",
    "viii sierpien sierpnia august",
    "ix wrzesien wrzesnia september",
    "x pazdziernik pazdziernika october",
    "xi listopad listopada november",
    "xii grudzien grudnia december",
)
_MONTHS = {
    name[:length]: str(number)
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, 5, len(name))
}
_FILLER = re.compile(
    r"r|rok|roku|ur|go|st|nd|rd|th|of|poniedzialek|wtorek|sroda|czwartek|piatek|sobota|niedziela"
    r"|(mon|tue|wed|thu|fri|sat|sun)|(mon|tues|wednes|thurs|fri|satur|sun)day"
)
# A time zone is dropped only at midnight: 23:00Z may be the next day in Poland.
_TIME = re.compile(
    r"[ t](00:00(:00(\.0+)?)? ?(z|utc|[+-]\d\d:?\d\d)|\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?)$"
)
_SERIAL = re.compile(r"([0-9]{5})([.,][0-9]+)?")
_PART = re.compile(r"[0-9]+|[^\W\d]+|[^\s.,/\\'’‐‑–—−-]")
_NUMBERS = re.compile(r"[0-9]{1,2} [0-9]{1,2} ([0-9]{2}|[0-9]{4})")
_DATE_IN_TEXT = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{2,4}")


def read_born(cell: str, today: date) -> str | None:
    if is_placeholder(cell):
        return None
    # Under a year old means a year left out, which spreadsheets and forms fill in as this one.
    possible = {
        day
        for day in _readings(cell, today)
        if (today - day).days > 365 and today.year - day.year <= _OLDEST
    }
    if len(possible) != 1 or len(cell) > CELL_LIMIT:
        raise Unreadable("bad_date", cell)
    return possible.pop().isoformat()


def is_born(cell: str, today: date) -> bool:
    try:
        return read_born(cell, today) is not None
    except Unreadable:
        return False


def holds_date(text: str) -> bool:
    return bool(_DATE_IN_TEXT.search(text))


def _readings(cell: str, today: date) -> list[date]:
    """Every date that the cell could mean."""
    text = _TIME.sub("", folded(cell))
    if serial := _SERIAL.fullmatch(text):
        return [_SERIAL_EPOCH + timedelta(int(serial[1]))]
    days = []
    for day, month, year in _orders([p for p in _PART.findall(text) if not _FILLER.fullmatch(p)]):
        numbers = day, _MONTHS.get(month, month), year
        if not _NUMBERS.fullmatch(" ".join(numbers)):
            continue
        full = int(year)
        if len(year) == 2:
            age = (today.year - full) % 100
            if age > _OLDEST_BY_TWO_DIGITS:
                continue
            full = today.year - age
        with suppress(ValueError):
            days.append(date(full, int(numbers[1]), int(day)))
    return days


def _orders(parts: list[str]) -> list[tuple[str, str, str]]:
    """Each way to take the parts as day, month and year."""
    match parts:
        case [run] if len(run) == 8:
            return [(run[:2], run[2:4], run[4:]), (run[6:], run[4:6], run[:4])]
        case [month, day, year] if month in _MONTHS:
            return [(day, month, year)]
        case [year, month, day] if len(year) == 4:
            return [(day, month, year)]
        case [day, month, year]:
            return [(day, month, year)]
    return []
