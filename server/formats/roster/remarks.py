"""Lines that stand in a list without being people: titles, rules, totals and signatures."""

import re

from server.formats.roster.games import games_listed
from server.formats.roster.grid import Row
from server.formats.roster.groups import heading_class
from server.formats.roster.labels import label_of
from server.formats.roster.words import folded

_RULE = re.compile(r"[-–—_=*.…:|+ ]+|```\w*")
_PEOPLE = r"(osob[ay]?|uczniow|uczestnikow|zawodnikow|graczy|zgloszen|people|players|students)"
_TOTAL = re.compile(
    rf"(razem|suma|lacznie|ogolem|total|sum|count|(liczba|ilosc) {_PEOPLE})"
    rf"( {_PEOPLE})?[ :=–-]*(\d+( {_PEOPLE})?)?\.?"
)
_COUNT = re.compile(rf"\d{{1,4}}( {_PEOPLE})?")
_SIGNATURE = re.compile(
    r"(opiekun|wychowawc|nauczyciel|sporzadzil|organizator|uwag|data|teacher|note|date)[\w /]*:"
    r"|[._… ]*\(?(podpis|data i podpis|pieczec|signature)\b|(wygenerowano|wydrukowano)\b"
)
_TITLE = re.compile(
    r"\b(list[ay]?|turniej\w*|zgloszeni\w+|zapisy|uczestni\w+|zawodni\w+|szkol[ay]|mistrzostwa"
    r"|tournament|roster|participants|players|entries)\b|:$"
)


def is_remark(row: Row) -> bool:
    opening, *rest = row.cells.values()
    if all(map(_RULE.fullmatch, row.cells.values())):
        return True
    text = folded(opening)
    # "Suma" is a surname too, so a total has nothing but counts beside it.
    if _TOTAL.fullmatch(text) and all(_COUNT.fullmatch(folded(cell)) for cell in rest):
        return True
    return len(rest) < 2 and bool(_SIGNATURE.match(text))


def is_title(cell: str) -> bool:
    label = label_of(cell)
    is_heading = label is not None and label.role == "name" and not label.sure
    return is_heading or bool(
        _TITLE.search(folded(cell)) or games_listed(cell) or heading_class(cell)
    )
