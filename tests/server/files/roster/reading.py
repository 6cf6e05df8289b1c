"""Short ways to build a roster file and to look at how it was read."""

import io
import json
import zipfile
from datetime import date

import openpyxl

from engine.games import GAMES
from server.files.roster import read_roster
from tests.paths import DATA

TODAY = date(2026, 11, 20)
SAMPLES = DATA / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
ALL = tuple(game.name for game in GAMES)


def read(file):
    return read_roster(file.encode() if isinstance(file, str) else file, TODAY)


def people(file):
    roster = read(file)
    assert roster.problems == []
    return roster.people


def names(file):
    return [person.name for person in people(file)]


def records(file):
    return [
        {"name": p.name, "born": p.born, "group": p.group, "games": list(p.games)}
        for p in people(file)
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


def ods(rows, prologue=""):
    content = (
        f'{prologue}<o:document-content xmlns:o="o" xmlns:t="t" xmlns:x="x"><o:body>'
        f"<o:spreadsheet><t:table>{rows}</t:table></o:spreadsheet></o:body></o:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def ods_row(*cells, repeats=1):
    return f'<t:table-row t:number-rows-repeated="{repeats}">{"".join(cells)}</t:table-row>'


def ods_cell(text="", repeats=1, height=1):
    return (
        f'<t:table-cell t:number-columns-repeated="{repeats}" t:number-rows-spanned="{height}">'
        f"<x:p>{text}</x:p></t:table-cell>"
    )
