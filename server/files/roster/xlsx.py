"""The visible sheets of an Excel workbook."""

import posixpath
import re
from datetime import date, timedelta
from xml.etree.ElementTree import Element

from server.files.roster.archive import Archive, whole_number
from server.files.roster.grid import Budget, Sheet, trimmed
from server.files.roster.model import MOST_SHEETS, Unreadable

WORKBOOK = "xl/workbook.xml"

_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_BUILT_IN_DATES = {str(number) for number in (14, 15, 16, 17, 22)}
_LITERALS = re.compile(r'"[^"]*"|\[[^]]*\]|\\.')
# A smaller number in a cell formatted as a date is a year or an age that someone typed there.
_SERIALS = range(3_000, 100_000)


def read_xlsx(archive: Archive) -> list[Sheet]:
    workbook = archive.xml(WORKBOOK)
    listed = workbook.findall("sheets/sheet")
    if len(listed) > MOST_SHEETS:
        raise Unreadable("too_large")
    links = archive.xml("xl/_rels/workbook.xml.rels")
    by_id = {link.get("Id"): _target(link) for link in links}
    by_kind = {link.get("Type", "").rpartition("/")[2]: _target(link) for link in links}
    strings, styles = (
        archive.xml(by_kind[kind]) if by_kind.get(kind, "") in archive else Element(kind)
        for kind in ("sharedStrings", "styles")
    )
    values, budget = _Values(workbook, strings, styles), Budget()
    return [
        _sheet(entry.get("name", ""), archive.xml(by_id.get(entry.get("id"), "")), values, budget)
        for entry in listed
        if entry.get("state", "visible") == "visible"
    ]


class _Values:
    def __init__(self, workbook: Element, strings: Element, styles: Element) -> None:
        self._strings = [trimmed(_text(item)) for item in strings.iterfind("si")]
        mac = any(p.get("date1904") in ("1", "true") for p in workbook.iterfind("workbookPr"))
        self._epoch = date(1904, 1, 1) if mac else date(1899, 12, 30)
        dates = _BUILT_IN_DATES | {
            custom.get("numFmtId", "")
            for custom in styles.iterfind("numFmts/numFmt")
            if re.search("[dyDY]", _LITERALS.sub("", custom.get("formatCode", "")[:255]))
        }
        self._date_styles = {
            str(index)
            for index, style in enumerate(styles.iterfind("cellXfs/xf"))
            if style.get("numFmtId") in dates
        }

    def of(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(map(_text, cell.iterfind("is")))
        if not value:
            # Scripts save formulas with no result, which must not pass for an empty cell.
            return "#FORMULA?" if kind != "str" and cell.find("f") is not None else ""
        if kind == "s":
            index = whole_number(value.strip())
            if index >= len(self._strings):
                raise Unreadable("damaged_file")
            return self._strings[index]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        return self._number(value, cell.get("s", "0")) if kind == "n" else value

    def _number(self, value: str, style: str) -> str:
        try:
            number = float(value)
            whole = int(number)
        except (ValueError, OverflowError):
            return value
        if style in self._date_styles and whole in _SERIALS:
            return (self._epoch + timedelta(whole)).isoformat()
        return f"{number:.15g}"


def _sheet(title: str, part: Element, values: _Values, budget: Budget) -> Sheet:
    sheet, number = Sheet(title), 0
    for row in part.iterfind("sheetData/row"):
        previous, number = number, whole_number(row.get("r", str(number + 1)))
        if number <= previous:
            raise Unreadable("damaged_file")
        cells, column = {}, -1
        for cell in row.iterfind("c"):
            column = _place(cell.attrib["r"])[0] if "r" in cell.attrib else column + 1
            cells[column] = values.of(cell)
        budget.add_row(sheet, number, cells)
    for merge in part.iterfind("mergeCells/mergeCell"):
        first, _, last = merge.get("ref", "").partition(":")
        budget.merge_down(sheet, *_place(first), _place(last or first)[1])
    return sheet


def _target(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")


def _text(item: Element) -> str:
    text = "".join(t.text or "" for t in item.findall("t") + item.findall("r/t"))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _place(address: str) -> tuple[int, int]:
    if not (match := _ADDRESS.fullmatch(address)):
        raise Unreadable("damaged_file")
    column = 0
    for letter in match[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return column - 1, int(match[2])
