import csv
import io

import openpyxl
import pytest

from server.files.sheets import write_csv, write_xlsx
from tests.server.files.roster.reading import names

FORMULAS = ["=1+1", "+48", "-2+3", "@x", " =1+1", "\t=1+1"]
TEXTS = ["Łucja Żółć", "<b>Ola</b>", "<r><t>Ola</t></r>", 'a;"b"\nc', "{=1+1}", "http://localhost"]


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))


def opened(sheets):
    return openpyxl.load_workbook(io.BytesIO(write_xlsx(sheets)))


def test_csv_is_what_polish_excel_expects():
    data = write_csv([["Imię", "Punkty", "Klasa"], ["Łucja Żółć", -3, None]])
    assert data == "\ufeffImię;Punkty;Klasa\r\nŁucja Żółć;-3;\r\n".encode()


def test_csv_with_commas_has_decimal_points():
    row = ["Lis, Jan", 2.5, 3.0, "=1"]
    assert write_csv([row], commas=True) == '\ufeff"Lis, Jan",2.5,3,\'=1\r\n'.encode()
    assert write_csv([row]) == "\ufeffLis, Jan;2,5;3;'=1\r\n".encode()


def test_csv_defuses_formulas_and_changes_nothing_else():
    assert csv_rows(write_csv([FORMULAS, TEXTS])) == [[f"'{text}" for text in FORMULAS], TEXTS]


def test_xlsx_text_stays_text():
    texts = [*FORMULAS, *TEXTS, "007", "2-1"]
    cells = opened({"A": [["Imię"], texts]})["A"][2]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts]
    assert cells[0].quotePrefix


def test_xlsx_has_numbers_a_frozen_bold_header_and_fitted_columns():
    sheet = opened({"A": [["Lp.", "Imię", "Uwagi"], [0, "x" * 30, "y" * 500], [2, None, None]]})[
        "A"
    ]
    assert [cell.value for cell in sheet["A"]] == ["Lp.", 0, 2]
    assert sheet["B3"].value is None
    assert (sheet["A1"].font.b, sheet["A2"].font.b, sheet.freeze_panes) == (True, False, "A2")
    assert [int(sheet.column_dimensions[x].width) for x in "ABC"] == [6, 32, 60]


def test_sheet_names_are_made_legal_and_distinct():
    wanted = ["Chińczyk", "CHIŃCZYK", "4a/4b: [x]?", "'", "History", "z" * 40, "z" * 41, "🎲" * 20]
    assert opened({title: [] for title in wanted}).sheetnames == [
        "Chińczyk",
        "CHIŃCZYK (2)",
        "4a 4b x",
        "Arkusz",
        "History (2)",
        "z" * 31,
        "z" * 27 + " (2)",
        "🎲" * 15,
    ]


@pytest.mark.parametrize("write", [write_csv, lambda rows: write_xlsx({"Lista": rows})])
def test_an_export_reads_back_as_a_roster(write):
    listed = ["Łucja Żółć", "=1+1", "+48", "@x", "<b>Ola</b>"]
    assert names(write([["Imię i nazwisko"], *([name] for name in listed)])) == listed
