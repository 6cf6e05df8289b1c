"""Lays out a list that has no header, or none in known words, by what its cells hold."""

import re
from collections import Counter
from datetime import date
from typing import Literal

from server.files.roster.cells.dates import holds_date, is_born, year_in
from server.files.roster.cells.details import is_school, sex_of
from server.files.roster.cells.first_names import is_first_name, order_hint
from server.files.roster.cells.games import games_listed, is_tick
from server.files.roster.cells.groups import is_class, is_class_letter, is_level, name_and_class
from server.files.roster.cells.names import (
    has_name_hint,
    is_whole_name,
    looks_like_person,
    without_ordinal,
)
from server.files.roster.cells.words import is_placeholder
from server.files.roster.grid import Row
from server.files.roster.layout.columns import SAMPLE, Layout, Samples, most, samples_of
from server.files.roster.layout.headed import lay_out
from server.files.roster.layout.labels import is_about_others, label_of
from server.files.roster.layout.remarks import is_title
from server.files.roster.problems import Problem, problem_at

_Kind = Literal[
    "number", "born", "year", "group", "school", "sex", "games", "tick", "other", "text"
]

_NUMBER = re.compile(r"[0-9]{1,4}[.)]?|[a-z]\)|[•·▪●◦*\uf0b7]")
_CONTACT = re.compile(r"\S+@\S+\.\w+|\+?[0-9 -]{9,}")


def count_titles(rows: list[Row]) -> int:
    """How many lines stand above the first person."""
    tabular = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    firsts = [row.first for row in rows]
    numbered = 2 * sum(without_ordinal(cell) != cell for cell in firsts) > len(rows)
    for index, (row, cell) in enumerate(zip(rows, firsts, strict=True)):
        if len(row.cells) > 1 or without_ordinal(cell) != cell or looks_like_person(cell):
            return index
        counted_from_next = numbered and any(f.startswith("1") for f in firsts[index + 1 :][:3])
        set_apart = tabular and index + 1 < len(rows) and rows[index + 1].number > row.number + 1
        if not (is_title(cell) or counted_from_next or set_apart):
            return index
    return len(rows)


def has_unknown_header(rows: list[Row], today: date) -> bool:
    """Whether the first row is a header, though it names no column of names in known words."""
    top, below = rows[0], samples_of(rows[1:SAMPLE])
    texts = {x: cell for x, cell in top.cells.items() if _kind(cell, today) == "text"}
    names = (name_and_class(cell)[0] for cell in texts.values())
    if len(top.cells) < 2 or any(map(looks_like_person, names)):
        return False
    if any(map(label_of, texts.values())):
        return True
    facts = [x for x in below if _column_kind(below[x], today) != "text"]
    if not below or len(texts) < len(top.cells):
        return False
    if any(is_placeholder(c) or is_whole_name(c) or has_name_hint(c) for c in texts.values()):
        return False
    return bool(texts.keys() & facts)  # words stand over classes, dates or numbers


def guess_layout(rows: list[Row], today: date, header: Row | None = None) -> Layout:
    samples = samples_of(rows)
    layout = lay_out(header.cells, header, samples, today) if header else Layout()
    kinds: dict[_Kind, list[int]] = {}
    if not header:
        _join_class(layout, samples)
    for x in sorted(samples.keys() - layout.uses.keys()):
        kinds.setdefault(_column_kind(samples[x], today), []).append(x)
    texts = kinds.get("text", [])
    unclear = [] if header else [*kinds.get("tick", []), *texts[2:]]
    for kind in ("born", "year", "group", "school", "sex"):
        found = kinds.get(kind, [])
        if found and not layout.having(kind):
            layout.give(found.pop(0), kind, guess=True)
        if kind in ("born", "group"):
            unclear += found
    for x in kinds.get("games", []):
        layout.give(x, "games", guess=True)
    for x in kinds.get("number", []):
        if texts and x < texts[0]:
            layout.give(x, "ordinal")
    if not texts:
        number = (header or rows[0]).number
        layout.unclear = {min(samples, default=0): problem_at("no_name_column", row=number)}
        return layout
    unclear += _give_names(layout, rows, texts, samples)
    if header and not _surely_players(layout, samples):
        layout.unclear[layout.name_columns[0]] = problem_at("no_name_column", row=header.number)
    else:
        layout.unclear |= {x: _unclear(rows, x) for x in unclear}
    return layout


