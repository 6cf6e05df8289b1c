"""Formats, encodings and limits."""

import json
import os
import subprocess
import sys
import zipfile
from datetime import date, time
from typing import get_args

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from server.files.roster import MOST_BYTES, MOST_PEOPLE, Problem, ProblemCode
from tests.server.files.roster.reading import (
    ALL,
    EXPECTED,
    SAMPLES,
    codes,
    names,
    ods,
    ods_cell,
    ods_row,
    people,
    problems,
    records,
    unzipped,
    xlsx,
    zipped,
)

TABLES = sorted(p.name for p in SAMPLES.iterdir() if p.suffix in (".csv", ".xlsx", ".ods"))
CLEAN = (SAMPLES / "clean.csv").read_text("utf-8")
WORKBOOK = (SAMPLES / "workbook.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("name", TABLES)
def test_every_sample_gives_the_same_people(name):
    assert records((SAMPLES / name).read_bytes()) == EXPECTED


def test_the_sample_of_names():
    assert names((SAMPLES / "names-only.txt").read_bytes()) == [p["name"] for p in EXPECTED]


@pytest.mark.parametrize(
    "encoding",
    ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "iso8859_2", "cp852", "mac_latin2"],
)
def test_encodings(encoding):
    assert records(CLEAN.encode(encoding)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859_2", "cp852"])
@pytest.mark.parametrize("name", ["Jan Bąk", "Ola Śliwa", "Iga Kuźma", "Łucja Żółć", "JAŚ WĄS"])
def test_one_name_is_enough_to_tell_the_code_page(name, encoding):
    assert names(name.encode(encoding)) == [name]


def test_foreign_names_in_code_pages():
    assert names("Олена Коваль".encode("cp1251")) == ["Олена Коваль"]
    assert names("Jörg Müller".encode("cp1252")) == ["Jörg Müller"]


def test_a_line_in_another_encoding_is_named():
    file = "Łucja Żółć\n".encode() + "Jan Bąk".encode("cp1250")
    assert problems(file) == [("bad_encoding", 2, "Jan B\ufffdk")]


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "xls"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "xlsx with a password"),
        (zipped({"word/document.xml": ""}), "docx"),
        (zipped({"lista.csv": CLEAN}), "zip"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"\xef\xbb\xbf <html><table>", "HTML"),
        (b'[{"name": "Ola"}]', "JSON"),
        (bytes(range(256)), "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_formats_are_refused_by_name(file, kind):
    assert problems(file) == [("unsupported_format", None, kind)]


def test_typed_cells_in_both_date_systems():
    rows = [["Imię", "Data urodzenia", "Klasa", "Jenga"], ["Ola", date(2015, 3, 12), 4.0, True]]
    expected = [{"name": "Ola", "born": "2015-03-12", "group": "4", "games": ["jenga"]}]
    assert records(xlsx(A=rows)) == expected
    assert records(xlsx(lambda b: setattr(b, "epoch", CALENDAR_MAC_1904), A=rows)) == expected


def test_cells_that_excel_converted_or_never_computed():
    rows = [["Imię", "Klasa"], ["Ola", date(2026, 5, 4)], ["Jan", time(4)], ["=A2", "4a"]]
    assert [problem[:2] for problem in problems(xlsx(A=rows))] == [
        ("bad_group", 2),
        ("bad_group", 3),
        ("bad_name", 4),
    ]


def test_a_class_merged_over_rows_belongs_to_each():
    rows = [["Klasa", "Imię"], ["4a", "Ola"], [None, "Jan"], [None, "Iga"]]
    excel = xlsx(lambda book: book["A"].merge_cells("A2:A3"), A=rows)
    calc = ods(
        ods_row(ods_cell("Klasa"), ods_cell("Imię"))
        + ods_row(ods_cell("4a", height=2), ods_cell("Ola"))
        + ods_row("<t:covered-table-cell/>", ods_cell("Jan"))
        + ods_row(ods_cell(), ods_cell("Iga"))
    )
    for file in (excel, calc):
        assert [person.group for person in people(file)] == ["4a", "4a", None]


def test_the_sheet_with_people_is_found():
    notes, header = [["Wypełnij do piątku."]], ["Imię", "Klasa"]
    assert names(xlsx(A=[], B=notes, C=[header], D=[header, ["Ola", "4a"]])) == ["Ola"]
    assert names(xlsx(A=notes, B=[["Ola Nowak"], ["Jan Bąk"]])) == ["Ola Nowak", "Jan Bąk"]


def test_no_sheet_of_people_is_dropped():
    file = xlsx(A=[["Imię"], ["Ola"]], B=[["Jan Bąk"]])
    assert problems(file) == [("many_sheets", None, "A, B")]


def test_the_limit_on_people():
    assert len(people("name,group\n" + "Ola,4a\n" * MOST_PEOPLE)) == MOST_PEOPLE
    assert codes("Ola\n" * (MOST_PEOPLE + 1)) == ["too_many_people"]


def test_problems_are_capped():
    assert codes("name,born\n" + "Ola,x\n" * 500) == ["bad_date"] * 50


def test_the_limit_on_bytes_counts_what_is_unpacked():
    assert codes(b"a" * (MOST_BYTES + 1)) == ["too_large"]
    assert codes(zipped(unzipped(WORKBOOK) | {"padding": bytes(MOST_BYTES)})) == ["too_large"]


def test_a_zip_that_lies_about_its_size_or_cannot_be_bounded():
    parts = unzipped(WORKBOOK)
    parts[SHEET] += b" " * 2 * MOST_BYTES
    true_size = len(parts[SHEET]).to_bytes(4, "little")
    assert codes(zipped(parts).replace(true_size, (100).to_bytes(4, "little"))) == ["damaged_file"]
    assert codes(zipped(unzipped(WORKBOOK), zipfile.ZIP_BZIP2)) == ["damaged_file"]
    assert codes(WORKBOOK[:-100]) == ["damaged_file"]


def test_huge_empty_dimensions_cost_nothing():
    parts = unzipped(WORKBOOK)
    far = b'<row r="1048576"><c r="XFD1048576"/></row></sheetData>'
    parts[SHEET] = parts[SHEET].replace(b"A1:D7", b"A1:XFD1048576").replace(b"</sheetData>", far)
    assert records(zipped(parts)) == EXPECTED
    blank = ods_cell(repeats=10**9)
    calc = ods(ods_row(blank, repeats=10**9) + ods_row(ods_cell("Ola"), blank, repeats=2))
    assert [person.row for person in people(calc)] == [10**9 + 1, 10**9 + 2]


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (ods(ods_row(ods_cell("Ola"), repeats=10**9)), "too_many_people"),
        (ods(ods_row(ods_cell("Ola", repeats=10**9))), "too_large"),
        (ods(ods_row(ods_cell("Ola", repeats=200), repeats=9_000)), "too_large"),
        (ods(ods_row(ods_cell("<x:span>" * 999 + "</x:span>" * 999))), "damaged_file"),
        (ods(ods_row(ods_cell("&a;")), '<!DOCTYPE d [<!ENTITY a "Ola">]>'), "damaged_file"),
    ],
    ids=["rows", "columns", "area", "depth", "entity"],
)
def test_small_files_that_would_grow_huge(file, code):
    assert codes(file) == [code]


