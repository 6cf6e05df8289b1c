"""Lines that stand in a list without being people: titles, dividers, totals and signatures."""

import re

from server.files.roster.cells.games import games_listed, is_no
from server.files.roster.cells.groups import class_in_heading, is_class
from server.files.roster.cells.words import folded
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout
from server.files.roster.layout.labels import label_of

_DIVIDER = re.compile(r"[-–—_=*.…:|+ ]+|```\w*")
_PEOPLE = r"(osob[ay]?|uczniow|uczestnikow|zawodnikow|graczy|zgloszen|people|players|students)"
_TOTAL = re.compile(
    rf"(razem|suma|lacznie|ogolem|total|sum|count|(liczba|ilosc) {_PEOPLE})"
    rf"( {_PEOPLE})?[ :=–-]*(\d+( {_PEOPLE})?)?\.?"
)
_COUNT = re.compile(rf"\d{{1,4}}( {_PEOPLE})?")
_SIGNATURE = re.compile(
    r"(opiekun|wychowawc|nauczyciel|sporzadzil|organizator|uwag|data|teacher|note|date)[\w /]*:"
    r"|[._… ]*\(?(podpis|data i podpis|pieczec|signature)\b|(wygenerowano|wydrukowano)\b"
    r"|(sporzadzil|opracowal|przygotowal|zatwierdzil)[ai]? |(prepared|compiled) by\b"
    r"|(wychowawca|wychowawczyni|wych\.|opiekun|opiekunka|dyrektor) \S+ \S"
)
_TITLE = re.compile(
    r"\b(list[ay]?|turniej\w*|zgloszeni\w+|zapisy|uczestni\w+|zawodni\w+|szkol[ay]|puchar"
    r"|mistrzostwa|tournament|roster|participants|players|entries)\b|:$"
)
_PERSONAL_DETAIL = re.compile(r"[\d@;|]")


def is_divider(row: Row) -> bool:
    return all(map(_DIVIDER.fullmatch, row.cells.values()))


def is_remark(row: Row) -> bool:
    opening, *rest = row.cells.values()
    text = folded(opening)
    # "Suma" is a surname too, so a total has nothing but counts beside it.
    if _TOTAL.fullmatch(text) and all(_COUNT.fullmatch(folded(cell)) for cell in rest):
        return True
    return len(rest) < 2 and bool(_SIGNATURE.match(text))


def is_title(cell: str) -> bool:
    label = label_of(cell)
    is_heading = label is not None and label.meaning == "name" and not label.sure
    return is_heading or bool(
        _TITLE.search(folded(cell)) or games_listed(cell) or class_in_heading(cell)
    )


def names_a_part(title: str) -> bool:
    """Whether a line above the list is a subheading, and not the title of the whole."""
    return not _TITLE.search(folded(undecorated(title)))


def class_heading(row: Row) -> str | None:
    """The class that a row announces. A bare "4a" past column A is a pupil with no name."""
    if len(row.cells) > 1:
        return None
    ((column, cell),) = row.cells.items()
    return class_in_heading(undecorated(cell)) if column == 0 or not is_class(cell) else None


def undecorated(line: str) -> str:
    """A heading without what sets it off, as in "--- Chłopcy ---" and "## Boys:"."""
    return line.strip("-–—_=*#~:[]<> ")


def is_unfilled(row: Row, layout: Layout, last: bool) -> bool:
    """A form's spare row with its number and empty boxes, or the count of ticks at the foot."""
    return all(
        (x in layout.having("ordinal") and cell.rstrip(".)").isdecimal())
        or (is_no(cell) and (x not in layout.name_columns or not cell.isalpha()))
        or (last and x in layout.having("tick") and cell.isdecimal() and cell != "1")
        for x, cell in row.cells.items()
    )


def is_note(row: Row, layout: Layout) -> bool:
    """Words outside every used column, with no name, number or address of anyone among them."""
    return (
        bool(layout.headers)
        and not row.cells.keys() & layout.used
        and not any(
            _PERSONAL_DETAIL.search(cell) or cell.istitle() or cell.isupper()
            for cell in row.cells.values()
        )
    )
