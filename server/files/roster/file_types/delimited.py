"""Reads CSV of any dialect, and pasted text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from server.files.roster.grid import LAST_ROW, CellBudget, Sheet
from server.files.roster.layout.labels import label_of, names_people
from server.files.roster.layout.pasted import folded_into_table
from server.files.roster.layout.running_text import one_name_a_row
from server.files.roster.limits import CELL_LIMIT, MOST_COLUMNS
from server.files.roster.problems import Unreadable

_SEPARATORS = "\t;|,"  # a comma comes last, being the likeliest to stand inside a cell
_NO_SEPARATOR = "\x1f"
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[;,\t ]*\n', re.IGNORECASE)
_LINE_END = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_EXCEL_TEXT_ESCAPE = re.compile(r"""="([^"]*)"|'([=+@-].*)""")
_WIDE_GAP = re.compile(" {2,}")
_INDENT = re.compile("^ +", re.MULTILINE)
_SAMPLE_LINES = 60
_LAST_COLUMN = 16_384  # where spreadsheets end


def read_delimited(text: str) -> Sheet:
    text = _LINE_END.sub("\n", text).rstrip("\x1a")
    if text.count("\n") > LAST_ROW:
        raise Unreadable("too_large")
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]  # Excel gives that line no number
    elif running := one_name_a_row(enumerate(io.StringIO(text), 1)):
        return running
    else:
        separator = _separator(text)
        if separator == _NO_SEPARATOR and _is_aligned_with_spaces(text):
            separator, text = "\t", _WIDE_GAP.sub("\t", _INDENT.sub("", text))
    try:
        sheet = _parse(text, separator)
    except csv.Error:
        sheet = _parse_by_line(text, separator)
    return Sheet("", folded_into_table(sheet.rows))


def _parse(text: str, separator: str) -> Sheet:
    sheet, budget = Sheet(""), CellBudget()
    for number, fields in enumerate(_reader(io.StringIO(text), separator, strict=True), 1):
        if any(fields):
            budget.add_row(sheet, number, _cells(fields, number), len(fields))
    return sheet


def _parse_by_line(text: str, separator: str) -> Sheet:
    """Forgives `"Ola" Nowak`, and keeps a quote that is never closed from swallowing more lines."""
    sheet, budget = Sheet(""), CellBudget()
    for number, line in enumerate(text.split("\n"), 1):
        if not line:
            continue
        try:
            fields = next(_reader([line + "\n"], separator, strict=False))
        except csv.Error:
            raise Unreadable("broken_row", line, number) from None
        unclosed = next((field.rstrip() or '"' for field in fields if "\n" in field), "")
        if unclosed:
            fields = line.replace('"', "").split(separator)
        budget.add_row(sheet, number, _cells(fields, number), len(fields), unclosed)
    return sheet


def _reader(lines: Iterable[str], separator: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=separator != " ")


def _cells(fields: list[str], number: int) -> dict[int, str]:
    if any(fields[_LAST_COLUMN:]):
        raise Unreadable("too_large", row=number)
    return {x: _unescaped(field) for x, field in enumerate(fields) if field}


def _is_aligned_with_spaces(text: str) -> bool:
    lines = text[:10_000].split("\n")[:_SAMPLE_LINES]
    headers = [_WIDE_GAP.split(line.strip()) for line in lines]
    # "Imię  Nazwisko" may be one header, typed with a space too many.
    return any(_header_score(cells)[0] > 1 and not _is_one_header(cells) for cells in headers)


def _is_one_header(cells: list[str]) -> bool:
    label = label_of(" ".join(cells)[:CELL_LIMIT])
    return label is not None and label.meaning == "name" and label.sure


def _unescaped(field: str) -> str:
    forced = _EXCEL_TEXT_ESCAPE.fullmatch(field)
    return field if forced is None else forced[1] or forced[2] or ""


def _separator(text: str) -> str:
    """The separator that gives the best header or, with no header, that splits most lines."""
    filled = (line[:20_000] for line in io.StringIO(text) if line.strip(_SEPARATORS + " \n"))
    sample = "".join(islice(filled, _SAMPLE_LINES))[:100_000]
    splits = {
        separator: list(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True))
        for separator in _SEPARATORS
    }
    headers = {s: max(map(_header_score, rows), default=(0, 0)) for s, rows in splits.items()}
    # A comma inside a header, as in "Nazwisko, imię, drugie imię;Klasa", splits no other line.
    throughout = [s for s, rows in splits.items() if 2 * sum(len(r) > 1 for r in rows) > len(rows)]
    best = max([s for s in throughout if headers[s][1] > 1] or headers, key=headers.__getitem__)
    split = [row for row in splits[best] if len(row) > 1]
    if best == "," and len(split) == 1 < len(splits[best]) and _is_one_header(split[0]):
        return _NO_SEPARATOR
    if headers[best][1] > 1:
        return best
    # The wrong separator cuts through quoted cells, and leaves their quotes behind.
    strays = {s: sum(f.count('"') for row in rows for f in row) for s, rows in splits.items()}
    for separator, rows in splits.items():
        if strays[separator] > min(strays.values()):
            continue
        count = sum(len(row) > 1 for row in rows)
        if separator == "\t" and count:
            return separator
        # Under a lone "Nazwisko i imię", a comma is part of the name.
        if 2 * count >= len(rows) and not (separator == "," and headers[best][0]):
            return separator
    return _NO_SEPARATOR


def _header_score(fields: list[str]) -> tuple[int, int]:
    labels = [label for field in fields[:MOST_COLUMNS] if (label := label_of(field[:CELL_LIMIT]))]
    return (len(labels), len(fields)) if names_people(labels) else (0, 0)
