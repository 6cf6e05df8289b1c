"""Finds what calamine leaves out of a workbook, and a list would be misread without.

Calamine gives an error such as #REF!, and a formula with no saved result, as an empty cell. It
turns any number in a cell formatted for dates into a date. In ods it gives no merged cells.
"""

import io
import posixpath
from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import xlrd

from server.files.roster.grid import Merge, column_index

_UNCOMPUTED = "#FORMULA?"
_FIRST_DATE_SERIAL = 3_000  # in 1908; a smaller number is a year, a class or a tick


@dataclass
class Omissions:
    cells: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    """By the row's number, then by column."""
    merges: list[Merge] = field(default_factory=list)


def find_omissions(data: bytes, titles: list[str]) -> dict[str, Omissions]:
    """For each of the sheets with these titles."""
    if not data.startswith(b"PK"):
        book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
        return {title: _in_xls(book.sheet_by_name(title)) for title in titles}
    archive = ZipFile(io.BytesIO(data))
    parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}

    def find(path: str, tag: str) -> list[Element]:
        part = parts[posixpath.normpath(path).lstrip("/").lower()]
        return fromstring(archive.read(part)).findall(".//{*}" + tag)

    if "xl/workbook.xml" not in parts:
        sheets = {_get(sheet, "name"): sheet for sheet in find("content.xml", "table")}
        return {title: _in_ods(sheets[title].findall(".//{*}table-row")) for title in titles}
    links = find("xl/_rels/workbook.xml.rels", "Relationship")
    paths = {_get(link, "Id"): posixpath.join("/xl", _get(link, "Target")) for link in links}
    ids = {_get(sheet, "name"): _get(sheet, "id") for sheet in find("xl/workbook.xml", "sheet")}
    return {title: _in_xlsx(find(paths[ids[title]], "row")) for title in titles}


def _in_xls(sheet: xlrd.sheet.Sheet) -> Omissions:
    found = Omissions()
    for number, row in enumerate(sheet.get_rows(), 1):
        for column, cell in enumerate(row):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                found.cells[number][column] = xlrd.error_text_from_code[cell.value]
    return found


def _in_xlsx(rows: list[Element]) -> Omissions:
    found, number = Omissions(), 0
    for row in rows:
        number, column = int(row.get("r", number + 1)), -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index(letters) if letters else column + 1
            kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
            small = kind == "n" and value.isdecimal() and int(value) < _FIRST_DATE_SERIAL
            if small or (kind == "e" and value):
                found.cells[number][column] = value
            elif not value and kind not in ("str", "inlineStr") and cell.findall("{*}f"):
                found.cells[number][column] = _UNCOMPUTED
    return found


def _in_ods(rows: list[Element]) -> Omissions:
    found, number = Omissions(), 1
    for row in rows:
        column, copies = 0, int(_get(row, "number-rows-repeated") or 1)
        for cell in row:
            columns = range(column, column + int(_get(cell, "number-columns-repeated") or 1))
            if text := _omitted_text(cell):
                for copy in range(copies):
                    found.cells[number + copy].update(dict.fromkeys(columns, text))
            if (height := int(_get(cell, "number-rows-spanned") or 1)) > 1:
                found.merges.append(Merge(column, number, number + height - 1))
            column = columns.stop
        number += copies
    return found


def _omitted_text(cell: Element) -> str:
    """The text of an ods cell that is an error, or has no type."""
    types = [value for name, value in cell.items() if name.endswith("}value-type")]
    if types and "error" not in types:
        return ""
    paragraphs = ["".join(each.itertext()) for each in cell.findall("{*}p")]
    return _UNCOMPUTED if not paragraphs and _get(cell, "formula") else "\n".join(paragraphs)


def _get(element: Element, name: str) -> str:
    """An attribute in any namespace, since programs differ in those."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")
