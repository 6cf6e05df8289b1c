"""Files that are too large, or small ones that would grow huge, are refused in little memory."""

import re
import subprocess
import sys
import zipfile

import pytest

from server.files.roster.file_types import workbook
from server.files.roster.file_types.workbook_worker import MOST_MEMORY
from server.files.roster.limits import MOST_BYTES, MOST_PEOPLE, MOST_SHEETS
from tests.cases import quick_first
from tests.server.files.roster.reading import (
    EXPECTED,
    SAMPLES,
    codes,
    ods,
    ods_cell,
    ods_row,
    people,
    summaries,
    unzipped,
    xls,
    xlsx,
    zipped,
)

WORKBOOK = (SAMPLES / "workbook.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"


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
    assert summaries(zipped(parts)) == EXPECTED
    blank = ods_cell(repeats=1_000)
    calc = ods(ods_row(blank, repeats=10**6) + ods_row(ods_cell("Ola"), blank, repeats=2))
    assert [person.row for person in people(calc)] == [10**6 + 1, 10**6 + 2]


def test_the_limit_on_sheets():
    assert codes(xlsx(**{f"A{n}": [] for n in range(MOST_SHEETS + 1)})) == ["too_large"]


def test_a_reader_that_overruns_is_ended(monkeypatch):
    monkeypatch.setattr(workbook, "MOST_SECONDS", 0)
    assert codes(WORKBOOK) == ["too_large"]


def with_a_cell_at(address):
    return xlsx(lambda book: book["A"].__setitem__(address, "x"), A=[["Ola"]])


def one_long_text_in_every_cell():
    parts = unzipped((SAMPLES / "libreoffice.xlsx").read_bytes())
    strings = "xl/sharedStrings.xml"
    parts[strings] = parts[strings].replace(b"</t>", b"a" * 2**20 + b"</t>", 1)
    rows = b'<row><c t="s"><v>0</v></c></row>' * 5_000
    parts[SHEET] = b"<worksheet><sheetData>" + rows + b"</sheetData></worksheet>"
    return zipped(parts)


BOMBS = {
    "corners": lambda: with_a_cell_at("XFD1048576"),
    "far apart": lambda: with_a_cell_at("CV1048576"),
    "a little apart": lambda: with_a_cell_at("C1048576"),
    "far apart in xls": lambda: xls(
        lambda book: book.get_sheet(0).write(65_535, 255, "x"), A=[["Ola"]]
    ),
    "long text": one_long_text_in_every_cell,
    "rows": lambda: ods(ods_row(ods_cell("Ola"), repeats=10**9)),
    "columns": lambda: ods(ods_row(ods_cell("Ola", repeats=10**9))),
    "area": lambda: ods(ods_row(ods_cell("Ola", repeats=200), repeats=9_000)),
    "untyped": lambda: ods(ods_row(ods_cell("Ola", 200, attributes=""), repeats=10**6)),
}


# Under the low cap the system refuses the memory, and under the high one the watchdog must act.
@pytest.mark.parametrize("cap", [MOST_MEMORY // 2, 16 * MOST_MEMORY])
@pytest.mark.parametrize("bomb", quick_first(list(BOMBS)[::3], BOMBS))
def test_a_small_file_that_would_grow_huge_is_refused_in_little_memory(bomb, cap):
    # A process inherits its parent's peak, so a small parent does the measuring.
    measure = (
        "import resource as r, subprocess, sys;"
        f"r.setrlimit(r.RLIMIT_DATA, ({cap}, {cap}));"
        "subprocess.run([sys.executable, '-m', 'server', 'roster', '-']);"
        "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    )
    done = subprocess.run([sys.executable, "-c", measure], input=BOMBS[bomb](), capture_output=True)
    assert re.search(b"cells far from the list|more than 10,000 people", done.stderr)
    peak = int(done.stdout) * (1 if sys.platform == "darwin" else 1024)
    assert peak < 2 * MOST_MEMORY


def test_an_ods_beyond_calamines_own_limit_is_refused():
    file = ods(ods_row(ods_cell("Ola", repeats=16_000), repeats=10**6))
    assert codes(file) == ["damaged_file"]  # calamine does not say why it cannot open an ods


def test_an_entity_is_not_expanded():
    file = ods(ods_row(ods_cell("&a;")), '<!DOCTYPE d [<!ENTITY a "Ola">]>')
    assert codes(file) == ["damaged_file"]
