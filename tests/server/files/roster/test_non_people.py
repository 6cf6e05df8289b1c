"""Label rows and subheadings are skipped and reported, and people are not taken for them."""

import pytest

from tests.server.files.roster.reading import names, people, read

THREE = ["Ola Nowak", "Ewa Jeż", "Jan Bąk"]


def skipped(file):
    return [(line.row, line.skipped) for line in read(file).lines if line.skipped]


@pytest.mark.parametrize(
    "label",
    [
        *("Data", "Punkty", "Średnia klasy", "Maks. punktów", "Waga oceny", "Termin oddania"),
        *("Suma punktów", "Mediana", "Frekwencja (%)", "Liczba ocen", "ŚREDNIA:", "Kategoria"),
        *("Points Possible", "Class Average", "Overall average", "Due Date", "Max score"),
        *("Середній бал", "Nieznana etykieta", "Mnożnik", "Ocena końcowa"),
    ],
)
def test_a_gradebooks_label_rows(label):
    for file in (
        f"Nazwisko,Imię,E-mail,Test\n{label},,,10\nNowak,Ola,o@x.pl,7\nBąk,Jan,j@x.pl,\n{label},,,8",
        f"Uczeń;Klasa;Test\n{label};;10\nOla Nowak;4a;7\nJan Bąk;4a;9\n{label};;8",
        f"Lp.;Uczeń;Test\n;{label};10\n1;Ola Nowak;7\n2;Jan Bąk;9\n;{label};8",
    ):
        assert names(file) == ["Ola Nowak", "Jan Bąk"], file
        assert [row for row, _ in skipped(file)] == [2, 5]


def test_a_label_in_the_margin_or_in_both_columns_of_the_name():
    file = "Lp.;Nazwisko;Imię;Test\nPunkty;;;10\n1;Nowak;Ola;7\n;Średnia;klasy;7"
    assert names(file) == ["Ola Nowak"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Dziewczynki", "Chłopcy"),
        ("DZIEWCZĘTA:", "CHŁOPCY:"),
        ("Girls (2)", "Boys (1)"),
        ("Дівчата", "Хлопці"),
        ("Klasy 1–3", "Klasy IV-VI"),
        ("Grupa młodsza", "Grupa Starsza"),
        ("Kategoria do lat 10", "U-12"),
        ("Szkoła Podstawowa nr 5 im. Jana Pawła II", "SP 12"),
        ("Klasa 4a – wych. Anna Lis", "5 klasa"),
        ("Dzieci", "Rodzice i nauczyciele"),
        ("Lista główna", "Rezerwowi"),
        ("--- Czerwone Smoki ---", "## Białe Orły"),
        ("**Smoki**", "Orły:"),
        ("Smoki", "Orły"),
        ("CZERWONE SMOKI", "BIAŁE ORŁY"),
        ("Pierwsza zmiana", "Druga zmiana"),
        ("Warcaby", "Jenga"),
        ("Koło Szachowe", "Klub Seniora"),
    ],
)
def test_subheadings(one, other):
    for file in (
        f"{one}\nOla Nowak\nEwa Jeż\n{other}\nJan Bąk",
        f"{one}\n1. Ola Nowak\n2. Ewa Jeż\n\n{other}\n1. Jan Bąk",
        f"{one}\n1\tNowak\tOla\n2\tJeż\tEwa\n{other}\n1\tBąk\tJan",
        f"Imię;Nazwisko;Klasa\n{one};;\nOla;Nowak;4a\nEwa;Jeż;4a\n{other};;\nJan;Bąk;5b",
        f"Lp.;Uczeń\n{one};\n1;Ola Nowak\n2;Ewa Jeż\n{other};\n3;Jan Bąk",
        f"{one}\nUczeń;Klasa\nOla Nowak;4a\nEwa Jeż;4a\n\n{other}\nUczeń;Klasa\nJan Bąk;5b",
    ):
        assert names(file) == THREE, file
        assert len(skipped(file)) == 2, file


def test_subheadings_say_something_about_the_people_under_them():
    file = "Klasa 4a\nDziewczynki\nOla\nChłopcy\nJan\nKlasa 5b\nIga\nNauczyciele\nEwa"
    assert [(p.group, p.details) for p in people(file)] == [
        ("4a", {"sex": "f"}),
        ("4a", {"sex": "m"}),
        ("5b", {}),
        (None, {"category": "Nauczyciele"}),
    ]


def test_somebody_under_two_games_is_one_person():
    file = "Warcaby:\nOla Nowak\nJenga:\nJan Bąk\nOla Nowak"
    assert [(p.name, p.games) for p in people(file)] == [
        ("Ola Nowak", ("checkers", "jenga")),
        ("Jan Bąk", ("jenga",)),
    ]
    assert skipped(file)[-1] == (5, "repeat")


@pytest.mark.parametrize(
    "name",
    [
        *("Jan Suma", "Xymena Waga", "Kuba", "Nguyen Van Minh", "Zenon Średni"),
        *("Kat Smith", "Max Mustermann", "Klasa Jan", "Li Na", "Mei Chen", "Jan K."),
    ],
)
def test_people_with_unusual_names_are_neither_skipped_nor_doubted(name):
    for file in (f"{name}\nOla Nowak\nEwa Jeż", f"Imię i nazwisko;Klasa\nOla Nowak;4a\n{name};"):
        roster = read(file)
        assert name in [person.name for person in roster.people], file
        assert not any(line.skipped or line.doubtful for line in roster.lines), file


@pytest.mark.parametrize(
    "name", ["Zorro", "Ola i Jan Lis", "Gracz 1", "do ustalenia", "Ola Kot (chora)", "Ola Kot?"]
)
def test_a_row_that_may_be_no_person_is_entered_and_doubted(name):
    roster = read(f"Uczeń\nAda Lis\n{name}\nEwa Jeż\nJan Bąk\nIga Lis")
    assert [line.cells[0] for line in roster.lines if line.doubtful] == [name]
    assert len(roster.people) == 5


def test_a_list_of_nicknames_or_surnames_loses_nobody():
    assert names("Smok\nZorro\nOla Nowak\nTygrys") == ["Smok", "Zorro", "Ola Nowak", "Tygrys"]
    assert names("Nazwisko;Imię;Klasa\nGrupa;Zenon;4a\nLis;Iga;4a") == ["Zenon Grupa", "Iga Lis"]
    assert len(names("Xymena Żółć;Seniorzy\nOla Nowak;4a\nIga Lis;4a")) == 3
    assert names("Nazwisko;Klasa\nSuma;4a\nWaga;4a") == ["Suma", "Waga"]


def test_subheadings_that_are_written_as_names_are_doubted():
    roster = read("Wesołe Biedronki\nOla Nowak\nEwa Jeż\nMądre Sowy\nJan Bąk")
    assert [line.row for line in roster.lines if line.doubtful] == [1, 4]


@pytest.mark.parametrize("row", ["Sporządziła Maria Kot", "Wychowawca Jan Lis", "Student, Test"])
def test_a_signature_and_a_dummy_pupil_are_skipped(row):
    assert names(f"Uczeń;Klasa\nOla Nowak;4a\nEwa Jeż;4a\nJan Bąk;4a\n{row};") == THREE


def test_a_hint_under_the_header_is_no_category():
    [person] = people("Name,Born\n,MM/DD/YYYY\nOla Nowak,3/4/2015")
    assert (person.born, person.details) == ("2015-03-04", {})
