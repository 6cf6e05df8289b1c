"""Headers in other words and languages, and columns that only look like a name or a date."""

import pytest

from tests.server.files.roster.reading import names, people, problems, read, xlsx


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Date of birth (MM/DD/YYYY)", "03/04/2015"),
        ("DOB mm-dd-yy", "3-4-15"),
        ("Birthday [M/D/Y]", "3/4/2015"),
        ("Born month/day/year", "03/04/2015"),
        ("Birth date (month, day, year)", "03 04 2015"),
        ("birthdate_mmddyyyy", "03042015"),
        ("Date of birth (US format)", "03/04/2015"),
        ("Data ur. (MM.DD.RRRR)", "03.04.2015"),
        ("Data urodzenia (miesiąc/dzień/rok)", "03/04/2015"),
        ("Data urodzenia (RR-MM-DD)", "15-03-04"),
        ("Data urodzenia RRMMDD", "150304"),
        ("Data urodzenia (rrrr-dd-mm)", "2015-04-03"),
        ("Data urodzenia (rrrr-mm-dd)", "04.03.2015"),
        ("Urodzony (dzień, miesiąc, rok)", "04.03.2015"),
        ("Date of birth (DD/MM/YYYY)", "04/03/2015"),
        ("Date of birth (MM/DD/YYYY)", "2015-03-04"),
        ("Date of birth (MM/DD/YYYY)", "4 March 2015"),
        ("Geburtsdatum (TT.MM.JJJJ)", "04.03.2015"),
        ("Дата народження (ММ/ДД/РРРР)", "03/04/2015"),
        ("Дата народження", "4 березня 2015 р."),
    ],
)
def test_the_order_of_a_date_follows_the_header(header, cell):
    assert people(f"Name;{header}\nOla Nowak;{cell}")[0].born == "2015-03-04"


@pytest.mark.parametrize(
    "file",
    [
        "Dates are MM/DD/YYYY\nName,Born\nOla Nowak,03/04/2015",
        "Name,Born\n,(MM/DD/YYYY)\nOla Nowak,03/04/2015",
    ],
)
def test_the_order_of_a_date_may_stand_beside_the_header(file):
    assert [(p.name, p.born) for p in people(file)] == [("Ola Nowak", "2015-03-04")]


def test_a_date_against_the_named_order_is_a_problem():
    assert problems("Name,Born (MM/DD/YYYY)\nOla,25/03/2015") == [
        ("bad_date_order", 2, "25/03/2015")
    ]


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        *((h, "Maria") for h in ("imie2", "Imię 2", "imie_2", "Drugie imię", "Middle name")),
        *((h, "Maria") for h in ("Imię matki", "Second name", "Nick", "Preferred first name")),
        *((h, "Maria") for h in ("Imię (drugie)", "II imię", "Imiona rodziców", "По батькові")),
        *((h, "Lis") for h in ("Nazwisko rodowe", "nazwisko2", "Maiden name", "Nazwisko (rodowe)")),
        *((h, "Łódź") for h in ("msc_ur", "m. ur.", "Miejscowość urodzenia", "City of birth")),
        *((h, "Łódź") for h in ("Ur. w", "Born in", "Birthplace", "woj_ur", "Geburtsort", "Ur.")),
        *((h, "2016-01-02") for h in ("Data zapisu", "Data", "Data ur. rodzica", "Date joined")),
        *((h, "2016-01-02") for h in ("Data urodzenia rodzeństwa", "Data wydania aktu urodzenia")),
        *((h, "SP 5") for h in ("Nazwa szkoły", "School name", "Nazwa", "Nazwa użytkownika")),
    ],
)
def test_a_second_column_that_looks_like_a_name_or_a_date(header, cell):
    for file in (
        f"nazwisko;imie;data_ur;{header}\nNowak;Ola;2015-03-04;{cell}",
        f"{header};Nazwisko;Imię;Data urodzenia\n{cell};Nowak;Ola;2015-03-04",
        f"Imię i nazwisko;{header};Urodzona\nOla Nowak;{cell};2015-03-04",
    ):
        assert [(p.name, p.born) for p in people(file)] == [("Ola Nowak", "2015-03-04")], file


def test_a_place_of_birth_alone_or_a_nickname_beside_a_first_name():
    assert people("Uczeń;msc_ur\nOla Nowak;Łódź")[0].born is None
    assert names("Nazwisko;Pierwsze imię;Drugie imię\nNowak;Ola;Maria") == ["Ola Nowak"]
    assert names("Imię;Nick\nOla;Smok") == ["Ola"]


@pytest.mark.parametrize(
    ("headers", "cells", "group"),
    [
        ("Poziom;Oddział", "4;a", "4a"),
        ("Oddział;Poziom", "a;4", "4a"),
        ("Klasa;Oddział", "4;A", "4A"),
        ("Klasa;Litera", "IV;b", "IVb"),
        ("Klasa;Symbol oddziału", "4.0;a", "4a"),
        ("Nr klasy;Litera klasy", "4;a", "4a"),
        ("Rok nauki;Uwagi;Grupa", "4;brak;c", "4c"),
        ("Rocznik;Oddział", "4;c", "4c"),
        ("Grade;Section", "4;B", "4B"),
        ("Year;Form", "7;B", "7B"),
        ("Level;Class", "4;a", "4a"),
        ("Паралель;Літера", "4;А", "4А"),
        ("Klasa;", "4;a", "4a"),
        ("Klasa;Ciąg", "4;a", "4a"),
        ("Poziom;Oddział", "4;4a", "4a"),
        ("Klasa;Oddział", "4;4a", "4a"),
        ("Klasa;Płeć", "4;K", "4"),
        ("Klasa;Ocena", "4;B", "4"),
        ("Klasa;Obecność", "4;x", "4"),
        ("Klasa;Poziom", "4a;2", "4a"),
        ("Class;Grade", "4a;B", "4a"),
    ],
)
def test_a_class_in_two_columns(headers, cells, group):
    assert people(f"Nazwisko;Imię;{headers}\nNowak;Ola;{cells}")[0].group == group


