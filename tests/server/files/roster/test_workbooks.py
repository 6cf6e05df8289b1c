"""xlsx, xls and ods: their typed, merged and hidden cells."""

from datetime import date, time
from urllib.parse import quote

from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.server.files.roster.reading import (
    EXPECTED,
    SAMPLES,
    codes,
    names,
    ods,
    ods_cell,
    ods_row,
    people,
    problems,
    read,
    summaries,
    unzipped,
    xls,
    xlsx,
    zipped,
)


def test_typed_cells_in_both_date_systems():
    rows = [["Imię", "Data urodzenia", "Klasa", "Jenga"], ["Ola", date(2015, 3, 12), 4.0, True]]
    expected = [{"name": "Ola", "born": "2015-03-12", "group": "4", "games": ["jenga"]}]
    assert summaries(xlsx(A=rows)) == summaries(xls(A=rows)) == expected
    assert summaries(xlsx(lambda b: setattr(b, "epoch", CALENDAR_MAC_1904), A=rows)) == expected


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
        + ods_row("<table:covered-table-cell/>", ods_cell("Jan"))
        + ods_row(ods_cell(), ods_cell("Iga"))
    )
    old = xls(lambda book: book.get_sheet(0).merge(1, 2, 0, 0), A=rows)
    for file in (excel, old, calc):
        assert [person.group for person in people(file)] == ["4a", "4a", None]


def test_the_sheet_with_people_is_found():
    notes, header = [["Wypełnij do piątku."]], ["Imię", "Klasa"]
    assert names(xlsx(A=[], B=notes, C=[header], D=[header, ["Ola", "4a"]])) == ["Ola"]
    assert names(xlsx(A=notes, B=[["Ola Nowak"], ["Jan Bąk"]])) == ["Ola Nowak", "Jan Bąk"]


def test_no_sheet_of_people_is_dropped():
    file = xlsx(A=[["Imię"], ["Ola"]], B=[["Jan Bąk"]])
    assert problems(file) == [("many_sheets", None, "A, B")]


def test_an_xls_gives_the_same_people_as_the_samples():
    rows = [
        [p["name"], date.fromisoformat(p["born"]), p["group"], ", ".join(p["games"])]
        for p in EXPECTED
    ]
    file = xls(Lista=[["Imię i nazwisko", "Data urodzenia", "Klasa", "Gry"], *rows])
    assert (summaries(file), read(file, "cp852").encoding) == (EXPECTED, None)
    assert codes(file[:1_000]) == ["damaged_file"]


def test_an_error_does_not_pass_for_an_empty_cell():
    rows = [["Imię", "Jenga"], ["Ola", "#N/A"], ["#REF!"]]

    def as_errors(book):
        book.get_sheet(0).row(1).set_cell_error(1, "#N/A!")
        book.get_sheet(0).row(2).set_cell_error(0, "#REF!")

    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    calc = ods(
        ods_row(ods_cell("Imię"), ods_cell("Jenga"))
        + ods_row(ods_cell("Ola"), ods_cell("#N/A", attributes=error))
        + ods_row(ods_cell("#REF!", attributes=error))
    )
    for file in (xlsx(A=rows), xls(as_errors, A=rows), calc):
        assert problems(file) == [("bad_tick", 2, "#N/A"), ("bad_name", 3, "#REF!")]


def test_ods_cells_with_no_type():
    uncomputed = '<table:table-cell table:formula="of:=[.A1]"/>'
    file = ods(ods_row(ods_cell("Ola Nowak", attributes="")) + ods_row(uncomputed))
    assert [person.name for person in read(file).people] == ["Ola Nowak"]
    assert problems(file) == [("bad_name", 2, "#FORMULA?")]


def test_a_small_number_in_a_cell_formatted_for_dates_stays_a_number():
    def as_dates(book):
        for cell in book["A"][2]:
            cell.number_format = "yyyy-mm-dd"

    file = xlsx(as_dates, A=[["Imię", "Klasa", "Jenga", "Warcaby"], ["Ola", 4, 1, 0]])
    assert summaries(file) == [{"name": "Ola", "born": None, "group": "4", "games": ["jenga"]}]


def test_hidden_sheets_are_passed_over():
    sheets = {"A": [["Jan Bąk"]], "B": [["Ola Nowak"]]}
    new = xlsx(lambda book: setattr(book["B"], "sheet_state", "hidden"), **sheets)
    old = xls(lambda book: setattr(book.get_sheet(1), "visibility", 1), **sheets)
    assert names(new) == names(old) == ["Jan Bąk"]


def test_rows_and_columns_keep_their_numbers_below_and_beside_empty_ones():
    rows = [[], [], [None, "Imię", "Klasa"], [None, "Ola", "4a", "uwaga"]]
    for file in (xlsx(A=rows), xls(A=rows)):
        assert ([person.row for person in people(file)], read(file).ignored) == ([4], ["D"])


def test_a_workbook_whose_parts_are_named_and_linked_otherwise():
    parts = unzipped((SAMPLES / "libreoffice.xlsx").read_bytes())
    renames = {
        "xl/": "Dane/",
        "workbook.xml": "skoroszyt2.xml",
        "sharedStrings.xml": "teksty/Napisy.xml",
        "styles.xml": "style.xml",
        "worksheets/sheet": "arkusz ",
    }
    moved = {}
    for name, content in parts.items():
        for old, new in renames.items():
            name = name.replace(old, new)
            if name.endswith(".rels"):
                content = content.replace(old.encode(), quote(new).encode())
        moved[name] = content
    book = moved["Dane/skoroszyt2.xml"].replace(b"xmlns:r=", b"xmlns:d=").replace(b" r:", b" d:")
    links = moved["Dane/_rels/skoroszyt2.xml.rels"].replace(b'Target="', b'Target="/Dane/')
    sheet = moved["Dane/arkusz 2.xml"].decode().replace("UTF-8", "UTF-16").encode("utf-16")
    moved |= {
        "Dane/skoroszyt2.xml": book,
        "Dane/_rels/skoroszyt2.xml.rels": links,
        "Dane/arkusz 2.xml": sheet,
    }
    assert summaries(zipped(moved)) == EXPECTED
    assert summaries(zipped({f"lista\\{n}": part for n, part in parts.items()})) == EXPECTED
