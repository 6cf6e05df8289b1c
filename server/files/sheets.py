"""Writes CSV and xlsx that Excel opens correctly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Container, Mapping, Sequence
from typing import Any

Cell = str | int | float | None

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_ILLEGAL_IN_TITLE = re.compile(r"[\[\]:*?/\\\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_TITLE_LIMIT = 31
_NARROWEST, _WIDEST = 6, 60


def write_csv(rows: Sequence[Sequence[Cell]], commas: bool = False) -> bytes:
    """UTF-8 with a BOM. A would-be formula gains an apostrophe.

    Polish Excel expects semicolons and decimal commas, and English Excel `commas` and points.
    """
    text = io.StringIO()
    separator, point = (",", ".") if commas else (";", ",")
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([_for_csv(cell, point) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _for_csv(cell: Cell, point: str) -> Cell:
    if isinstance(cell, float):
        # Polish Excel reads 2.5 as the 2nd of May.
        return str(cell).removesuffix(".0").replace(".", point)
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def write_xlsx(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """The first row of each sheet is its header."""
    import xlsxwriter  # slow to import, and most runs never export

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # The quote prefix keeps "=1+1" text even after someone edits the cell.
        styles = {
            (header, quoted): book.add_format({"bold": header, "quote_prefix": quoted})
            for header in (False, True)
            for quoted in (False, True)
        }
        taken = {"history"}  # Excel reserves it
        for wanted, rows in sheets.items():
            title = _legal_title(wanted, taken)
            taken.add(title.lower())
            _fill(book.add_worksheet(title), rows, styles)
    return file.getvalue()


def _fill(
    sheet: Any, rows: Sequence[Sequence[Cell]], styles: Mapping[tuple[bool, bool], Any]
) -> None:
    widths: dict[int, int] = {}
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell is None or cell == "":
                continue
            widths[x] = max(widths.get(x, _NARROWEST), len(str(cell)) + 2)
            if isinstance(cell, int | float):
                sheet.write_number(y, x, cell, styles[y == 0, False])
                continue
            text = cell.encode(errors="replace").decode()
            style = styles[y == 0, bool(_FORMULA.match(text))]
            if text.startswith("<r>") and text.endswith("</r>"):
                # XlsxWriter would copy this into the file as markup; in pieces it is escaped.
                sheet.write_rich_string(y, x, text[0], text[1], text[2:], style)
            else:
                sheet.write_string(y, x, text, style)
    for x, width in widths.items():
        sheet.set_column(x, x, min(width, _WIDEST))
    sheet.freeze_panes(1, 0)


def _legal_title(wanted: str, taken: Container[str]) -> str:
    base = " ".join(_ILLEGAL_IN_TITLE.sub(" ", wanted).split()).strip("' ") or "Arkusz"
    title, number = _cut(base, _TITLE_LIMIT), 1
    while title.lower() in taken:
        number += 1
        suffix = f" ({number})"
        title = _cut(base, _TITLE_LIMIT - len(suffix)) + suffix
    return title


def _cut(title: str, limit: int) -> str:
    # Excel counts UTF-16 units, so an emoji takes two.
    return title.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore").rstrip("' ")
