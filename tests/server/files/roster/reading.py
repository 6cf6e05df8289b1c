"""Short ways to build a roster file and to look at how it was read."""

import io
import json
import zipfile
from datetime import date

import openpyxl
import xlwt

from engine.games import GAMES
from server.files.roster.corrections import Corrections
from server.files.roster.reader import read_roster
from tests.paths import DATA

TODAY = date(2026, 11, 20)
SAMPLES = DATA / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
MISREAD = DATA / "misread"
ALL = tuple(game.name for game in GAMES)


def read(file, encoding=None, **corrections):
    data = file.encode() if isinstance(file, str) else file
    return read_roster(data, TODAY, encoding, Corrections(**corrections))


def people(file, encoding=None):
    roster = read(file, encoding)
    assert roster.problems == []
    return roster.people


def names(file, encoding=None):
    return [person.name for person in people(file, encoding)]


def summaries(file, encoding=None):
    return [
        {"name": p.name, "born": p.born, "group": p.group, "games": list(p.games)}
        for p in people(file, encoding)
    ]


def problems(file):
    return [(problem.code, problem.row, problem.value) for problem in read(file).problems]


def codes(file):
    return [problem.code for problem in read(file).problems]


def xlsx(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xls(change=None, **sheets):
    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="dd.mm.yyyy")
    for title, rows in sheets.items():
        sheet = book.add_sheet(title, cell_overwrite_ok=True)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                sheet.write(y, x, cell, *[dated] * isinstance(cell, date))
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(rows, prologue=""):
    spaces = " ".join(f'xmlns:{name}="{name}"' for name in ("office", "table", "text", "calcext"))
    content = (
        f"{prologue}<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="A">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def ods_row(*cells, repeats=1):
    opening = f'<table:table-row table:number-rows-repeated="{repeats}">'
    return f"{opening}{''.join(cells)}</table:table-row>"


def ods_cell(text="", repeats=1, height=1, attributes='office:value-type="string"'):
    if not text:
        return f'<table:table-cell table:number-columns-repeated="{repeats}"/>'
    return (
        f'<table:table-cell {attributes} table:number-columns-repeated="{repeats}" '
        f'table:number-rows-spanned="{height}"><text:p>{text}</text:p></table:table-cell>'
    )
