"""Puts a table back in shape after a word processor's clipboard."""

import re
from collections.abc import Callable
from dataclasses import replace

from server.files.roster.cells.dates import holds_date
from server.files.roster.cells.groups import is_class
from server.files.roster.grid import Row
from server.files.roster.layout.columns import NAME_MEANINGS, Layout
from server.files.roster.layout.labels import Label, label_of, names_people

_MARKER = re.compile(r"[0-9]{1,5}[.)]?|[a-z][.)]|[•·▪●◦*\uf0b7–-]")
_MOST_TITLES = 10
_MOST_TABS = 3
_WIDEST = 20


def without_numbering_tab(row: Row, layout: Layout) -> Row:
    """Word follows an automatic number with a tab of its own, which pushes the row to the right.
    The row is moved back if its cells then fit the header better."""
    if not (row.width and layout.width and _is_numbered(row)):
        return row
    (at, number), (second, _), *_ = row.cells.items()
    in_place = second == at + 1 and at not in layout.used and row.width <= layout.width
    if in_place or (row.width == layout.width and number.isdecimal()):
        return row
    moved = [_moved(row, by) for by in range(1, min(second, _MOST_TABS) + 1)]
    if len(row.cells) == layout.width:
        moved.append(replace(row, cells=dict(enumerate(row.cells.values()))))
    return max([row, *moved], key=lambda each: _fit(each, layout))


def _fit(row: Row, layout: Layout) -> int:
    tests: list[tuple[list[int], Callable[[str], bool]]] = [
        (layout.name_columns, lambda cell: cell[0].isupper() and not is_class(cell)),
        (layout.having("group"), lambda cell: is_class(cell) or cell.isdecimal()),
        (layout.having("born"), holds_date),
    ]
    fitting = sum(test(row.cells[x]) for columns, test in tests for x in columns if x in row.cells)
    beyond = layout.width is not None and max(row.cells) >= layout.width
    return 2 * fitting - (beyond and fitting > 0)


def aligned(rows: list[Row]) -> list[Row]:
    """The same with no header, where only some of the rows are numbered automatically."""
    typed = [row.width or 0 for row in rows if _is_numbered(row) and 1 in row.cells]
    widest = max(typed, default=None)
    return [
        _moved(row, 1)
        if widest and _is_numbered(row) and 1 not in row.cells and (row.width or 0) > widest
        else row
        for row in rows
    ]


def folded_into_table(rows: list[Row]) -> list[Row]:
    """A table that came with each cell on a line of its own. Any other list stays as it is."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    lines = [row.first for row in rows]
    labels = [label_of(line) for line in lines[: _MOST_TITLES + _WIDEST]]
    start = next((n for n, label in enumerate(labels[:_MOST_TITLES]) if label), 0)
    if (top := labels[start : start + 2]) and top[0] and not top[0].sure and _opens_header(top[-1]):
        start += 1  # "Uczestnicy" is the title
    end = next((n for n in range(start, len(labels)) if not labels[n]), start)
    known = [label for label in labels[start:end] if label]
    meanings = {label.meaning for label in known}
    # "Uczestnicy" over "Klasa 4a" or a game's name is a title over a subheading.
    plain = all(not any(map(str.isdigit, line)) and line[-1] != ":" for line in lines[start:end])
    if not (
        plain
        and names_people(known)
        and meanings - {"name", "tick", "school"}
        and len(meanings) > 1
    ):
        return rows
    if known[0].meaning == "ordinal":  # the header goes on to the first number
        end = next((n for n in range(end, len(labels)) if _MARKER.fullmatch(lines[n])), end)
    width, first = end - start, rows[start].number
    # An empty cell is an empty line, unless empty lines stand between all the cells.
    by_number = rows[end - 1].number - first == width - 1 and (len(rows) - start) % width
    table: dict[int, Row] = {}
    for index, (row, line) in enumerate(zip(rows[start:], lines[start:], strict=True)):
        y, x = divmod(row.number - first if by_number else index, width)
        table.setdefault(y, Row(row.number, {})).cells[x] = line
    return [*rows[:start], *table.values()]


def _opens_header(label: Label | None) -> bool:
    return label is not None and label.sure and label.meaning in ("ordinal", *NAME_MEANINGS)


def _is_numbered(row: Row) -> bool:
    return len(row.cells) > 1 and bool(_MARKER.fullmatch(row.first))


def _moved(row: Row, by: int) -> Row:
    """The number stays in the first column, unless the next cell takes its place."""
    (_, number), *rest = row.cells.items()
    return replace(row, cells={0: number} | {x - by: cell for x, cell in rest})
