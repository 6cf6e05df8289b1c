import hashlib
from random import Random

import pytest

from engine.tournament import commands, events
from engine.tournament.state import Entry
from tests.engine.tournament.cups import T
from tests.engine.tournament.people.school import School, cup, pupil
from tests.engine.world import refused

CLASS = [pupil(name, "3a") for name in ("Ola Kot", "Jan Lis", "Ewa Jeż", "Ana Bąk", "Maja Sowa")]


def summary(plan):
    return [(row.person.entry, row.maybe, *row.changes) for row in plan.rows], plan.missing


def test_a_corrected_list_says_who_is_new_changed_and_missing_and_applies_that():
    run = School("klasy 1-3", "klasy 4-6", cup(game="jenga"))
    run.take(*CLASS)
    cards = run.column("card")
    corrected = [
        pupil("Kaja Sowa", "3a"),
        pupil("Jan Lis", "4a"),
        pupil("Ewa Jeż", "3a", games=["checkers"], no_phone=True),
        pupil("Anna Bąk", "3a"),
        CLASS[0],
    ]
    assert summary(run.take(*corrected)) == (
        [
            (None, 4),
            (1, 1, "group", "cups"),
            (2, None, "no_phone", "cups"),
            (3, 3, "name"),
            (0, None),
        ],
        [4],
    )
    assert run.column("name") == ["Ola Kot", "Jan Lis", "Ewa Jeż", "Anna Bąk", "Kaja Sowa"]
    assert run.column("cups") == [[0, 2], [1, 2], [0], [0, 2], [0, 2]]
    assert run.column("card")[:4] == cards[:4]
    assert summary(run.plan(corrected)) == ([(n, None) for n in (5, 1, 2, 3, 0)], [])


def test_another_classs_list_misses_nobody_and_its_namesake_is_a_question():
    run = School()
    run.take(*CLASS)
    other = [pupil("Ola Kot", "5b"), pupil("Piotr Wilk", "5b")]
    assert summary(run.plan(other)) == ([(None, 0), (None, None)], [])
    assert summary(run.plan(other, answers={0: 0})) == ([(0, None, "group"), (None, None)], [])
    run.take(*other, *(pupil(f"Uczeń {n}", "5b") for n in range(9)))
    assert run.plan(CLASS[:4]).missing == [4]


def listing(text):
    """People as "name;class;born", between commas."""
    rows = ([*(cell or None for cell in row.split(";")), None, None] for row in text.split(", "))
    return [pupil(name, group, born=born) for name, group, born, *_ in rows]


SCHOOL = "Ola Kot;3a, Jan Lis;3a, Ewa Jeż;3a, Iga Mak;5b, Ula Sowa;5b, Adam Ryś;5b, Ida Kos;5b"


@pytest.mark.parametrize(
    ("first", "second", "pairs"),
    [
        ("Ola Kowalksa;3a, Jan Lis;5a", "Ola Kowalska;3a, Jan Lis;5a", [(0, 0), (1, None)]),
        ("Ola Krul, Jan Bonk, Iga Mak", "Ola Król, Jan Bąk, Iga Mak", [(0, 0), (1, 1), (2, None)]),
        ("Jan Kot;3a", "Jan Kos;3a", [(None, None)]),
        ("Maria Kot, Jan Lis, Iga Mak", "Marta Kot, Jan Lis, Iga Mak", [(None, 0), (1, None)]),
        ("Ola Kot;3a", "Ola Kot;5b, Ewa Jeż;5b", [(None, 0), (None, None)]),
        ("Ola Kot;3a, Jan Lis;3a", "Ola Kot;4a, Jan Lis;4a", [(0, 0), (1, 1)]),
        ("Ola Kot;3a, Jan Lis;3a", "Ola Kot;4a, Jan Lis;3a, A;1, B;1, C;1", [(0, 0), (1, None)]),
        (SCHOOL, "Ola Kot;6a, Jan Lis;6a, A;6a, B;6a, C;6a", [(None, 0), (None, 1)]),
        (SCHOOL, "Ola Kot;4a, Iga Mack;5b", [(0, 0), (3, 3)]),
        (SCHOOL, SCHOOL.replace("Kot;3a", "Kott;4a"), [(None, 0)]),
        ("Ola Kot;3a;2017-01-01", "Ola Kot;3a;2016-05-05, Ewa Jeż;3a", [(None, 0)]),
        ("Ola Kot;3a;2017-01-01, Jan Lis", "Ola Kott;4a;2017-01-01, Jan Lis", [(0, 0)]),
        ("Ola Kot;3a;2017-01-01, Jan Lis", "Iga Kot;3a;2017-01-01, Jan Lis", [(None, None)]),
    ],
)
def test_a_correction_is_told_from_a_namesake_and_a_sibling(first, second, pairs):
    run = School(cup(game="jenga"))
    run.take(*listing(first))
    assert [row[:2] for row in summary(run.plan(listing(second)))[0]][: len(pairs)] == pairs


