import pytest

from engine.tournament.people.classes import category_named, school_class
from engine.tournament.state import Category
from tests.engine.tournament.people.school import School, cup, pupil
from tests.engine.world import refused

YOUNG, OLD = "klasy 1\u20133", "Klasy IV-VI"


@pytest.mark.parametrize(
    ("name", "classes"),
    [
        *(
            (name, "1 2 3")
            for name in (
                *(YOUNG, "kl. I \u2013 III", "kl.1-3", "Warcaby I-III", "1-3", "SP 12, klasy 1-3"),
                *("klasy 1, 2 i 3", "klasy I, II i III", "od klasy 1 do 3", "Grades 1 to 3"),
                *("1-3 klasa", "Młodsi (klasy 1\u20143)", "класи 1-3", "klasy1-3"),
            )
        ),
        ("klasy 0-2", "0 1 2"),
        ("do klasy 3", "0 1 2 3"),
        ("od klasy IV do klasy VI", "4 5 6"),
        *((name, "7 8 9 10 11 12") for name in ("od klasy 7", "kl. 7+", "klasy VII i starsze")),
        ("klasy VII-VIII", "7 8"),
        ("klasy 7/8", "7 8"),
        ("klasa 4", "4"),
        ("klasy 4a i 4b", "4a 4b"),
        ("klasy 1-2 oraz 5-6", "1 2 5 6"),
        ("Klasa I", "1"),
        ("klasy 4-6 i dorośli", "4 5 6"),
        *((name, "") for name in ("Juniorzy", "7-8 lat", "10-12", "2025/2026", "Klasyczne 64")),
        *((name, "") for name in ("III Puchar Wójta", "stoły 1-4", "Klasyczny", "klasy 6-4", "")),
    ],
)
def test_the_classes_that_a_name_gives(name, classes):
    assert (category_named(name) or Category()).classes == tuple(classes.split())


@pytest.mark.parametrize(
    ("name", "born"),
    [
        *((name, (2016, None)) for name in ("do lat 10", "Do 10 lat", "U10", "U-10", "under 10")),
        *((name, (2013, 2015)) for name in ("11\u201313 lat", "od 11 do 13 lat", "ages 11-13")),
        ("od lat 11 do lat 13", (2013, 2015)),
        ("Seniorzy od 60 lat", (None, 1966)),
        ("do lat 10 (rocznik 2017 i młodsi)", (2017, None)),
        *((name, (None, None)) for name in ("50 lat szkoły", "klasy 1-3 (7-9 lat)", "do 16 osób")),
    ],
)
def test_the_years_of_birth_that_an_age_gives(name, born):
    category = category_named(name, 2026) or Category()
    assert (category.born_from, category.born_to) == born


def test_the_years_and_the_sex_that_a_name_gives():
    assert category_named("Roczniki 2017\u20132015") == Category((), 2015, 2017)
    assert category_named("rocznik 2015 i młodsi") == Category((), 2015, None)
    assert category_named("Dziewczęta, kl. 7-8") == Category(("7", "8"), details={"sex": ("f",)})
    assert category_named("Dziewczęta i chłopcy") is None


@pytest.mark.parametrize(
    "group", ["4a", "4 A", "IVa", "IV a", "kl. 4a", "Klasa IV A", "4-a", "4.a"]
)
def test_spellings_of_one_class(group):
    assert school_class(group) == (4, "a")


@pytest.mark.parametrize("group", ["Iga", "Inni", "Vikingowie", "1-3", "2015", "rodzice"])
def test_a_group_that_is_no_class(group):
    assert school_class(group).grade is None


@pytest.mark.parametrize(
    ("young", "old"),
    [
        ({"group": "3b"}, {"group": "IV a"}),
        ({"born": "2016-12-31"}, {"born": "2015-01-01"}),  # it is June 2026
        ({"year": 2018}, {"year": 2013}),
        ({"details": {"category": "I-III"}}, {"group": "2a", "details": {"category": "4-6"}}),
        ({"group": YOUNG}, {"group": "klasy iv-vi"}),
    ],
)
def test_people_are_sorted_as_they_arrive(young, old):
    run = School(YOUNG, OLD, cup(OLD, "jenga"), cup(YOUNG, "jenga"))
    run.take({"name": "Ola Kot", **young}, {"name": "Jan Lis", **old})
    assert (run.column("cups"), run.misfits()) == ([[0, 3], [1, 2]], [[], []])


