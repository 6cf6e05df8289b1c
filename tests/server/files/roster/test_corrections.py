"""The reader shows how it read a list, and the organiser's corrections replace its guesses."""

from server.files.roster.model import ColumnUse
from tests.server.files.roster.reading import read, xlsx


def seen(roster):
    return [(p.name, p.group) for p in roster.people], [p.code for p in roster.problems]


def test_each_column_is_reported_and_can_be_given_another_meaning():
    file = "Uczeń;Sala;Data\nNowak Ola;4a;03/04/2015\nBąk Jan;5b;07/11/2014"
    roster = read(file)
    assert [(c.key, c.use.meaning, c.guess, c.sample[0]) for c in roster.columns] == [
        ("A Uczeń", "name", False, "Nowak Ola"),
        ("B Sala", "text", False, "4a"),
        ("C Data", "born", True, "03/04/2015"),
    ]
    assert (roster.orders.names_guessed, roster.orders.dates_guessed) == (True, True)
    roster = read(
        file, columns={"B Sala": ColumnUse("group")}, surname_first=False, date_order="mdy"
    )
    assert seen(roster) == ([("Nowak Ola", "4a"), ("Bąk Jan", "5b")], [])
    assert (roster.people[0].born, roster.orders.dates_guessed) == ("2015-03-04", False)


def test_unclear_columns_show_a_guess_until_one_is_chosen():
    file = "Ola Nowak;Ewa Nowak\nJan Bąk;Iga Bąk"
    assert seen(read(file)) == ([("Ola Nowak", None), ("Jan Bąk", None)], ["unclear_columns"])
    assert [column.unclear for column in read(file).columns] == [False, True]
    chosen = {"A": ColumnUse("unused"), "B": ColumnUse("name")}
    assert seen(read(file, columns=chosen)) == ([("Ewa Nowak", None), ("Iga Bąk", None)], [])
    nothing = dict.fromkeys("AB", ColumnUse("unused"))
    assert seen(read(file, columns=nothing)) == ([], ["no_name_column"])


def test_a_column_of_names_under_an_unlikely_header_is_confirmed():
    file = "Opiekun;Klasa\nEwa Nowak;4a"
    assert seen(read(file)) == ([("Ewa Nowak", "4a")], ["no_name_column"])
    assert seen(read(file, columns={"A Opiekun": ColumnUse("name")}))[1] == []


def test_bad_rows_are_mended_accepted_or_left_out():
    file = 'Nazwisko i imię,Klasa\nGęś Śliwa Zofia,4a\nNowak, Ola,4a\n"Bąk Jan,5b\n,6c\nRezerwa,'
    roster = read(file)
    assert seen(roster) == ([], ["unclear_name", "broken_row", "broken_row", "missing_name"])
    assert [line.guess for line in roster.lines] == ["Zofia Gęś Śliwa", None, None, None, None]
    assert roster.lines[2].cells == {0: "Bąk Jan", 1: "5b"}
    cells = {2: {0: "Nowak Ola", 1: "4a", 2: ""}, 3: roster.lines[2].cells}
    roster = read(file, accepted=(1, 5), cells=cells, left_out=(4,))
    assert seen(roster) == (
        [("Zofia Gęś Śliwa", "4a"), ("Ola Nowak", "4a"), ("Jan Bąk", "5b"), ("Rezerwa", None)],
        [],
    )
    assert [line.skipped for line in roster.lines] == [None, None, None, "left_out", None]


def test_a_person_above_the_header_is_accepted():
    file = "Adam Bąk;4a\nImię i nazwisko;Klasa\nOla Nowak;5b"
    assert read(file).lines[0].guess == "Adam Bąk"
    assert seen(read(file, accepted=(0,))) == ([("Adam Bąk", "4a"), ("Ola Nowak", "5b")], [])


def test_several_sheets_are_shown_together_and_read_once_chosen():
    file = xlsx(**{"4a": [["Imię"], ["Ola"]], "Klasa 5b": [["Imię"], ["Jan"]]})
    both = [("Ola", "4a"), ("Jan", "5b")]
    assert seen(read(file)) == (both, ["many_sheets"])
    assert seen(read(file, sheets=("4a", "Klasa 5b"))) == (both, [])
    assert seen(read(file, sheets=("4a",))) == ([("Ola", None)], [])