def test_a_class_in_two_columns_with_no_header_or_with_a_part_missing():
    assert [p.group for p in people("Ola Nowak;4;a\nJan Bąk;5;b")] == ["4a", "5b"]
    rows = [["Uczeń", "Poziom", "Oddział"], ["Ola", 4, "a"], ["Jan", 5]]
    assert [p.group for p in people(xlsx(A=rows))] == ["4a", "5"]


@pytest.mark.parametrize(
    "file",
    [
        "Прізвище та ім’я;Клас\nКоваленко Олена;4a",
        "№;Прізвище, імʼя учня;Клас\n1;Коваленко Олена;4a",
        "№ з/п\tП.І.Б.\tКлас\n1\tКоваленко Олена\t4a",
        "ПІБ учасника,Клас\nКоваленко Олена,4a",
        "Прізвище, ім'я, по батькові;Клас\nКоваленко Олена;4a",
        "Прізвище;Ім'я;По батькові;Клас\nКоваленко;Олена;Петрівна;4a",
        "Ім'я та прізвище;Клас\nОлена Коваленко;4a",
        "Учень;Клас\nКоваленко Олена;4a",
        "Список учнів\nФИО;Класс\nКоваленко Олена;4a",
        "Фамилия;Имя;Класс\nКоваленко;Олена;4a",
        "Nazwisko i imię / Прізвище та ім'я;Klasa / Клас\nКоваленко Олена;4a",
        "Imię (Ім'я);Nazwisko (Прізвище);Klasa (Клас)\nОлена;Коваленко;4a",
        "Name;Vorname;Klasse\nКоваленко;Олена;4a",
        "Name, Vorname;Klasse\nКоваленко Олена;4a",
        "Příjmení a jméno;Třída\nКоваленко Олена;4a",
        "Nom;Prénom;Classe\nКоваленко;Олена;4a",
        "Nombre;Apellidos;Curso\nОлена;Коваленко;4a",
        "lastName,firstName,className\nКоваленко,Олена,4a",
        "Tanuló;Osztály\nКоваленко Олена;4a",
    ],
)
def test_a_header_in_another_language(file):
    assert [(p.name, p.group) for p in people(file)] == [("Олена Коваленко", "4a")]


def test_a_lone_foreign_header_and_foreign_answers():
    assert names("Прізвище та ім'я\nБілик Ярина") == ["Ярина Білик"]
    assert names("Прізвище, ім'я\nБілик Ярина") == ["Ярина Білик"]
    (one,) = people("Ім'я;Клас;Стать;Шашки;Дженга\nОлена;4-А;ж;так;ні")
    assert (one.group, one.details, one.games) == ("4-А", {"sex": "f"}, ("checkers",))


def test_school_year_sex_phone_category_and_any_other_column():
    file = (
        "Uczeń;Szkoła;Rok urodzenia;Płeć;Bez telefonu;Kategoria wiekowa;Drużyna\n"
        f"Ola Nowak;SP  5;2015 r.;dz;x;młodsi;{'a' * 70}\nJan Bąk;-;2014;Chłopiec;;;\nIga;;15;;;;"
    )
    ola, jan, iga = people(file)
    details = {"school": "SP 5", "sex": "f", "category": "młodsi", "Drużyna": "a" * 59 + "…"}
    assert (ola.born, ola.year, ola.no_phone, ola.details) == (None, 2015, True, details)
    assert (jan.year, jan.no_phone, jan.details) == (2014, False, {"sex": "m"})
    assert (iga.year, read(file).lines[2].unread) == (None, ("15",))


@pytest.mark.parametrize(
    ("header", "cells", "no_phone"),
    [
        ("Nie ma telefonu", ["tak", "nie", ""], [True, False, False]),
        ("Ma telefon", ["x", "", "x"], [False, True, False]),
        ("Czy dziecko ma własny telefon?", ["tak", "nie", ""], [False, True, None]),
        ("Telefon", ["TAK", "NIE", "TAK"], [False, True, False]),
        ("Telefon", ["600100200", "", "-"], [None, None, None]),
        ("Ma telefon", ["", "", ""], [None, None, None]),
    ],
)
def test_who_has_no_phone(header, cells, no_phone):
    file = f"Imię;{header}\n" + "\n".join(f"Ola;{cell}" for cell in cells)
    assert [person.no_phone for person in people(file)] == no_phone


def test_a_bare_year_among_dates_and_facts_with_no_header():
    read_ = people("Imię;Data ur.\nOla;4.03.2015\nJan;2014")
    assert [(p.born, p.year) for p in read_] == [("2015-03-04", 2015), (None, 2014)]
    ola, _ = people("Ola Nowak;2015;K;SP 5\nJan Bąk;2014;M;SP 12")
    assert (ola.year, ola.details) == (2015, {"sex": "f", "school": "SP 5"})


def test_at_most_twenty_columns_are_kept_as_text():
    file = "\n".join(";".join([first, *(f"c{n}" for n in range(30))]) for first in ("Name", "Ola"))
    assert len(people(file)[0].details) == 20
