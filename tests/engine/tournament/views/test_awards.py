from datetime import UTC, datetime

from tests.engine.tournament.people.school import School, cup, pupil

GROUPS = ["4a", "5b", "6c", "IV A", "5b", "5b", *["6c"] * 6]


def played(run, cup=0):
    """The lower entry wins every match."""
    run.judge("mark_present", present=True)
    run.judge("draw", cup=cup)
    while called := run.matches("called", cup):
        run.win(called[0].id, min(run.pair(called[0].id, cup)), cup)


def school(*cups, **settings):
    run = School(*cups)
    run.judge("configure", **settings)
    details = [{"sex": "fm"[n % 2], "school": f"SP {n % 2}"} for n in range(len(GROUPS))]
    run.take(*(pupil(f"Uczeń {n}", group, details=details[n]) for n, group in enumerate(GROUPS)))
    return run


def league(game="checkers"):
    return cup(game=game, format="round_robin", venue="table", judged=False)


def podiums(run):
    return {
        each["name"]: [(place["entry"], place["rank"]) for place in each["places"]]
        for each in run.view["awards"]["podiums"]
    }


def teams(run):
    return [
        (team["name"], team["rank"], team["points"], [each["entry"] for each in team["members"]])
        for team in run.view["awards"]["teams"]
    ]


def test_the_champion_is_on_their_categorys_podium_too_and_a_correction_changes_both():
    names = ("dziewczęta", "klasy 4-5", "klasy 1-3", "klasy 4-8")
    run = school(league(), podiums=[{"name": name} for name in names])
    assert podiums(run) == {}
    played(run)
    assert podiums(run) == {
        "dziewczęta": [(0, 1), (2, 2), (4, 3)],
        "klasy 4-5": [(0, 1), (1, 2), (3, 3)],
    }
    run.correct(next(m.id for m in run.matches() if set(run.pair(m.id)) == {0, 1}), 1)
    assert (run.cup.podium[0], podiums(run)["klasy 4-5"][:2]) == (1, [(1, 1), (0, 2)])
    run.judge("update_entry", entry=1, group="6c")
    assert podiums(run)["klasy 4-5"][0] == (0, 1)


def test_podiums_up_to_an_age_take_each_child_once():
    run = School(league())
    names = ("do lat 13", "do lat 10", "dziewczęta U16")
    run.judge("configure", podiums=[{"name": name} for name in names], teams={"by": "school"})
    year = datetime.fromtimestamp(run.state.created / 1000, UTC).year
    ages = enumerate((10, 11, 13, 14, 17))
    run.take(*(pupil(f"Uczeń {n}", "4a", year=year - age, details={"sex": "f"}) for n, age in ages))
    played(run)
    assert podiums(run) == {
        "do lat 13": [(1, 1), (2, 2)],
        "do lat 10": [(0, 1)],
        "dziewczęta U16": [(0, 1), (1, 2), (2, 3)],
    }


def test_those_who_share_a_place_in_a_knockout_share_it_in_their_category():
    run = school(cup(venue="table", judged=False), podiums=[{"name": "Goście"}])
    played(run)
    view = run.view["cups"][0]
    ranks = {
        score["entry"]: rank for score, rank in zip(view["scores"], view["ranks"], strict=True)
    }
    guests = [*[entry for entry in ranks if ranks[entry] == 4][:2], max(ranks, key=ranks.get)]
    for entry in guests:
        run.judge("update_entry", entry=entry, details={"category": "goscie"})
    assert podiums(run) == {"Goście": list(zip(guests, (1, 1, 3), strict=True))}


def test_the_best_three_of_classes_of_two_three_and_seven_count_in_each_cup():
    run = school(league(), league("chinczyk"), teams={"by": "group"})
    played(run)
    assert teams(run) == [
        ("4a", 1, 10 + 5, [0, 3]),
        ("5b", 2, 8 + 4 + 3, [1, 4, 5]),
        ("6c", 3, 6 + 2 + 1, [2, 6, 7]),
    ]
    played(run, 1)
    run.judge("configure", teams={"by": "group", "best": 7})
    assert [team[2] for team in teams(run)] == [30, 30, 2 * (6 + 2 + 1 + 4)]


def test_a_school_is_stored_only_for_a_table_of_schools():
    run = school(league())
    run.judge("configure", teams={"by": "school", "best": 1})
    assert run.ask("desk")["lacking"] == ["school"]
    run = school(league(), teams={"by": "school", "best": 1})
    played(run)
    assert teams(run) == [("SP 0", 1, 10, [0]), ("SP 1", 2, 8, [1])]


def test_the_desk_says_who_would_miss_an_award_for_a_blank_cell():
    run = School(league())
    names = ("klasy 1-3, dziewczęta", "klasy 1-3, chłopcy", "Goście")
    run.judge("configure", podiums=[{"name": name} for name in names], teams={"by": "school"})
    run.take(
        pupil("Ala", "2a", details={"sex": "f", "school": "SP 1"}),
        pupil("Bartek", "2a", details={"school": "SP 1"}),
        pupil("Celina", None, details={"sex": "f"}),
        pupil("Darek", "7b", details={"school": "SP 1"}),  # too old for either podium
        pupil("Ewa", None, details={"category": "goście", "school": "SP 1"}),
    )
    assert run.column("lacking") == [[], ["sex"], ["group", "school"], [], []]
    run.judge("update_entry", entry=1, details={"sex": "m", "school": "SP 1"})
    run.judge("configure", teams={"by": "group"})
    assert run.column("lacking") == [[], [], ["group"], [], ["group"]]
