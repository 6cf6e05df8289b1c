"""Reads what a category may go by: a person's sex, their school, or any other text."""

import re
from functools import lru_cache

from engine.names import clean_name
from engine.refusal import Refusal
from server.files.roster.cells.words import folded, words_of
from server.files.roster.limits import CELL_LIMIT
from server.files.roster.problems import excerpt

_SEXES = {
    "f": re.compile(
        r"k|d|dz|f|w|g|z|ж|д|dziew\w*|kobiet[ay]?|zensk\w+|panie|female|girls?|wom[ae]n|ladies"
        r"|weiblich|madchen|жін\w*|дівч\w*|жен\w*|дев[оу]\w*"
    ),
    "m": re.compile(
        r"m|c|ch|chl|b|ч|м|х|chlop(iec|cy|cow|ak|aki|czyk)|mezczyzn[ai]?|mesk\w+|panowie|male|boys?"
        r"|m[ae]n|mannlich|jungen|чол\w*|хлоп\w*|муж\w*|мальчик\w*"
    ),
}
_SCHOOL = re.compile(
    r"(p?sp|zsp?|szkola|zespol szkol|liceum|przedszkole|школа)(\b|\d)|.*\bschool\b"
)


@lru_cache(maxsize=256)
def as_detail(cell: str) -> str:
    """Cleaned, and cut to the length that may be stored. Empty if nothing of it shows."""
    try:
        return clean_name(excerpt(clean_name(cell, 3 * CELL_LIMIT)))
    except Refusal:
        return ""


def sex_of(cell: str) -> str | None:
    mark = folded(cell).rstrip(".")
    return next((sex for sex, pattern in _SEXES.items() if pattern.fullmatch(mark)), None)


def sex_in_heading(line: str) -> str | None:
    """The one sex that a line such as "Dziewczęta, klasy 1–3" names."""
    named = {sex_of(word) for word in words_of(line) if len(word) > 2} - {None}
    return named.pop() if len(named) == 1 else None


def is_school(cell: str) -> bool:
    return bool(_SCHOOL.match(folded(cell)))
