"""The process that runs calamine: a workbook on standard input, its sheets on standard output."""

import io
import os
import pickle
import sys
import threading
import time
from datetime import date
from datetime import time as time_of_day

import psutil
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from server.files.roster.file_types.omissions import Omissions, find_omissions
from server.files.roster.file_types.package import in_excels_layout
from server.files.roster.grid import CellBudget, Merge, Sheet
from server.files.roster.limits import MOST_SHEETS
from server.files.roster.problems import Problem, Unreadable

MOST_MEMORY = 256 * 2**20
MOST_AREA = 2_000_000
"""Cells in the rectangle around all that a sheet holds, empty ones included."""
_OUT_OF_MEMORY = 3


def read_visible_sheets(data: bytes) -> list[Sheet] | Problem:
    try:
        data = in_excels_layout(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if len(book.sheet_names) > MOST_SHEETS:
            raise Unreadable("too_large")
        titles = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        omissions, budget = find_omissions(data, titles), CellBudget()
        return [_as_text(book.get_sheet_by_name(t), omissions[t], budget) for t in titles]
    except Unreadable as fault:
        return fault.problem
    except PasswordError:
        return Unreadable("unsupported_format", "workbook with a password").problem
    except BaseException as error:  # damage shows as errors of many kinds, and as Rust's panics
        too_large = isinstance(error, MemoryError) or "Cell limit exceeded" in str(error)
        return Unreadable("too_large" if too_large else "damaged_file").problem


def _as_text(source: CalamineSheet, omitted: Omissions, budget: CellBudget) -> Sheet:
    if source.height * source.width > MOST_AREA:
        raise Unreadable("too_large")
    top, left = source.start or (0, 0)
    rows = {
        number: cells
        for number, values in enumerate(source.to_python(), top + 1)
        if (cells := {x: _text(value) for x, value in enumerate(values, left) if value != ""})
    }
    sheet = Sheet(source.name)
    for number in sorted(rows.keys() | omitted.cells.keys()):
        cells = rows.get(number, {}) | omitted.cells.get(number, {})
        budget.add_row(sheet, number, dict(sorted(cells.items())))
    merges = [Merge(x, y + 1, last + 1) for (y, x), (last, _) in source.merged_cell_ranges or []]
    for merge in merges + omitted.merges:
        budget.merge_down(sheet, merge)
    return sheet


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case time_of_day():
            return f"{value:%H:%M}"
        case date():
            return value.isoformat()[:10]  # without its time
    return str(value)


def _exit_when_memory_runs_high() -> None:
    """A watchdog, because `setrlimit` does not cap memory on Windows or macOS."""
    process = psutil.Process()
    while process.memory_info().rss < MOST_MEMORY:
        time.sleep(0.005)
    os._exit(_OUT_OF_MEMORY)


if __name__ == "__main__":
    threading.Thread(target=_exit_when_memory_runs_high, daemon=True).start()
    pickle.dump(read_visible_sheets(sys.stdin.buffer.read()), sys.stdout.buffer)
