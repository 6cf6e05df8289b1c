"""Reads CSV of any dialect, and pasted text."""

import csv
import io
import re
from itertools import islice

from server.files.roster.grid import LAST_ROW, CellBudget, Sheet
from server.files.roster.layout.labels import label_of, names_people
from server.files.roster.limits import CELL_LIMIT, MOST_COLUMNS
from server.files.roster.problems import Unreadable

_SEPARATORS = "\t;|,"  # a comma comes last, being the likeliest to stand inside a cell
_NO_SEPARATOR = "\x1f"
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[;,\t ]*\n', re.IGNORECASE)
_LINE_END = re.compile("\r\n|[\r\v\f\u2028\u2029]")
_EXCEL_TEXT_ESCAPE = re.compile(r"""="([^"]*)"|'([=+@-].*)""")
_END_MARKER = "\ud800"  # exposes an unclosed quote in the last line; no decoded text holds it
_SAMPLE_LINES = 60
_LAST_COLUMN = 16_384  # where spreadsheets end


def read_delimited(text: str) -> Sheet:
    text = _LINE_END.sub("\n", text).rstrip("\x1a")
    if text.count("\n") > LAST_ROW:
        raise Unreadable("too_large")
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]  # Excel gives that line no number
    else:
        separator = _separator(text)
    try:
        return _parse(text, separator, strict=True)
    except csv.Error:
        return _parse(text, separator, strict=False)


def _parse(text: str, separator: str, strict: bool) -> Sheet:
    """Unless `strict`, it forgives `"Ola" Nowak`, but no quote that swallows the next line."""
    sheet, budget, number = Sheet(""), CellBudget(), 0
    lines = io.StringIO(f"{text}\n{_END_MARKER}")
    reader = csv.reader(
        lines, delimiter=separator, strict=strict, skipinitialspace=separator != " "
    )
    try:
        for number, fields in enumerate(reader, 1):
            if not any(fields) or fields == [_END_MARKER]:
                continue
            if any(fields[_LAST_COLUMN:]):
                raise Unreadable("too_large", row=number)
            if not strict and (swallowed := next((f for f in fields if "\n" in f), None)):
                raise Unreadable("broken_row", swallowed.partition("\n")[0], number)
            cells = {x: _unescaped(field) for x, field in enumerate(fields) if field}
            budget.add_row(sheet, number, cells, len(fields))
    except csv.Error:
        if strict:
            raise
        line = next(islice(io.StringIO(text), number, None), "")
        raise Unreadable("broken_row", line, number + 1) from None
    return sheet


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
    best = max(headers, key=headers.__getitem__)
    if headers[best][1] > 1:
        return best
    # The wrong separator cuts through quoted cells, and leaves their quotes behind.
    strays = {s: sum(f.count('"') for row in rows for f in row) for s, rows in splits.items()}
    for separator, rows in splits.items():
        if strays[separator] > min(strays.values()):
            continue
        split = sum(len(row) > 1 for row in rows)
        if separator == "\t" and split:
            return separator
        # Under a lone "Nazwisko i imię", a comma is part of the name.
        if 2 * split >= len(rows) and not (separator == "," and headers[best][0]):
            return separator
    return _NO_SEPARATOR


def _header_score(fields: list[str]) -> tuple[int, int]:
    labels = [label for field in fields[:MOST_COLUMNS] if (label := label_of(field[:CELL_LIMIT]))]
    return (len(labels), len(fields)) if names_people(labels) else (0, 0)
