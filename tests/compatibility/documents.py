"""An HTTP answer as plain data. Columns and PDN tags become fields, so that more may be added."""

import csv
import io
import json
import re

import openpyxl


def parsed(content_type, body):
    if content_type == "application/json":
        return json.loads(body)
    if content_type == "text/csv":
        return _by_header(csv.reader(io.StringIO(body.decode("utf-8-sig")), delimiter=";"))
    if content_type == "application/x-pdn":
        return _games(body.decode())
    if content_type.endswith("spreadsheetml.sheet"):
        book = openpyxl.load_workbook(io.BytesIO(body))
        return {sheet.title: _by_header(sheet.values) for sheet in book}
    return body.decode()


def _by_header(rows):
    header, *rest = rows
    return [dict(zip(header, row, strict=True)) for row in rest]


def _games(text):
    return [
        {"tags": dict(re.findall(r'\[(\w+) "(.*)"\]', tags)), "moves": " ".join(moves.split())}
        for tags, moves in re.findall(r"((?:^\[.*\n)+)((?:^(?!\[).*\n?)*)", text, re.M)
    ]