@pytest.mark.parametrize("code", get_args(ProblemCode))
def test_every_code_has_a_sentence(code):
    assert Problem(code, 7, "{x}").sentence.startswith("Row 7: ")


def roster_command(*arguments, **options):
    command = [sys.executable, "-m", "server", "roster", *arguments]
    return subprocess.run(command, capture_output=True, **options)


def test_the_command_prints_json_in_utf8_on_any_console():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = roster_command(SAMPLES / "polish-excel.csv", "--json", env=environment)
    assert (done.returncode, json.loads(done.stdout)) == (0, EXPECTED)


def test_the_command_prints_a_table():
    done = roster_command("-", input=b"name,email\nOla,o@example.org")
    assert done.stdout.decode().splitlines() == [
        "Row  Name  Born  Group  Games",
        f"2    Ola   -     -      {', '.join(ALL)}",
        "",
        "People: 1",
        "Columns not used: email",
    ]


def test_the_command_prints_nobody_if_a_row_is_broken(tmp_path):
    done = roster_command("-", "--json", input=b"name,born\nOla,\nJan,31.02.2015")
    assert (done.returncode, done.stdout) == (1, b"")
    assert b'Row 3: "31.02.2015"' in done.stderr
    assert roster_command(tmp_path / "absent.csv").stderr.startswith(b"plansza: cannot read")