def test_a_name_among_strangers_is_a_question_if_its_birth_or_school_was_not_stored():
    for fact in ({"born": "2013-01-01"}, {"details": {"school": "SP 2"}}):
        run = School()
        run.take(*CLASS)
        assert summary(run.plan([CLASS[0] | fact, pupil("Iga Mak")]))[0][0] == (0, 0)
        assert summary(run.plan([each | fact for each in CLASS]))[0][0] == (0, None)


def test_half_a_name_or_a_slip_that_was_typed_on_a_phone_is_a_question():
    run = School()
    for phone, name in enumerate(("Ola", "Jan Liss", "Ewa Nowak")):
        run.player(phone, "enter", name=name)
    assert summary(run.plan(CLASS[:3])) == ([(None, 0), (None, 1), (None, None)], [])


def test_each_game_may_have_a_list_of_its_own():
    run = School("", cup(game="jenga"))
    checkers = [each | {"games": ["checkers"]} for each in CLASS[:4]]
    jenga = [each | {"games": ["jenga"]} for each in CLASS[1:]]
    for people in (checkers, jenga, checkers, jenga):
        run.take(*people)
    assert run.column("cups") == [[0], [0, 1], [0, 1], [0, 1], [1]]
    assert run.plan(jenga[:-1]).missing == [4]


def test_a_cup_for_the_whole_list_moves_all_but_those_who_were_placed():
    run = School("młodsi", "starsi")
    run.take(*CLASS[:2])
    run.judge("edit_entries", entries=[1], move_to=[0])
    run.take(*CLASS[:2], preferred=[1])
    assert run.column("cups") == [[1], [0]]


def test_those_who_entered_themselves_are_found_by_the_list_and_keep_their_games():
    run = School("klasy 4-6", "klasy 1-3", cup(game="jenga"))
    run.player(0, "enter", name="kot ola", cups=[0])
    run.player(1, "enter", name="Ktoś Spoza")
    assert run.take(*CLASS).missing == []
    assert len(run.people()) == 6
    assert (run.you(0)["own"]["name"], run.you(0)["own"]["cups"]) == ("Ola Kot", [1])


def test_a_judges_edits_outlast_the_same_list():
    run = School("", cup(game="jenga"))
    listed = [each | {"born": "2016-01-01", "no_phone": False} for each in CLASS]
    run.take(*listed)
    run.judge("update_entry", entry=0, name="Aleksandra Kot", group="3b", cups=[1], age=8)
    run.judge("edit_entries", entries=[0], no_phone=True)
    before = run.people()
    assert summary(run.take(*listed)) == ([(n, None) for n in range(5)], [])
    assert run.people() == before


