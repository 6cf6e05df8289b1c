"""Names, dates, classes and games, one cell at a time."""

import unicodedata

import pytest

from tests.server.files.roster.reading import ALL, names, people, problems


def one(header, cell):
    return f'Imię i nazwisko;{header}\nOla Nowak;"{cell}"'


@pytest.mark.parametrize(
    "cell",
    [
        "2015-03-12",
        "2015/3/12",
        "2015.03.12",
        "12.03.2015",
        "12.03.2015 r.",
        "12.03.2015r",
        "12/3/2015",
        "12-03-15",
        "12 03 2015",
        "12. 03. 2015",
        "12,03,2015",
        "12 marca 2015",
        "12 Marca 2015 roku",
        "12 marzec 2015",
        "12 III 2015",
        "12.III.2015 r.",
        "12-mar-15",
        "12th March 2015",
        "March 12, 2015",
        "42075",
        "42075,0",
        "czwartek, 12 marca 2015",
        "2015-03-12 00:00:00",
        "2015-03-12T00:00:00.000Z",
        "12.03.2015 0:00",
        "20150312",
        "12032015",
        "12\xa0marca\xa02015",
        "ur. 12.03.2015",
    ],
)
def test_a_date_in_any_spelling(cell):
    assert people(one("Data urodzenia", cell))[0].born == "2015-03-12"


@pytest.mark.parametrize(
    "cell",
    [
        "31.02.2015",
        "3/25/2015",
        "2026",
        "11",
        "11 lat",
        "03.2015",
        "12.03",
        "12.03.2030",
        "12.03.2026",
        "12.03.1815",
        "12.03.205",
        "12.03.28",
        "wczoraj",
        "15031212345",
        "2015-03-11T23:00:00Z",
        "12.03.2015?",
        "#ARG!",
        "00000",
    ],
)
def test_a_date_is_never_guessed(cell):
    assert problems(one("Data urodzenia", cell)) == [("bad_date", 2, cell)]


@pytest.mark.parametrize(
    ("cell", "born"),
    [("1.2.85", "1985-02-01"), ("5 paź 2014", "2014-10-05"), ("", None), ("brak", None)],
)
def test_grown_ups_and_missing_dates(cell, born):
    assert people(one("Data ur.", cell))[0].born == born


@pytest.mark.parametrize(
    ("header", "cell", "name"),
    [
        ("Imię i nazwisko", " Łucja\xa0 Żółć\u200b", "Łucja Żółć"),
        ("Imię i nazwisko", unicodedata.normalize("NFD", "Łucja Żółć"), "Łucja Żółć"),
        ("Imię i nazwisko", "Łucja\nŻółć", "Łucja Żółć"),
        ("Imię i nazwisko", "Żółć, Łucja", "Łucja Żółć"),
        ("Imię i nazwisko", "John Smith, Jr.", "John Smith, Jr."),
        ("Imię i nazwisko", "Kornel Marek", "Kornel Marek"),
        ("Imię i nazwisko", "=1+1", "=1+1"),
        ("Imię i nazwisko", "'=1+1", "=1+1"),
        ("Imię i nazwisko", "<b>Ola</b>&nbsp;", "<b>Ola</b>&nbsp;"),
        ("Nazwisko i imię", "Żółć Łucja", "Łucja Żółć"),
        ("Nazwisko i imię", "Wróbel Anna Maria", "Anna Maria Wróbel"),
        ("Nazwisko i imię", "Gęś - Śliwa Zofia", "Zofia Gęś-Śliwa"),
        ("Nazwisko i imię", "Nowak Kowalska Anna", "Anna Nowak Kowalska"),
        ("Nazwisko i imię", "van der Berg Anna", "Anna van der Berg"),
        ("Nazwisko i imię", "Gęś Śliwa, Zofia", "Zofia Gęś Śliwa"),
        ("Nazwisko i imię", "Anna Kowalska", "Anna Kowalska"),
        ("Uczeń (nazwisko i imię)", "Żółć Xymena", "Xymena Żółć"),
        ("Uczeń", "Bąk Michał", "Michał Bąk"),
        ("Uczeń", "Jan Warcaba", "Jan Warcaba"),
        ("Uczeń", "Michał Bąk", "Michał Bąk"),
    ],
)
def test_the_first_name_comes_first(header, cell, name):
    assert names(f'{header};Klasa\n"{cell}";4a') == [name]


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("Gęś Śliwa Zofia", "unclear_name"),
        ("Nowak Ola, Bąk Jan", "bad_name"),
        ("Nowak Ola i Bąk Jan", "bad_name"),
        ("Nowak Ola 12.03.2015", "bad_name"),
        ("Nowak Ola - Warcaby", "bad_name"),
        ("12345", "bad_name"),
        ("#N/D", "bad_name"),
        ("ola@example.org", "bad_name"),
        ("?ucja ?ó??", "bad_encoding"),
        ("Michał Bąk".encode().decode("cp1250"), "bad_encoding"),
        ("Michał Bąk".encode("cp1250").decode("cp1252"), "bad_encoding"),
    ],
)
def test_what_is_not_a_name(cell, code):
    assert problems(f"Nazwisko i imię;Klasa\n{cell};4a") == [(code, 2, cell)]