@pytest.mark.parametrize("renamed_first", [True, False])
def test_categories_that_come_after_the_list_sort_it(renamed_first):
    run = School()
    run.take(pupil("Ola Kot", "1a"), pupil("Jan Lis", "6b"), pupil("Ewa Jeż", "8c"))
    steps = [{"cup": 0, "setup": cup(YOUNG)}, {"setup": cup(OLD)}]
    for step in steps if renamed_first else reversed(steps):
        run.judge("set_up_cup", **step)
    assert (run.column("cups"), run.misfits()) == ([[0], [1], [0]], [[], [], ["none"]])
    run.judge("set_up_cup", setup=cup("Open", category={}))
    assert (run.column("cups"), run.misfits()) == ([[0], [1], [2]], [[], [], []])


def test_a_judges_choice_and_a_childs_own_outlast_other_changes():
    run = School(YOUNG, OLD)
    run.take(pupil("Ola Kot", "3a"))
    run.player(1, "enter", name="Jan Lis", cups=[1])
    run.player(2, "enter", name="Ewa Jeż", games=["checkers"], group="5c")
    run.judge("edit_entries", entries=[0], move_to=[1])
    run.judge("set_up_cup", setup=cup(""))
    run.take(pupil("Ola Kot", "3a"))
    assert (run.column("cups"), run.misfits()) == ([[1], [1], [1]], [[], [], []])
    run.judge("update_entry", entry=2, group="2c")
    run.judge("update_entry", entry=0, cups=[0, 1])
    assert (run.column("cups"), run.misfits()) == ([[0, 1], [1], [0]], [["two"], [], []])


def test_conditions_combine_and_only_what_they_need_is_stored():
    girls = {"born_from": 2015, "details": {"sex": ["f"]}}
    parents = {"details": {"Kto": ["Rodzic"]}}
    run = School(cup("A", category=girls), cup("B", category=parents), cup("C", category={}))
    rows = [
        ("f", 2016, "uczeń"),
        ("m", 2016, "uczeń"),
        ("f", 1980, "RODZIC"),
        ("f", 2015, "rodzic"),
    ]
    run.take(
        *(
            pupil(f"Osoba {n}", year=year, details={"sex": sex, "kto": who, "school": "SP 77"})
            for n, (sex, year, who) in enumerate(rows)
        )
    )
    assert (run.column("cups"), run.misfits()) == ([[0], [2], [1], [0]], [[], [], [], ["two"]])
    assert "SP 77" not in str(list(run.state.entries.values()))
    assert "1980" not in str(run.view)


def test_nothing_that_is_stored_depends_on_a_dropped_date_of_birth():
    stored = []
    for born in ("2015-03-04", "2014-11-30"):
        run = School(YOUNG, OLD)
        run.take(pupil("Ola Kot", "4a", born=born, details={"sex": "f"}))
        stored.append(run.state.entries[0])
    assert stored[0] == stored[1]


def test_an_exact_name_and_a_preferred_cup_win_and_no_fit_is_the_first_cup():
    run = School("Dorośli", YOUNG, OLD, "5a")
    people = [pupil("A B", "5a"), pupil("C D", "2a"), pupil("E F", "8a"), pupil("G H")]
    assert [row.person.cups for row in run.plan(people).rows] == [(3,), (1,), (0,), (0,)]
    preferring = run.plan(people, preferred=[2]).rows
    assert [row.person.cups for row in preferring] == [(3,), (2,), (2,), (2,)]


def test_nobody_is_put_with_the_older_because_their_own_cup_is_drawn():
    run = School(YOUNG, OLD)
    run.take(pupil("A B", "1a", present=True), pupil("C D", "2a", present=True))
    run.judge("draw", cup=0)
    [row] = run.plan([pupil("Ola Kot", "3a")]).rows
    assert (row.person.cups, [each.why for each in row.misfits]) == ((), ["drawn"])
    with refused("entries_closed"):
        run.player(0, "enter", name="Ola Kot", games=["checkers"], group="3a")


def test_years_in_the_wrong_order_are_refused():
    with refused("malformed"):
        School(cup(category={"born_from": 2017, "born_to": 2015}))


def named(*names):
    return [{"name": name} for name in names]


def cup_names(run):
    names = [cup["name"] for cup in run.view["cups"]]
    return [[names[cup] for cup in cups] for cups in run.column("cups")]


