"""Sheets of text cells: what every type of file is turned into."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from server.files.roster.limits import CELL_LIMIT, MOST_BYTES, MOST_COLUMNS, MOST_PEOPLE
from server.files.roster.problems import Unreadable

LAST_ROW = 1_048_576  # where spreadsheets end
_MOST_ROWS = 3 * MOST_PEOPLE
_MOST_CELLS = 500_000
_BLANK = "\x00\u200b\u200e\u200f\ufeff \t\r\n\xa0"


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[int, str]  # by column, left to right, and never empty
    merged: dict[int, str] = field(default_factory=dict)  # the merged cells that cover it
    width: int | None = None  # in a text file, the count of fields
    unclosed: str = ""  # what follows a quotation mark that is never closed
    key: int = 0  # its place among all the rows of the file

    @property
    def first(self) -> str:
        """The text of its leftmost cell."""
        return next(iter(self.cells.values()))


@dataclass(slots=True)
class Sheet:
    title: str
    rows: list[Row] = field(default_factory=list)


class Merge(NamedTuple):
    """A cell that is merged over several rows, by the numbers of the first and the last."""

    column: int
    top: int
    bottom: int


class CellBudget:
    """Fills sheets, within limits: a few bytes of a workbook can repeat a cell a million times."""

    def __init__(self) -> None:
        self._cells = _MOST_CELLS
        self._characters = 2 * MOST_BYTES

    def add_row(
        self,
        sheet: Sheet,
        number: int,
        cells: dict[int, str],
        width: int | None = None,
        unclosed: str = "",
    ) -> None:
        kept = {x: text for x, cell in cells.items() if (text := trimmed(cell))}
        if not kept:
            return
        if max(kept) >= MOST_COLUMNS:
            raise Unreadable("too_large", row=number)
        if len(sheet.rows) >= _MOST_ROWS:
            raise Unreadable("too_many_people")
        self._spend(len(kept), sum(map(len, kept.values())))
        sheet.rows.append(Row(number, kept, width=width, unclosed=unclosed))

    def merge_down(self, sheet: Sheet, merge: Merge) -> None:
        """Copies a merged cell's text to the rows that it covers."""
        column, top, bottom = merge
        start = bisect_right(sheet.rows, top, key=lambda row: row.number)
        end = bisect_right(sheet.rows, bottom, key=lambda row: row.number)
        first = sheet.rows[start - 1] if start else None
        if first and first.number == top and column in first.cells and start < end:
            self._spend(end - start, (end - start) * len(first.cells[column]))
            for row in sheet.rows[start:end]:
                row.merged[column] = first.cells[column]

    def _spend(self, cells: int, characters: int) -> None:
        self._cells -= cells
        self._characters -= characters
        if self._cells < 0 or self._characters < 0:
            raise Unreadable("too_large")


def trimmed(cell: str) -> str:
    """Strips a cell, and cuts a long one to just over the limit, so that it is still refused."""
    text = cell.strip().strip(_BLANK)
    return text if len(text) <= CELL_LIMIT else text[:CELL_LIMIT] + "…"


def column_index(letters: str) -> int:
    return sum(26**i * (ord(c) - ord("A") + 1) for i, c in enumerate(reversed(letters))) - 1


def column_letter(column: int) -> str:
    high, low = divmod(column, 26)
    return (column_letter(high - 1) if high else "") + chr(ord("A") + low)
