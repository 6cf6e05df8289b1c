"""Lays out a list that has no header by what its cells hold."""

import re
from collections import Counter
from datetime import date
from typing import Literal

from server.files.roster.cells.dates import holds_date, is_born
from server.files.roster.cells.first_names import is_first_name, order_hint
from server.files.roster.cells.games import games_listed, is_tick
from server.files.roster.cells.groups import is_class
from server.files.roster.cells.names import looks_like_person, unnumbered
from server.files.roster.cells.words import is_placeholder
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout
from server.files.roster.layout.labels import label_of
from server.files.roster.layout.remarks import is_title
from server.files.roster.problems import Unreadable

_Kind = Literal["number", "born", "group", "games", "tick", "other", "text"]

_SAMPLE = 100
_NUMBER = re.compile(r"[0-9]{1,4}[.)]?|[•·▪●◦*\uf0b7]")
_CONTACT = re.compile(r"\S+@\S+\.\w+|\+?[0-9 -]{9,}")


def count_titles(rows: list[Row]) -> int:
    """How many lines stand above the first person."""
    tabular = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    firsts = [next(iter(row.cells.values())) for row in rows]
    numbered = 2 * sum(unnumbered(cell) != cell for cell in firsts) > len(rows)
    for index, (row, cell) in enumerate(zip(rows, firsts, strict=True)):
        if len(row.cells) > 1 or unnumbered(cell) != cell or looks_like_person(cell):
            return index
        counted_from_next = numbered and any(f.startswith("1") for f in firsts[index + 1 :][:3])
        set_apart = tabular and index + 1 < len(rows) and rows[index + 1].number > row.number + 1
        if not (is_title(cell) or counted_from_next or set_apart):
            return index
    return len(rows)


def guess_layout(rows: list[Row], today: date) -> Layout:
    top = rows[0]
    headers = [cell for cell in top.cells.values() if _kind(cell, today) == "text"]
    if len(top.cells) > 1 and any(map(label_of, headers)):
        raise Unreadable("no_name_column", row=top.number)
    columns: dict[int, list[str]] = {}
    for row in rows:
        for x, cell in row.cells.items():
            if len(sample := columns.setdefault(x, [])) < _SAMPLE:
                sample.append(cell)
    kinds: dict[_Kind, list[int]] = {}
    for x in sorted(columns):
        kinds.setdefault(_column_kind(columns[x], today), []).append(x)
    texts, born, group = (kinds.get(kind, []) for kind in ("text", "born", "group"))
    if unclear := [*kinds.get("tick", []), *texts[2:], *born[1:], *group[1:]]:
        raise _unclear(rows, unclear[0])
    if not texts:
        raise Unreadable("no_name_column", row=top.number)
    layout = Layout(
        born=next(iter(born), None),
        group=next(iter(group), None),
        game_lists=kinds.get("games", []),
        ordinals={x for x in kinds.get("number", []) if x < texts[0]},
    )
    if len(texts) == 1:
        layout.name = texts[0]
    else:
        layout.first, layout.last = _first_and_last(rows, *texts)
    return layout


def _first_and_last(rows: list[Row], left: int, right: int) -> tuple[int, int]:
    """The two columns of text, with the one that holds first names first."""
    pairs = [
        (unnumbered(row.cells[left]).split(), row.cells[right].split())
        for row in rows[:_SAMPLE]
        if left in row.cells and right in row.cells
    ]
    pairs = [(a, b) for a, b in pairs if a and b]
    # Whole names in either column mean two lists, or a name beside something else.
    whole = sum(any(len(w) > 1 and not all(map(is_first_name, w)) for w in pair) for pair in pairs)
    forward = sum(order_hint(a[0], b[0]) > 0 for a, b in pairs)
    backward = sum(order_hint(a[0], b[0]) < 0 for a, b in pairs)
    if 2 * whole < len(pairs) and 2 * len(pairs) > len(rows[:_SAMPLE]):
        if forward > 4 * backward:
            return left, right
        if backward > 4 * forward:
            return right, left
    raise _unclear(rows, right)


def _column_kind(cells: list[str], today: date) -> _Kind:
    counts = Counter(_kind(cell, today) for cell in cells if not is_placeholder(cell))
    if counts["group"] and counts["group"] + counts["number"] > counts.total() / 2:
        return "group"
    if counts.keys() <= {"number", "tick"} and set(cells) == {"0", "1"}:
        return "tick"
    return max(counts, key=counts.__getitem__) if counts.total() else "other"


def _kind(cell: str, today: date) -> _Kind:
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
    return "other" if _CONTACT.fullmatch(cell) else "text"


def _unclear(rows: list[Row], column: int) -> Unreadable:
    row = next(row for row in rows if column in row.cells)
    return Unreadable("unclear_columns", row.cells[column], row.number)