def _surely_players(layout: Layout, samples: Samples) -> bool:
    columns = layout.name_columns
    return most(samples[columns[0]], looks_like_person) and not any(
        is_about_others(layout.headers.get(x, "")) for x in columns
    )


def _join_class(layout: Layout, samples: Samples) -> None:
    """A level with a letter beside it, unless the letters are K and M."""
    for x in sorted(samples)[1:]:
        letters = samples.get(x + 1, [])
        if most(samples[x], is_level) and most(letters, is_class_letter):
            layout.give(x, "group", guess=True)
            layout.give(x + 1, "group", guess=True)
            return


def _give_names(layout: Layout, rows: list[Row], texts: list[int], samples: Samples) -> list[int]:
    """Gives the names their columns, and returns those that could be meant instead."""
    if len(texts) > 1 and (pair := _first_and_last(rows, *texts[:2])):
        layout.give(pair[0], "first", guess=True)
        layout.give(pair[1], "last", guess=True)
        return []
    named = [x for x in texts if most(samples[x], looks_like_person)]
    name = (named or texts)[0]
    layout.give(name, "name", guess=len(samples) > 1)
    return [x for x in texts[:2] if x != name]


def _first_and_last(rows: list[Row], left: int, right: int) -> tuple[int, int] | None:
    """The two columns of text, with the one that holds first names first."""
    pairs = [
        (without_ordinal(row.cells[left]).split(), row.cells[right].split())
        for row in rows[:SAMPLE]
        if left in row.cells and right in row.cells
    ]
    pairs = [(a, b) for a, b in pairs if a and b]
    # Whole names in either column mean two lists, or a name beside something else.
    whole = sum(any(len(w) > 1 and not all(map(is_first_name, w)) for w in pair) for pair in pairs)
    forward = sum(order_hint(a[0], b[0]) > 0 for a, b in pairs)
    backward = sum(order_hint(a[0], b[0]) < 0 for a, b in pairs)
    if 2 * whole < len(pairs) and 2 * len(pairs) > len(rows[:SAMPLE]):
        if forward > 4 * backward:
            return left, right
        if backward > 4 * forward:
            return right, left
    return None


def _column_kind(cells: list[str], today: date) -> _Kind:
    counts = Counter(_kind(cell, today) for cell in cells if not is_placeholder(cell))
    if counts["group"] and counts["group"] + counts["number"] > counts.total() / 2:
        return "group"
    if counts.keys() <= {"number", "tick"} and set(cells) == {"0", "1"}:
        return "tick"
    if counts["born"] and counts["born"] + counts["year"] > counts.total() / 2:
        return "born"
    if all(map(sex_of, cells)):
        return "sex"
    return max(counts, key=counts.__getitem__) if counts.total() else "other"


def _kind(cell: str, today: date) -> _Kind:
    if year_in(cell, today):
        return "year"
    if _NUMBER.fullmatch(cell):
        return "number"
    if is_born(cell, today):
        return "born"
    if holds_date(cell) and cell[0].isdigit():
        return "other" if ":" in cell else "born"
    if is_tick(cell):
        return "tick"
    if is_class(cell):
        return "group"
    if games_listed(cell):
        return "games"
    if is_school(cell) and not label_of(cell):
        return "school"
    return "other" if _CONTACT.fullmatch(cell) else "text"


def _unclear(rows: list[Row], column: int) -> Problem:
    row = next(row for row in rows if column in row.cells)
    return problem_at("unclear_columns", row.cells[column], row.number)