def test_a_row_that_the_first_release_entered_is_known_though_it_was_renamed():
    run = School()
    row = hashlib.sha256(b"ola kot|2015-03-04|4a").hexdigest()[:16]
    old = Entry("Aleksandra Kot", "Aleksandra K.", "AAAAAAAAA", group="4a", listed_as=row)
    run.world.store(T, events.Registered(0, old), events.Entered(0, 0))
    assert summary(run.take(pupil("Ola Kot", "4a", born="2015-03-04"))) == ([(0, None)], [])
    assert (run.column("name"), run.state.entries[0].listed_as) == (["Aleksandra Kot"], "")


def test_any_order_of_a_list_full_of_namesakes_changes_nothing():
    for seed in range(15):
        random, run = Random(seed), School(cup(game="jenga"))
        people = [
            pupil(
                random.choice(("Anna Nowak", "Jan Kot")),
                random.choice(("4a", "5b", None)),
                born=random.choice(("2015-01-01", "2015-02-02", None)),
            )
            for _ in range(8)
        ]
        run.take(*people)
        rows, missing = summary(run.plan(random.sample(people, 8)))
        assert (sorted(rows), missing) == ([(n, None) for n in range(8)], []), seed


def test_every_edit_of_the_list_is_undone_exactly_and_off_the_record():
    for seed in range(10):
        random, run = Random(seed), School("klasy 1-3", "klasy 4-6", cup(game="jenga"))
        run.judge("configure", approval=True)
        for phone in range(3):
            run.player(phone, "enter", name=random.choice(("Ola Kot", "Rude Name")))
        history = []
        for _ in range(10):
            before, ids = run.people(), run.column("id")
            some = random.sample(ids, random.randint(0, len(ids)))
            change = random.choice(
                (
                    *({"present": False}, {"approve": True}, {"no_phone": True}, {"remove": True}),
                    *({"move_to": [1]}, {"add_to": [0, 2]}, {"take_from": [2]}, None, None),
                )
            )
            last = run.ask("desk")["last_edit"]
            if change:
                run.judge("edit_entries", entries=some, **change)
            else:
                run.take(*(x | {"group": random.choice("25")} for x in random.sample(CLASS, 4)))
            if run.ask("desk")["last_edit"] != last:
                history.append(before)
        for before in reversed(history):
            run.undo_edit()
            assert run.people() == before, seed
        assert (run.ask("desk")["last_edit"], run.record()) == (None, [])
        assert [run.you(phone)["entry"] for phone in range(3)] == [0, 1, 2]


def test_undoing_keeps_later_changes_and_stops_at_a_draw():
    run = School()
    run.take(*CLASS)
    run.judge("edit_entries", entries=[0, 1, 2], present=True)
    run.judge("update_entry", entry=0, name="Ola Kotek")
    run.undo_edit()
    assert (run.column("name")[0], any(run.column("present"))) == ("Ola Kotek", False)
    run.judge("mark_present", present=True)
    run.judge("draw", cup=0)
    with refused("cannot_undo"):
        run.undo_edit()
    with refused("already_drawn"):
        run.judge("edit_entries", entries=[0], remove=True)


def test_somebody_who_is_brought_back_takes_no_name_or_phone_from_a_newer_entry():
    run = School()
    run.player(0, "enter", name="Ola Kot")
    run.judge("remove_entry", entry=0)
    run.player(0, "enter", name="Ola Kot")
    assert run.column("approved") == [False]
    run.undo_edit()
    assert run.column("name") == ["Ola Kot (2)", "Ola Kot"]
    assert (run.you(0)["entry"], [each["entry"] for each in run.you(0)["others"]]) == (1, [0])


def test_removed_entries_free_their_places(monkeypatch):
    monkeypatch.setattr(commands, "MOST_ENTRIES", 5)
    run = School()
    run.take(*CLASS)
    with refused("too_many"):
        run.player(0, "enter", name="Piotr Wilk")
    run.judge("edit_entries", entries=[0, 1], remove=True)
    run.player(0, "enter", name="Piotr Wilk")
    with refused("too_many"):
        run.undo_edit()
    assert len(run.people()) == 4
