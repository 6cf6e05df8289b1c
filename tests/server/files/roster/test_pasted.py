"""Names that run on along a line, and tables from a word processor."""

import pytest

from tests.server.files.roster.reading import codes, names, people, xlsx

FOUR = ["Ola Nowak", "Jan Bąk", "Ewa Jeż", "Piotr Lis"]


@pytest.mark.parametrize(
    "file",
    [
        *(
            between.join(FOUR)
            for between in (",", "; ", "\t", " / ", " | ", " • ", " - ", " ", "   ")
        ),
        "Ola Nowak, Jan Bąk, Ewa Jeż i Piotr Lis.",
        "Ola Nowak i Jan Bąk oraz Ewa Jeż, and Piotr Lis",
        "Ola Nowak, Jan Bąk; Ewa Jeż, Piotr Lis,",
        '"Ola Nowak","Jan Bąk","Ewa Jeż","Piotr Lis"',
        "1. Ola Nowak 2. Jan Bąk 3. Ewa Jeż 4. Piotr Lis",
        "1) Ola Nowak, 2) Jan Bąk, 3)Ewa Jeż, 4) Piotr Lis",
        "1.\tOla Nowak\t2.\tJan Bąk\n3.\tEwa Jeż\t4.\tPiotr Lis",
        "Ola Nowak, Jan Bąk,\nEwa Jeż, Piotr Lis",
        "Ola Nowak, Jan Bąk\nEwa Jeż, Piotr Lis",
        "Ola Nowak, Jan Bąk, Ewa Jeż\nPiotr Lis",
        "Nowak Ola, Bąk Jan, Jeż Ewa, Lis Piotr",
        "Nowak, Ola; Bąk, Jan; Jeż, Ewa; Lis, Piotr",
        "Zgłaszam do turnieju: Ola Nowak, Jan Bąk, Ewa Jeż, Piotr Lis",
        "Lista uczestników\nOla Nowak, Jan Bąk, Ewa Jeż, Piotr Lis",
        "Imię i nazwisko\nOla Nowak, Jan Bąk, Ewa Jeż, Piotr Lis",
        "Młodsi: Ola Nowak, Jan Bąk, Ewa Jeż\nStarsi: Piotr Lis",
    ],
)
def test_names_on_one_line(file):
    assert names(file) == FOUR


def test_names_on_one_line_in_a_workbook():
    assert names(xlsx(A=[FOUR[:2], [", ".join(FOUR[2:]) + ", Iga Kos"]])) == [*FOUR, "Iga Kos"]


def test_a_line_of_first_names_of_unknown_names_or_of_hundreds():
    assert names("Ola, Jan, Xymena, Kuba") == ["Ola", "Jan", "Xymena", "Kuba"]
    assert names("Ola Nowak i Jan Bąk") == names("Ola Nowak, Jan Bąk") == FOUR[:2]
    assert len(names("Mei Chen, Li Na, Zenon Kruk, Ole Berg")) == 4
    assert names(", ".join([*FOUR, "李明"])) == [*FOUR, "李明"]
    assert names(", ".join(FOUR * 100)) == FOUR * 100
    assert codes(", ".join(FOUR * 2501)) == ["too_many_people"]


@pytest.mark.parametrize(
    "file",
    [
        "Ola Nowak (4a), Jan Bąk (4a), Ewa Jeż (5b)",
        "Ola Nowak 4a; Jan Bąk - kl. 4a; Ewa Jeż 5b",
        "Klasa 4a: Ola Nowak i Jan Bąk\n5b: Ewa Jeż",
    ],
)
def test_names_on_one_line_with_classes(file):
    assert [(p.name, p.group) for p in people(file)] == list(
        zip(FOUR, ["4a", "4a", "5b"], strict=False)
    )


def test_one_person_or_a_table_is_not_taken_for_several_names():
    assert names("Anna Maria Nowak Kowalska") == ["Anna Maria Nowak Kowalska"]
    assert names("Nowak, Ola") == ["Ola Nowak"]
    assert codes("Ola Nowak, Ewa Nowak\nJan Bąk, Iga Bąk") == ["unclear_columns"]
    assert codes("Ola Nowak, Nowy Sącz") == ["unclear_columns"]
    assert codes("Uczeń;Klasa\nOla Nowak Jan Bąk;4a") == ["bad_name"]


