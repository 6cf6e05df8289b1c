"""The visible sheets of an OpenDocument spreadsheet."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from server.files.roster.archive import Archive, whole_number
from server.files.roster.grid import Budget, Sheet, trimmed
from server.files.roster.model import MOST_COLUMNS, MOST_SHEETS, Unreadable

_ROW_GROUPS = ("table-header-rows", "table-row-group", "table-rows")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read_ods(archive: Archive) -> list[Sheet]:
    manifest = "META-INF/manifest.xml"
    if manifest in archive and b"encryption-data" in archive.read(manifest):
        raise Unreadable("unsupported_format", "ods with a password")
    content = archive.xml("content.xml")
    tables = content.findall("body/spreadsheet/table")
    if len(tables) > MOST_SHEETS:
        raise Unreadable("too_large")
    hidden = {
        style.get("name", "")
        for style in content.iterfind("automatic-styles/style")
        if style.find("table-properties[@display='false']") is not None
    }
    budget = Budget()
    return [_sheet(table, budget) for table in tables if table.get("style-name") not in hidden]


def _sheet(table: Element, budget: Budget) -> Sheet:
    sheet, number = Sheet(table.get("name", "")), 1
    merges: list[tuple[int, int, int]] = []
    for row in _rows(table):
        cells, column = {}, 0
        for cell in row:
            repeats = whole_number(cell.get("number-columns-repeated", "1"))
            if cell.tag == "table-cell" and (value := trimmed(_value(cell))):
                if column + repeats > MOST_COLUMNS:
                    raise Unreadable("too_large", row=number)
                cells.update(dict.fromkeys(range(column, column + repeats), value))
                if (height := whole_number(cell.get("number-rows-spanned", "1"))) > 1:
                    merges.append((column, number, number + height - 1))
            column += repeats
        repeats = max(1, whole_number(row.get("number-rows-repeated", "1")))
        for copy in range(repeats if cells else 0):
            budget.add_row(sheet, number + copy, cells)
        number += repeats
    for merge in merges:
        budget.merge_down(sheet, *merge)
    return sheet


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == "table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _value(cell: Element) -> str:
    kind = cell.get("value-type")
    if kind == "date" and "date-value" in cell.attrib:
        return cell.attrib["date-value"].partition("T")[0]
    if kind == "boolean" and "boolean-value" in cell.attrib:
        return cell.attrib["boolean-value"].upper()
    if kind == "float" and "value" in cell.attrib:
        return cell.attrib["value"].removesuffix(".0")
    paragraphs = cell.findall("p")
    if kind is None and not paragraphs and "formula" in cell.attrib:
        return "#FORMULA?"
    return "\n".join(map(_text, paragraphs)) or cell.get("string-value", "")


def _text(element: Element) -> str:
    if element.tag == "annotation":
        return ""
    inside = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, "") + (element.text or "") + inside
