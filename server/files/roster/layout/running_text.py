"""Reads names that run on along a line, as in an e-mail: "4a: Ola Nowak, Jan Bąk i Ewa Jeż"."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from server.files.roster.cells.first_names import is_first_name
from server.files.roster.cells.groups import class_in_heading, name_and_class
from server.files.roster.cells.names import (
    has_first_name,
    has_name_hint,
    is_whole_name,
    names_in_turn,
    without_ordinal,
)
from server.files.roster.grid import CellBudget, Sheet
from server.files.roster.layout.label_words import is_label
from server.files.roster.layout.labels import label_of
from server.files.roster.limits import MOST_PEOPLE
from server.files.roster.problems import Unreadable

_SAMPLE_LINES = 60
_LONGEST_PART = 100
_LEAD_IN = re.compile(r"([^:\t;]{1,100}:)\s")
_JOINS = r"(?<=\s)(?:i|oraz|a także|and|und|і|та|и|[&+/–—-])(?=\s+(?!kl|\d\w?\b(?![.)])))"
_NUMBER = r"(?<=[\s,;])(?<!kl\. )(?=\d{1,5}[.)]\s{0,9}[^\W\d])"
_STRONG = re.compile(rf"[;|•·]|{_JOINS}|{_NUMBER}")
_ANY = re.compile(rf"[,\t/]|{_STRONG.pattern}")
_WIDE_GAP = re.compile(r" {2,}")
_NUMBERED = re.compile(_NUMBER)
_TABLE = re.compile(r"\S[\t;|]+ ?\S")
_IN_PROSE = re.compile(rf"{_JOINS}|{_NUMBER}|[,;]\s*$|: ")


def one_name_a_row(lines: Iterable[tuple[int, str]], title: str = "") -> Sheet | None:
    """The numbered lines as a sheet of one column, or None if they are no running text."""
    filled = ((number, line.strip()) for number, line in lines if line.strip())
    sample = list(islice(filled, _SAMPLE_LINES))
    if not _runs_on([line for _, line in sample]):
        return None
    sheet, budget = Sheet(title), CellBudget()
    for number, line in chain(sample, filled):
        for part in _parts(line) or [line]:
            budget.add_row(sheet, number, {0: part})
    return sheet


def _runs_on(lines: list[str]) -> bool:
    parts = [_parts(line) for line in lines]
    runs = [(line, found) for line, found in zip(lines, parts, strict=True) if found]
    others = [line for line, found in zip(lines, parts, strict=True) if not found]
    if not runs or any(_TABLE.search(line) or _is_header(line) for line in others):
        return False
    if len(runs) == 1:
        return sum("," in line.rstrip(",") for line in others) < 2
    if len({len(found) for _, found in runs}) > 1 or any(_IN_PROSE.search(r) for r, _ in runs):
        return True
    # As many names on each line may be a table, of children beside their parents or teachers.
    families = sum(bool({*found[0].split()} & {*found[1].split()}) for _, found in runs)
    repeats = len({found[-1] for _, found in runs}) < len(runs)
    typed = all(
        not _TABLE.search(line) or ("; " in line and len(found) > 2) for line, found in runs
    )
    return typed and not (families or repeats)


def _is_header(line: str) -> bool:
    cells = line[:1000].split(",")
    return len(cells) > 1 and any(label_of(cell.strip()) for cell in cells)


def _parts(line: str) -> list[str]:
    """Any lead-in, and then each name. Empty unless the line holds nothing else."""
    lead = _LEAD_IN.match(line)
    if lead and not (is_label(lead[1]) or not has_first_name(lead[1])):
        return []
    rest = line[lead.end() :] if lead else line
    if rest[-3:-1].isalpha():
        rest = rest.removesuffix(".")
    for separators in (_ANY, _STRONG, _WIDE_GAP):
        parts = [
            p for part in separators.split(rest, 3 * MOST_PEOPLE) if (p := part.strip(' \t,"'))
        ]
        if separators is _ANY and _NUMBERED.search(rest):
            parts = [part for part in parts if not part.rstrip(".)").isdecimal()]
        if len(parts) > 1 and _are_names(parts, bool(_NUMBERED.search(rest))):
            break
    else:
        heads = lead and (is_label(lead[1]) or class_in_heading(lead[1]))
        one = heads and _are_names([rest.strip()] * 2, False)
        parts = [rest] if one else names_in_turn(rest[: _LONGEST_PART * MOST_PEOPLE])
    if len(parts) > MOST_PEOPLE:
        raise Unreadable("too_many_people")
    return [lead[1], *parts] if lead and parts else parts


def _are_names(parts: list[str], numbered: bool) -> bool:
    if any(len(part) > _LONGEST_PART for part in parts):
        return False
    names = [name_and_class(without_ordinal(part))[0] for part in parts[:_SAMPLE_LINES]]
    if any(is_label(name) or label_of(name) for name in names):
        return False
    whole = sum(is_whole_name(name.replace(",", " ", 1)) for name in names)
    alone = sum(map(is_first_name, names))
    if whole == len(names):
        hinted = sum(map(has_name_hint, names))
        few = all(map(has_first_name, names)) if len(names) == 2 else 2 * hinted >= len(names)
        return few or numbered or len(names) > 3
    if len(names) < 3 and not numbered:
        return False
    # One odd name does not spoil a line, as a class, a date or a game would.
    sure = sum(is_whole_name(name) and has_first_name(name) for name in names)
    if sure >= max(3, 0.7 * len(names)) and not any(map(str.isdigit, "".join(names))):
        return True
    # "Ola, Jan, Xymena", but not "Nowak, Ola, Maria" or "Ola, Nowak, Jan, Bąk".
    words = whole + sum(name.isalpha() and name.istitle() for name in names)
    return words == len(names) and (numbered or whole + alone >= 0.75 * len(names))