@pytest.mark.parametrize(
    "file",
    [
        "Lp.\tImię i nazwisko\tKlasa\n1.\t\tOla Nowak\t4a\n2.\tJan Bąk\t5b",
        "Lp.\tNazwisko\tImię\tKlasa\tUwagi\r\n1)\t\tNowak\tOla\t4a\t\r\n2)\t\tBąk\tJan\t5b\t\r\n",
        "Nr\tKlasa\tUczeń\n1\t\t4a\tOla Nowak\n2\t\t5b\tJan Bąk",
        "\tUczeń\tKlasa\tPodpis\n•\t\tOla Nowak\t4a\n•\t\tJan Bąk\t5b",
        "Lp.\tImię\tNazwisko\tKlasa\tPodpis\n1.\t\tOla\tNowak\t4a\n2.\t\tJan\tBąk\t5b",
        "Lp.\tUczeń\tKlasa\n\t1.\t\tOla Nowak\t4a\n\t2.\t\tJan Bąk\t5b",
        "Lp.\tUczeń\tKlasa\n1.\t\tOla Nowak\t4a\n2.\t\tJan Bąk\t5b\n3.\t\t\t\n4.\t\t\t",
        "Imię i nazwisko\tKlasa\n1.\tOla Nowak\t4a\n2.\tJan Bąk\t5b",
        "Imię i nazwisko\tKlasa\n1.\t\tOla Nowak\t4a\n2.\t\tJan Bąk\t5b",
        "Klasa\tImię i nazwisko\n1.\t4a\tOla Nowak\n2.\t5b\tJan Bąk",
        "Lp.\tUczeń\tKlasa\n\tOla Nowak\t4a\n\tJan Bąk\t5b",
        "1.\t\tOla Nowak\t4a\n2.\t\tJan Bąk\t5b",
        "Lp.\tUczeń\tKlasa\n1.\tOla Nowak\t\t4a\n2.\tJan Bąk\t\t5b",
        "1.\t\tOla Nowak\t4a\n2.\tJan Bąk\t5b",
        "a)\t\tNowak\tOla\t4a\nb)\t\tBąk\tJan\t5b",
        "Lp.   Imię i nazwisko   Klasa\n 1.   Ola Nowak         4a\n 2.   Jan Bąk           5b",
        "Lp. Imię i nazwisko Klasa\n1. Ola Nowak 4a\n2. Jan Bąk 5b",
        "Lp.\nImię i nazwisko\nKlasa\n1.\nOla Nowak\n4a\n2.\nJan Bąk\n5b",
        "Lista\nUczeń\n\nKlasa\n\nOla Nowak\n\n4a\n\nJan Bąk\n\n5b",
        "Lp.\nUczeń\nUwagi\nKlasa\n1.\nOla Nowak\n\n4a\n2.\nJan Bąk\nbrak\n5b",
    ],
)
def test_a_table_from_a_word_processor(file):
    assert [(p.name, p.group) for p in people(file)] == [("Ola Nowak", "4a"), ("Jan Bąk", "5b")]


def test_a_numbered_row_with_an_empty_cell_is_not_moved():
    assert codes("Lp.\tUczeń\tKlasa\n1.\t\t4a") == ["missing_name"]
    assert people("Lp.\tKlasa\tUczeń\n1.\t\tOla Nowak")[0].name == "Ola Nowak"
    assert names("Lp.\tImię i nazwisko\n1.\t\tOla Nowak") == ["Ola Nowak"]
    assert names("Imię i nazwisko\n1.\tOla Nowak\n2.\tJan Bąk") == FOUR[:2]


def test_a_bulleted_list_with_classes():
    found = people("•\tOla Nowak \u2013 kl. 4a\n•\tJan Bąk \u2013 kl. 5b")
    assert [(p.name, p.group) for p in found] == [("Ola Nowak", "4a"), ("Jan Bąk", "5b")]


def test_a_ditto_mark_repeats_the_cell_above():
    file = "Uczeń\tKlasa\nOla Nowak\t4a\nJan Bąk\t-//-\nEwa Jeż\t5b\nPiotr Lis\tj.w."
    assert [p.group for p in people(file)] == ["4a", "4a", "5b", "5b"]
