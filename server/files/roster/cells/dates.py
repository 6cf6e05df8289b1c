"""Dates and years of birth. The day comes before the month, unless the list says otherwise."""

import re
from contextlib import suppress
from datetime import date, timedelta

from server.files.roster.cells.words import folded, is_placeholder
from server.files.roster.limits import CELL_LIMIT
from server.files.roster.model import DateOrder
from server.files.roster.problems import Unreadable

_OLDEST = 110
_OLDEST_BY_TWO_DIGITS = 90
_SERIAL_EPOCH = date(1899, 12, 30)

_MONTH_NAMES = (
    "i styczen stycznia january січня января",
    "ii luty lutego february лютого февраля",
    "iii marzec marca march березня марта",
    "iv kwiecien kwietnia april квітня апреля",
    "v maj maja may травня мая",
    "vi czerwiec czerwca june червня июня",
    "vii lipiec lipca july липня июля",
    "viii sierpien sierpnia august серпня августа",
    "ix wrzesien wrzesnia september вересня сентября",
    "x pazdziernik pazdziernika october жовтня октября",
    "xi listopad listopada november листопада ноября",
    "xii grudzien grudnia december грудня декабря",
)
_MONTHS = {
    name[:length]: str(number)
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in folded(names).split()
    for length in (3, 4, 5, len(name))
}
_FILLER = re.compile(
    r"р|г|року|r|rok|roku|ur|go|st|nd|rd|th|of|poniedzialek|wtorek|sroda|czwartek|piatek|sobota|niedziela"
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
_YEAR = re.compile(r"(?:(?:rocznik|rok|ur|r)\.? ?)?([0-9]{4})(?:[.,]0+| ?(?:r|rok|р|г)\.?)?")
_PART_NAMES = {
    "d": r"dd?|tt|jj(?!j)|дд|day|dzien",
    "m": r"m{1,4}|мм|month|miesiac",
    "y": r"y{4}|yy?|r{4}|rr?|j{4}|a{4}|р{4}|рр|г{4}|гг|year|rok",
}
_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd", "ydm")
_PATTERNS = {
    order: re.compile(
        r"(?<![^\W_])" + r"[\W_]{0,3}".join(f"(?:{_PART_NAMES[part]})" for part in order) + r"\b"
    )
    for order in _ORDERS
}
_AMERICAN = re.compile(r"\b(us|usa|american|amerykanski\w*|month first)\b")


def order_named(text: str) -> DateOrder | None:
    """The order that a header such as "Born (MM/DD/YYYY)" gives."""
    plain = folded(text)
    return next((order for order, pattern in _PATTERNS.items() if pattern.search(plain)), None)


def order_in_header(header: str) -> DateOrder | None:
    return order_named(header) or ("mdy" if _AMERICAN.search(folded(header)) else None)


def year_in(cell: str, today: date) -> int | None:
    """The year of birth, if that is all that the cell holds."""
    found = _YEAR.fullmatch(folded(cell))
    return int(found[1]) if found and 1 < today.year - int(found[1]) <= _OLDEST else None


def read_born(cell: str, today: date, order: DateOrder | None = None) -> str | None:
    if is_placeholder(cell):
        return None
    # Under a year old means a year left out, which spreadsheets and forms fill in as this one.
    possible = {
        day
        for day in _readings(cell, today, order)
        if (today - day).days > 365 and today.year - day.year <= _OLDEST
    }
    if len(possible) != 1 or len(cell) > CELL_LIMIT:
        raise Unreadable("bad_date" if order in (None, "dmy") else "bad_date_order", cell)
    return possible.pop().isoformat()


def is_born(cell: str, today: date, order: DateOrder | None = None) -> bool:
    try:
        return read_born(cell, today, order) is not None
    except Unreadable:
        return False


def holds_date(text: str) -> bool:
    return bool(_DATE_IN_TEXT.search(text))


def _readings(cell: str, today: date, order: DateOrder | None) -> list[date]:
    """Every date that the cell could mean."""
    text = _TIME.sub("", folded(cell))
    if serial := _SERIAL.fullmatch(text):
        return [_SERIAL_EPOCH + timedelta(int(serial[1]))]
    days = []
    parts = [part for part in _PART.findall(text) if not _FILLER.fullmatch(part)]
    for day, month, year in _orders(parts, order):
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


def _orders(parts: list[str], order: DateOrder | None) -> list[tuple[str, str, str]]:
    """Each way to take the parts as day, month and year. A long year or a month's name shows its
    own place, since a spreadsheet's dates come as 2015-03-12 under any header."""
    match parts:
        case [run] if len(run) == 8 or (len(run) == 6 and order):
            cuts = [order] if order else ["dmy", "ymd"]
            return [_arranged(_cut(run, each), each) for each in cuts]
        case [month, day, year] if month in _MONTHS:
            return [(day, month, year)]
        case [year, month, _] if len(year) == 4:
            return [_arranged(parts, "ydm" if order == "ydm" and month.isdigit() else "ymd")]
        case [_, month, year]:
            if order is None or (order[0] == "y" and len(year) == 4):
                order = "dmy"
            return [_arranged(parts, "dmy" if month in _MONTHS and order == "mdy" else order)]
    return []


def _arranged(parts: list[str], order: str) -> tuple[str, str, str]:
    return parts[order.index("d")], parts[order.index("m")], parts[order.index("y")]


def _cut(run: str, order: str) -> list[str]:
    if order[0] == "y":
        return [run[:-4], run[-4:-2], run[-2:]]
    return [run[:2], run[2:4], run[4:]]
