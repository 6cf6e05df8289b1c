"""Tables that are numbered through all games."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.refusal import Refusal
from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused

GAMES = ("checkers", "jenga")


def hall(players=16, games=GAMES, seed=0, audit=True, **settings):
    """Entry n plays game n, counting round."""
    run = CupRun(0, seed, audit, games=games, venue="table")
    run.judge("configure", **{"tables": dict.fromkeys(games, 2)} | settings)
    people = [{"name": "P", "cups": [n % len(games)], "present": True} for n in range(players)]
    run.judge("add_entries", people=people)
    return run


def draw(run):
    for cup in run.state.cups:
        run.judge("draw", cup=cup.id)


def seated(run):
    """The numbers that watchers see, by cup, match and attempt."""
    return {
        (cup["id"], match["id"], match["attempt"]): match["table"]["number"]
        for cup in run.view["cups"]
        for match in cup["matches"]
        if match["table"]
    }


def numbers(run, cup):
    return sorted(number for where, number in seated(run).items() if where[0] == cup)


def finish(run, cup, number):
    (match,) = (where[1] for where, n in seated(run).items() if (where[0], n) == (cup, number))
    run.win(match, cup=cup)


@pytest.mark.parametrize(("settings", "jenga"), [({}, [1, 2]), ({"distinct_tables": True}, [3, 4])])
def test_games_share_numbers_unless_asked_not_to(settings, jenga):
    draw(run := hall(**settings))
    assert run.view["table_numbers"] == {"checkers": [1, 2], "jenga": jenga}
    assert (numbers(run, 0), numbers(run, 1)) == ([1, 2], jenga)


def test_games_at_tables_come_first_and_numbers_close_up_only_before_the_draw():
    run = hall(24, distinct_tables=True)
    run.judge("set_up_cup", cup=0, setup={"rules": {"game": "checkers"}, "venue": "online"})
    run.judge("configure", tables={"jenga": 3})
    assert run.view["table_numbers"] == {"jenga": [1, 2, 3], "checkers": [4, 5]}
    draw(run)
    run.judge("configure", tables={"jenga": 4})
    run.judge("set_up_cup", setup={"rules": {"game": "chinczyk"}})
    expected = {"jenga": [1, 2, 3, 6], "checkers": [4, 5], "chinczyk": [7, 8, 9, 10]}
    assert (run.view["table_numbers"], numbers(run, 1)) == (expected, [1, 2, 3, 6])
    with refused("too_many"):
        run.judge("configure", tables={"jenga": 495})


def test_switching_in_play_renumbers_each_table_as_it_falls_free():
    draw(run := hall(tables={"checkers": 1, "jenga": 2}))
    before = seated(run)
    run.judge("configure", distinct_tables=True)
    assert seated(run) == before
    finish(run, 0, 1)
    assert numbers(run, 0) == []  # Jenga still shows a 1
    finish(run, 1, 1)
    assert (numbers(run, 0), numbers(run, 1)) == ([1], [2])  # its first table is to be a second 2
    finish(run, 1, 2)
    assert numbers(run, 1) == [2, 3]


def test_a_fixed_table_follows_its_new_number_and_another_game_comes_to_it():
    run = hall(4)
    run.judge("update_entry", entry=1, marks={"table": 2})
    run.judge("configure", distinct_tables=True)
    assert run.state.entries[1].marks.table == 4
    run.judge("update_entry", entry=0, marks={"table": 4})
    draw(run)
    assert (numbers(run, 0), numbers(run, 1)) == ([4], [])
    finish(run, 0, 4)
    assert numbers(run, 1) == [4]


def test_an_undone_result_takes_its_number_back_from_another_game():
    run = hall(4, distinct_tables=True)
    for entry in (0, 1):
        run.judge("update_entry", entry=entry, marks={"table": 1})
    draw(run)
    finish(run, 0, 1)
    run.judge("undo_result", cup=0, match=0)
    assert (numbers(run, 0), numbers(run, 1)) == ([1], [])


@pytest.mark.parametrize("seed", range(8))
def test_no_change_in_play_renumbers_a_game_or_seats_two_matches_together(seed):
    random, games = Random(seed), ("checkers", "jenga", "chinczyk")
    run = hall(27, games, seed, audit=False, distinct_tables=seed % 2 == 0)
    for entry in random.sample(range(27), 3):
        run.judge("update_entry", entry=entry, marks={"table": random.randint(1, 6)})
    draw(run)
    after = seated(run)
    while before := after:
        luck, (cup, match, _) = random.random(), random.choice(list(before))
        if luck < 0.15:
            run.judge("configure", distinct_tables=not run.view["distinct_tables"])
        elif luck < 0.4:
            run.judge("configure", tables={random.choice(games): random.randint(1, 4)})
        else:
            run.win(match, cup=cup)
            if luck < 0.5:
                with suppress(Refusal):
                    run.judge("undo_result", cup=cup, match=match)
        after, view = seated(run), run.view
        assert all(after[key] == before[key] for key in before.keys() & after.keys())
        assert luck >= 0.4 or before.keys() <= after.keys()
        assert len({(where[0], number) for where, number in after.items()}) == len(after)
        assert len(run.state.tables_in_use) == len(after)
        if view["distinct_tables"]:
            assert len(set().union(*view["table_numbers"].values())) == sum(view["tables"].values())
            shown = Counter(after.values())
            assert all(shown[after[key]] == 1 for key in after.keys() - before.keys())
    assert {cup.status for cup in run.state.cups} <= {"finished", "tied"}


def test_an_extra_game_keeps_its_number_until_a_match_is_called_to_it():
    run = hall(4, distinct_tables=True)
    run.judge("set_up_cup", cup=1, setup={"rules": {"game": "jenga"}, "playing_on": True})
    run.judge("add_entries", people=[{"name": "X", "cups": [], "present": True}] * 2)
    draw(run)
    for entry in (4, 5):
        run.judge("ask_to_play", entry=entry)

    def extra():
        return [game["table"] for game in run.view["playing_on"]["games"]]

    assert extra() == [4]
    run.judge("configure", tables={"checkers": 3, "jenga": 1})
    assert (extra(), run.view["table_numbers"]["checkers"]) == ([4], [1, 2, 4])
    run.judge("update_entry", entry=0, marks={"table": 4})
    assert (extra(), numbers(run, 0)) == ([], [4])