def test_one_command_gives_every_undrawn_game_the_same_categories():
    run = School(cup(judged=False), cup("", "jenga"))
    run.take(pupil("Ola Kot", "1a"), pupil("Jan Lis", "6b", games=["jenga"]), pupil("E F", "8c"))
    asked = run.ask("preview_categories", categories=named(YOUNG, OLD), game="checkers")
    assert ([each["people"] for each in asked["categories"]], asked["misfits"]) == ([1, 0], 1)
    run.judge("set_categories", categories=named(YOUNG, OLD))
    assert cup_names(run) == [[YOUNG] * 2, [OLD], [YOUNG] * 2]
    assert run.misfits() == [[], [], ["none"] * 2]
    assert [each["judged"] for each in run.view["cups"]] == [False, True, False, True]

    # A judge's choice stands in a cup that stays as it was, and nowhere else.
    run.judge("edit_entries", entries=[0], move_to=[2])
    run.judge("edit_entries", entries=[2], move_to=[0])
    run.judge("set_categories", categories=named("klasy 7-8", "klasy 1-2", OLD))
    assert cup_names(run) == [[OLD, "klasy 1-2"], [OLD], ["klasy 7-8"] * 2]

    run.judge("edit_entries", entries=[0, 1, 2], present=True, move_to=[3])
    run.judge("draw", cup=3)
    run.judge("set_categories", categories=named(""))
    assert cup_names(run) == [["", OLD], [OLD], ["", OLD]]
    assert [cup.id for cup in run.state.active_cups] == [0, 1, 3, 5]
    with refused("malformed"):
        run.judge("set_categories", categories=named("A", " A"))


def test_the_desk_says_what_a_category_needs_and_was_not_stored():
    run, people = School(), [pupil("Ola Kot", "4a", year=2016, details={"sex": "f"})]
    categories = named("dziewczęta, rocznik 2016", "klasy 5-6", "Open", "")
    assert run.ask("preview_categories", categories=categories)["lacking"] == []
    run.take(*people)
    asked = run.ask("preview_categories", categories=categories)
    assert asked["categories"][0]["takes"]["born_to"] == 2016
    assert [each["takes"] is None for each in asked["categories"]] == [False, False, True, False]
    run.judge("set_categories", categories=categories)
    assert asked["lacking"] == run.ask("desk")["lacking"] == ["year", "sex"]
    run.take(*people)
    assert (run.ask("desk")["lacking"], run.misfits()) == ([], [[]])
    assert cup_names(run) == [["dziewczęta, rocznik 2016"]]


def test_whoever_entered_with_no_class_and_no_choice_of_category_is_shown_to_the_judge():
    run = School()
    run.player(0, "enter", name="Ola Kot", cups=[0])
    run.judge("set_categories", categories=named(YOUNG, OLD))
    run.player(1, "enter", name="Jan Lis", games=["checkers"])
    run.player(2, "enter", name="Ewa Jeż", cups=[0])
    run.player(3, "enter", name="Iga Sum", cups=[0], group="6a")
    assert run.misfits() == [["none"], ["none"], [], ["none"]]


def test_placing_misfits_leaves_the_games_in_which_they_fit():
    run = School(YOUNG, OLD, cup(YOUNG, "jenga"), cup(OLD, "jenga"))
    run.take(pupil("Ola Kot", "II a"), pupil("Jan Lis", "8b"), pupil("Ewa Jeż", "1c"))
    run.judge("update_entry", entry=0, cups=[0, 1, 2])
    run.judge("edit_entries", entries=[0, 1, 2], place_in=[1, 3], present=True)
    assert (run.column("cups"), run.misfits()) == ([[1, 2], [1, 3], [0, 2]], [[], [], []])
    assert run.column("plain_group") == ["2a", "8b", "1c"]
    assert not run.ask("desk")["last_edit"]["spent"]
    run.judge("draw", cup=1)
    assert run.ask("desk")["last_edit"]["spent"]


def test_a_corrected_year_counts_even_where_the_whole_date_is_stored():
    run = School(cup("rocznik 2016", "jenga"), cup("rocznik 2015", "jenga"))
    run.take(pupil("Ola Kot", born="2016-02-29"))
    run.judge("update_entry", entry=0, year=2015)
    assert (run.column("cups"), run.state.entries[0].born) == ([[1]], "2015-03-01")


def test_a_mask_names_entries_beside_the_list():
    run = School()
    run.take(*(pupil(f"Osoba {n}") for n in range(7)))
    run.judge("edit_entries", entries=[1], mask="23", present=True)
    run.judge("mark_present", entries=[], mask="1", present=False)
    assert [n for n, here in enumerate(run.column("present")) if here] == [1, 5]
    with refused("not_found"):
        run.judge("edit_entries", entries=[], mask="80", remove=True)
