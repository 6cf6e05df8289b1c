"""Headers, titles, totals and pasted lines."""

import pytest

from server.files.roster.sentences import sentence
from tests.server.files.roster.reading import ALL, names, people, problems, read, summaries

OLA = {"name": "Ola Nowak", "born": "2015-03-12", "group": "4a", "games": ["checkers", "jenga"]}


@pytest.mark.parametrize(
    "file",
    [
        "First name,Last name,Date of birth,Class,Games\nOla,Nowak,12/03/2015,4a,checkers jenga",
        "Surname,Name,DOB,Grade,Game 1,Game 2\nNowak,Ola,12/03/2015,4a,jenga,checkers",
        "first_name,last_name,birth_date,group,games\nOla,Nowak,2015-03-12,4a,checkers,jenga",
        "sep=;\nIMIE I NAZWISKO;UR.;KL.;GRA\nOla Nowak;12.03.2015;4a;warcaby, jenga",
        'Nazwisko, imię;Urodzony/a;Oddział;Co wybierasz?\nNowak, Ola;42075;="4a";warcaby+jenga',
        "Uczeń\tData\tKlasa\tGry [Warcaby]\tGry [Jenga]\nOla Nowak\t12.03.2015\t4a\tTak\tTak",
        "Organizator:;Jan Bąk\nKlasa:;8c\n;Uczeń;Klasa;Ur.;Gry\n1;Ola Nowak;4a;42075;warcaby jenga",
        "Lp;Uczeń;;Klasa;Ur.;Gry;\n;Imię;Nazwisko;;;Warcaby;Jenga\n1;Ola;Nowak;4a;42075;x;x",
        "Lp;;;Klasa;Ur.;Gry;\n;Imię;Nazwisko;;;Warcaby;Jenga\n1;Ola;Nowak;4a;42075;x;x",
        "Uczeń;Klasa;Ur.;Warcaby;Jenga;Czy grałeś w chińczyka?\nOla Nowak;4a;42075;x;x;tak",
        "|Name|Born|Class|Games|\n|---|---|---|---|\n|Ola Nowak|2015-03-12|4a|checkers, jenga|",
        "1\tOla Nowak\t12.03.2015\t4a\tWarcaby, Jenga",
        "Uczestnicy\nNowak\tOla\t4a\t12 marca 2015\tWarcaby\tJenga",
        "Ola Nowak, 4a, 12.03.2015, warcaby i jenga",
        '"Ola Nowak","4a","2015-03-12","Warcaby;Jenga"',
    ],
)
def test_one_person_in_many_layouts(file):
    assert summaries(file) == [OLA]


def test_microsoft_forms_gives_the_answer_and_not_the_account():
    file = (
        "Id;Godzina rozpoczęcia;Godzina ukończenia;Adres e-mail;Nazwa;Imię i nazwisko rodzica;"
        "Uczeń;Data urodzenia dziecka;Miejsce urodzenia;Do której klasy chodzi?;Wybierz gry\n"
        "1;1.11.2026 8:00;1.11.2026 8:01;a@example.org;Ewa Nowak;Ewa Nowak;"
        'Ola Nowak;12.03.2015;Radom;4a;"Warcaby;Jenga;"'
    )
    assert summaries(file) == [OLA]
    assert read(file).ignored == [
        "Id",
        "Godzina rozpoczęcia",
        "Godzina ukończenia",
        "Adres e-mail",
        "Nazwa",
        "Imię i nazwisko rodzica",
        "Miejsce urodzenia",
    ]


def test_a_year_or_an_age_is_not_a_date():
    roster = read("Imię;Rok urodzenia;Wiek;\nOla;2015;11;chora")
    assert (roster.people[0].born, roster.people[0].year) == (None, 2015)
    assert roster.ignored == ["Wiek", "D"]


def test_spare_rows_totals_and_signatures_are_not_people():
    file = (
        "Lp.;Nazwisko;Imię;Jenga\n1;Suma;Jan;x\n\nLp.;Nazwisko;Imię;Jenga\n2;Nowak;Ola;x\n"
        "3;;;FALSE\n4;;;\n;Razem:;;2\nLiczba uczestników: 2\n;Opiekun: Ewa Bąk\n.......\n(podpis)"
    )
    assert [(p.row, p.name) for p in people(file)] == [(2, "Jan Suma"), (5, "Ola Nowak")]


def test_a_note_beside_the_table_is_skipped_but_a_misplaced_person_is_not():
    table = "Lp.;Imię;Uwagi\n1;Ola;\n"
    assert names(table + ";;sprawdzone\nProszę oddać do środy;;") == ["Ola"]
    assert problems(table + "Jan Bąk;;\n;;jan@example.org") == [
        ("missing_name", 3, "Jan Bąk"),
        ("missing_name", 4, "jan@example.org"),
    ]


