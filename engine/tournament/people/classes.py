"""Reads school classes as people write them, and the category that a cup's name gives."""

import re
from typing import NamedTuple

from engine.names import folded, words_of
from engine.tournament.state import Category

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_NUMERAL = "|".join((r"1[0-2](?![0-9])", r"[0-9](?![0-9])", *sorted(_ROMAN, key=len, reverse=True)))
_CLASS_WORD = r"(?:klas[a-z]*|kl|class(?:es)?|grades?|клас[иів]*)"
_CLASS = re.compile(rf"(?:{_CLASS_WORD} ?)?({_NUMERAL})(?:(?<=[0-9])|(?=\w?\b))(.*)")

_TO = r"(?: ?[-\u2010-\u2015\u2212/] ?| do | to )"
_ITEM = rf"({_NUMERAL})(?:{_TO}({_NUMERAL})|([a-h]))?\b"
_AND = r"(?: ?[,+&] ?| i | oraz | and )"
_ITEMS = rf"{_ITEM}(?:{_AND}{_ITEM})*"
_WITH_CLASS_WORD = re.compile(
    rf"\b{_CLASS_WORD}(?![a-z])[.: ]*(?:od |from )?(?P<after>{_ITEMS})"
    rf"|\b(?P<before>{_ITEMS}) {_CLASS_WORD}\b"
)
_UP_TO = re.compile(rf"\b(?:do|up to) {_CLASS_WORD}[.: ]*({_NUMERAL})\b")
_FROM = re.compile(rf"\b(?:od|from) {_CLASS_WORD}[.: ]*({_NUMERAL})\b(?!{_TO}(?:{_NUMERAL})\b)")
_AND_ABOVE = re.compile(
    rf"\b{_CLASS_WORD}[.: ]*({_NUMERAL})(?: ?\+(?! ?\w)| i (?:star|wyz)| wzwyz| and (?:up|above))"
)
_BARE_RANGE = re.compile(rf"\b({_NUMERAL}){_TO}({_NUMERAL})\b")
_NOT_CLASSES = re.compile(r"\b(lat\w*|wiek\w*|years?|age[ds]?|stol\w*|tables?|godz\w*)\b")
_LAST_PRIMARY_CLASS = 8
_YEARS = re.compile(
    rf"\b(?:roczni\w*|ur|urodz\w*|born)\b\D*((?:19|20)\d\d)(?:(?:{_TO}|{_AND})((?:19|20)\d\d))?"
)
_AGE = r"(\d\d?)"
_AGE_WORD = r"(?:lat|lata|years?|ages?|aged)"
_AGE_RANGE = re.compile(rf"\b(?:{_AGE_WORD} |(?=\d+{_TO}\d+ {_AGE_WORD}\b)){_AGE}{_TO}{_AGE}\b")
_AGE_UP_TO = re.compile(
    rf"\b(?:(?:do|up to) {_AGE_WORD} |under |u-?|(?:do|up to) (?=\d+ {_AGE_WORD}\b)){_AGE}\b"
)
_AGE_FROM = re.compile(rf"\b(?:od|from) (?:{_AGE_WORD} |(?=\d+ {_AGE_WORD}\b)){_AGE}\b")
_SEXES = (
    ("f", re.compile(r"\b(dziewcz\w*|kobiet\w*|girls|women)\b")),
    ("m", re.compile(r"\b(chlop\w*|mezczy\w*|boys|men)\b")),
)


class SchoolClass(NamedTuple):
    """Equal for "4a", "IV A" and "kl. 4 a"."""

    grade: int | None
    """None for a group that is no class."""
    rest: str

    def __str__(self) -> str:
        return self.rest if self.grade is None else f"{self.grade}{self.rest}"


def school_class(group: str) -> SchoolClass:
    words = " ".join(words_of(group))
    found = None if _BARE_RANGE.search(folded(group)) else _CLASS.fullmatch(words)
    if found is None:
        return SchoolClass(None, words)
    return SchoolClass(_number(found[1]), found[2].replace(" ", ""))


def category_named(name: str, year: int | None = None) -> Category | None:
    """What a name such as "klasy I-III", "roczniki 2015-2017" or "dziewczęta" says, if anything.

    An age, as in "do lat 10", is the one reached in the calendar `year`, as in sport.
    """
    text = folded(name)
    sexes = tuple(sex for sex, words in _SEXES if words.search(text))
    details: dict[str, tuple[str, ...]] = {"sex": sexes} if len(sexes) == 1 else {}
    classes, born = _classes(text), _years(text)
    if year and not classes and not any(born):
        youngest, oldest = _ages(text)
        born = oldest and year - oldest, youngest and year - youngest
    category = Category(classes, *born, details)
    return None if category == Category() else category


def _number(numeral: str) -> int:
    return int(numeral) if numeral.isdigit() else _ROMAN.index(numeral) + 1


def _grades(first: str, last: str) -> list[int]:
    return list(range(_number(first), _number(last) + 1))


def _classes(text: str) -> tuple[str, ...]:
    first, last = _FROM.search(text) or _AND_ABOVE.search(text), _UP_TO.search(text)
    if first or last:
        return tuple(map(str, _grades(first[1] if first else "0", last[1] if last else _ROMAN[-1])))
    if found := _WITH_CLASS_WORD.search(text):
        items = (
            re.match(_ITEM, each) for each in re.split(_AND, found["after"] or found["before"])
        )
        return tuple(
            f"{grade}{item[3] or ''}"
            for item in filter(None, items)
            for grade in _grades(item[1], item[2] or item[1])
        )
    bare = _BARE_RANGE.search(text)
    if bare and not _NOT_CLASSES.search(text) and _number(bare[2]) <= _LAST_PRIMARY_CLASS:
        return tuple(map(str, _grades(bare[1], bare[2])))
    return ()


def _ages(text: str) -> tuple[int | None, int | None]:
    if found := _AGE_RANGE.search(text):
        youngest, oldest = sorted((int(found[1]), int(found[2])))
        return youngest or None, oldest or None
    first, last = _AGE_FROM.search(text), _AGE_UP_TO.search(text)
    return (int(first[1]) or None) if first else None, (int(last[1]) or None) if last else None


def _years(text: str) -> tuple[int | None, int | None]:
    found = _YEARS.search(text)
    if found is None:
        return None, None
    first, last = sorted((int(found[1]), int(found[2] or found[1])))
    rest = text[found.end() :]
    older, younger = re.search("starsi|starsze|older", rest), re.search("mlods|younger", rest)
    return None if older else first, None if younger else last
