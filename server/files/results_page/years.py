"""Keeps years of birth off the page, wherever people have typed them."""

import re
from collections.abc import Iterable

from engine.tournament.state import Category

_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_BORN = r"\b(?:roczni\w*|ur\.?|urodz\w*|born)\D*"
_YEARS = re.compile(
    rf"(?:{_BORN})?{_YEAR}(?:.*{_YEAR})?(?:[-–/]\d\d\b)?(?: (?:i|and|or) (?:star|mło|old|you)\w*)?",
    re.IGNORECASE,
)


def has_year(text: str) -> bool:
    return re.search(_YEAR, text) is not None


def without_years(name: str) -> str:
    return " ".join(_YEARS.sub("", name).split())


def as_age_group(
    name: str, own: Category | None, every: Iterable[Category | None], word: str
) -> str:
    """ "Roczniki 2015–2016" becomes a numbered age group, the youngest being the first."""
    if not (own and own.by_year):
        return name
    groups = sorted({_span(each) for each in every if each and each.by_year}, reverse=True)
    return _YEARS.sub(f"{word} {groups.index(_span(own)) + 1}", name)


def _span(category: Category) -> tuple[int, int]:
    return category.born_from or 0, category.born_to or 9999