def test_a_second_table_follows_its_own_header_and_heading():
    file = "Klasa 4a;\nImię;Nazwisko\nOla;Nowak\n;\nKlasa 5b;\nNazwisko;Imię\nBąk;Jan"
    assert [(p.name, p.group) for p in people(file)] == [("Ola Nowak", "4a"), ("Jan Bąk", "5b")]


def test_a_name_that_reads_like_a_header_changes_no_columns():
    file = "Uczeń;Klasa;Gry\nImię Nazwisko;4a;Jenga\nOla Nowak;5b;Warcaby"
    assert [person.group for person in people(file)] == ["4a", "5b"]


@pytest.mark.parametrize(
    "file",
    [
        "Ola Nowak\nJan Bąk",
        "1. Ola Nowak\n\n2) Jan Bąk\n",
        "1.Ola Nowak,\n2 Jan Bąk,",
        "- Ola Nowak\n• Jan Bąk",
        "Lista uczestników:\nOla Nowak\nJan Bąk\nRazem: 2",
        "Wiosna 2026\n1. Ola Nowak\n2. Jan Bąk",
        "1.\tOla Nowak\n2.\tJan Bąk",
        "Nowak Ola\nBąk Jan",
        "Nowak, Ola\nBąk, Jan",
        "Ola\tNowak\nJan\tBąk",
        "Nazwisko i imię\nNowak, Ola\nBąk, Jan",
        "```\nOla Nowak\nJan Bąk\n```",
    ],
)
def test_pasted_names(file):
    assert [(p.name, p.born, p.group, p.games) for p in people(file)] == [
        ("Ola Nowak", None, None, ALL),
        ("Jan Bąk", None, None, ALL),
    ]


@pytest.mark.parametrize(
    "file",
    [
        "Ola (4a)\nIga - kl. 5b",
        "Ola, 4a\nIga, 5b",
        "Imię i nazwisko;Klasa\nOla,4a\nIga;5b",
        "4a:\nOla\nKlasa 5b\nIga",
    ],
)
def test_pasted_names_with_classes(file):
    assert [(p.name, p.group) for p in people(file)] == [("Ola", "4a"), ("Iga", "5b")]


@pytest.mark.parametrize(
    "listed",
    [["Ola Nowak", "Ola Nowak"], ["Gracz 1", "Gracz 2"], ["=1+1", "+48", "@x", "<b>O</b>"]],
)
def test_namesakes_and_odd_names_are_kept_unchanged(listed):
    assert names("\n".join(listed)) == listed


@pytest.mark.parametrize(
    ("file", "problem"),
    [
        ("", ("no_people", None, "")),
        ("Imię;Klasa\n;\n", ("no_people", None, "")),
        ("Imię;Klasa\nOla;4a\n;5b", ("missing_name", 3, "5b")),
        ("Imię;Klasa\nOla;4a\nProszę oddać do środy", ("bad_name", 3, "Proszę oddać do środy")),
        ("name,group\nNowak, Ola,4a", ("broken_row", 2, "4a")),
        ('name,group\n"Ola,4a\nJan,5b', ("broken_row", 2, "Ola,4a")),
        ('name,group\n"Ola,4a\n"Jan",5b', ("broken_row", 2, "Ola,4a")),
        ("Uczeń;Klasa;Uczeń;Klasa\nOla;4a;Jan;5b", ("unclear_columns", 1, "Klasa")),
        ("Opiekun;Klasa\nOla;4a", ("no_name_column", 1, "")),
        ("Ola Nowak;Ewa Nowak\nJan Bąk;Iga Bąk", ("unclear_columns", 1, "Ewa Nowak")),
        ("Ola Nowak\tx\t\nJan Bąk\t\tx", ("unclear_columns", 1, "x")),
        ("Adam Bąk;4a\nImię i nazwisko;Klasa\nOla Nowak;5b", ("unclear_columns", 1, "Adam Bąk")),
    ],
)
def test_what_is_ambiguous_or_broken_is_named(file, problem):
    assert problems(file) == [problem]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    file = 'sep=;\nTytuł\n\nImię;Uwagi;Ur.\nOla;"dwie\nlinie";\nJan;;32.01.2015'
    roster = read(file)
    assert [person.row for person in roster.people] == [4]
    assert sentence(roster.problems[0]) == (
        'Row 5: "32.01.2015" is not a whole, possible date of birth. '
        "Write it day first, as 31.01.2015, or leave it empty."
    )