def test_long_cells_are_refused_and_quoted_short():
    assert names("name\n" + "a" * 60) == ["a" * 60]
    assert problems("name\n" + "a" * 61) == [("bad_name", 2, "a" * 59 + "…")]
    assert problems("name\nOla" + " " * 400 + "Nowak")[0][0] == "bad_name"
    assert people(one("Klasa", "b" * 40))[0].group == "b" * 40
    assert problems(one("Klasa", "b" * 41)) == [("bad_group", 2, "b" * 41)]


@pytest.mark.parametrize(
    ("cell", "group"), [("4a", "4a"), ("IV  B", "IV B"), ("4.0", "4"), ("-", None)]
)
def test_a_class_stays_as_typed(cell, group):
    assert people(one("Klasa", cell))[0].group == group


@pytest.mark.parametrize("cell", ["04.05.2026", "46146", "0,166666667", "4:00 AM", "Warcaby"])
def test_a_class_that_was_converted_or_shifted(cell):
    assert problems(one("Klasa", cell)) == [("bad_group", 2, cell)]


@pytest.mark.parametrize(
    ("cell", "games"),
    [
        ("Jenga, warcaby", ("checkers", "jenga")),
        ("CHINCZYK i Jenga;", ("chinczyk", "jenga")),
        ("Ludo/Draughts", ("checkers", "chinczyk")),
        ("Warcaby (64 pola)", ("checkers",)),
        ("wszystkie", ALL),
        ("brak", ()),
    ],
)
def test_a_list_of_games(cell, games):
    assert people(one("Gry", cell))[0].games == games


@pytest.mark.parametrize(
    "cell", ["Szachy", "Warcaby, szachy", "wszystkie bez jengi", "Jenga (nie)"]
)
def test_a_game_that_is_not_known(cell):
    assert problems(one("Gry", cell)) == [("unknown_game", 2, cell)]


@pytest.mark.parametrize("yes", ["x", "X", "tak", "✓", "✔️", "TRUE", "PRAWDA", "1", "+", "Jenga"])
@pytest.mark.parametrize("no", ["", "nie", "-", "0", "FAŁSZ"])
def test_ticks(yes, no):
    assert people(f"Imię;Warcaby;Jenga\nOla;{no};{yes}")[0].games == ("jenga",)


def test_a_cross_is_no_only_beside_check_marks():
    assert people("Imię;Warcaby;Jenga\nOla;✗;✓")[0].games == ("jenga",)
    assert problems("Imię;Warcaby;Jenga\nOla;✗;\nJan;może;?") == [
        ("bad_tick", 2, "✗"),
        ("bad_tick", 3, "może"),
        ("bad_tick", 3, "?"),
    ]


@pytest.mark.parametrize(
    ("file", "games"),
    [
        ("Imię\nOla\nJan", [ALL, ALL]),
        ("Imię;Gry\nOla;\nJan;", [ALL, ALL]),
        ("Imię;Gry\nOla;Jenga\nJan;", [("jenga",), ()]),
        ("Imię;Jenga\nOla;\nJan;", [("jenga",), ("jenga",)]),
        ("Imię;Jenga\nOla;x\nImię;Jenga\nJan;", [("jenga",), ()]),
    ],
)
def test_only_a_file_with_no_choices_enters_everyone(file, games):
    assert [person.games for person in people(file)] == games
