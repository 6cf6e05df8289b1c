"""Which match is called, when, and to which table."""

from contextlib import suppress
from random import Random

import pytest

from engine.refusal import Refusal
from engine.tournament.matches import calls, touched
from engine.tournament.state import Cup
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def tables(run, cup=0):
    return {match.table.number: match.id for match in run.matches(cup=cup) if match.table}


def test_with_a_judge_each_round_waits_for_the_start():
    run = CupRun.drawn(7, judged=True)
    assert not run.matches("called")
    with refused("stale"):
        run.judge("start_round", cup=0, round=1)
    run.judge("start_round", cup=0, round=0)
    run.win(0)
    assert not run.matches("called")
    run.judge("start_round", cup=0, round=1)
    assert len(run.matches("called")) == 3
    run.judge("set_pace", cup=0, waits_for_judge=False)
    run.play_out()
    assert all(match.status == "finished" for match in run.matches())


def test_without_a_judge_a_match_is_called_as_soon_as_its_players_are_known():
    run = CupRun.drawn(7)
    assert [match.id for match in run.matches("called")] == [0, 2, 3]
    winner = run.win(0)
    assert run.world.you(T, f"p{winner}")["room"] == run.room(1)


def test_nobody_is_called_to_two_matches_at_once():
    run = CupRun.drawn(9, games=("checkers", "chinczyk", "checkers"))
    while live := [(m.id, cup) for cup in range(3) for m in run.matches("called", cup)]:
        players = [entry for match in live for entry in run.pair(*match)]
        assert len(players) == len(set(players))
        match, cup = run.world.random.choice(live)
        run.win(match, cup=cup)
    assert [len(cup.podium) for cup in run.state.cups] == [3, 3, 3]


def test_matches_are_called_to_free_tables_which_categories_share():
    run = CupRun(0, games=("jenga", "jenga"))
    run.judge("configure", tables={"jenga": 2})
    run.judge(
        "add_entries",
        people=[{"name": f"P{n}", "cups": [n % 2], "present": True} for n in range(12)],
    )
    run.judge("draw", cup=0)
    run.judge("draw", cup=1)
    assert (tables(run), tables(run, 1)) == ({1: 0, 2: 1}, {})
    run.win(0)
    assert tables(run) == {1: 2, 2: 1}
    run.judge("configure", tables={"jenga": 3})
    assert tables(run, 1) == {3: 0}


def test_the_match_that_holds_up_the_most_is_called_first():
    run = CupRun(13, games=("checkers",), venue="table")
    run.judge("configure", tables={"checkers": 1})
    run.judge("draw", cup=0)
    rounds = []
    while called := run.matches("called"):
        rounds.append(called[0].round)
        run.win(called[0].id)
    assert rounds == sorted(rounds)
    assert run.cup.status == "finished"


def restless_day(seed):
    """Every call of a day with ties, marks, late entries and corrections, in three cups."""
    random = Random(seed)
    games = ("checkers", "checkers", "jenga")
    run = CupRun(0, seed, audit=False, games=games, venue="table", judged=seed % 3 == 0)
    people = [{"name": "P", "cups": random.sample(range(3), 2), "present": True} for _ in range(26)]
    run.judge("add_entries", people=people)
    run.judge("configure", tables={"checkers": random.randint(1, 3), "jenga": 2})
    for cup in range(3):
        run.judge("draw", cup=cup)
    for _ in range(120):
        cup, luck = random.choice(run.state.cups), random.random()
        live = [match for match in run.matches(cup=cup.id) if match.table]
        with suppress(Refusal):
            if luck < 0.2:
                marks = random.choice([{}, {"table": random.randint(1, 3)}, {"on_break": True}])
                run.judge("update_entry", entry=random.randrange(26), marks=marks)
            elif luck < 0.24:
                run.judge("late_entry", cup=cup.id, name="Late")
            elif luck < 0.28 and (done := run.matches("finished", cup.id)):
                match = random.choice(done).id
                run.correct(match, random.choice(run.pair(match, cup.id)), cup.id)
            elif live:
                match = random.choice(live).id
                run.report(
                    "organiser", match, random.choice([None, *run.pair(match, cup.id)]), cup.id
                )
            elif cup.next_round is not None:
                run.judge("start_round", cup=cup.id, round=cup.next_round)
        yield dict(run.state.tables_in_use.items())


@pytest.mark.parametrize("seed", range(12))
def test_the_waiting_list_calls_the_same_matches_as_a_search_of_them_all(seed, monkeypatch):
    by_list = list(restless_day(seed))
    monkeypatch.setattr(touched, "_touched_ids", lambda *_: None)
    monkeypatch.setattr(calls, "_games_with_a_freed_table", lambda _: set())
    assert by_list == list(restless_day(seed))


def test_a_result_looks_at_as_many_matches_in_a_large_cup_as_in_a_small_one(monkeypatch):
    runs, looks = [CupRun.drawn(n, audit=False, venue="table") for n in (24, 384)], []
    players = Cup.players
    monkeypatch.setattr(Cup, "players", lambda *both: looks.append(run) or players(*both))
    for run in runs:
        run.win(0)
    assert looks.count(runs[0]) == looks.count(runs[1]) > 0


def test_a_single_match_moves_to_a_table_and_back():
    run = CupRun.drawn(6)
    room = run.room(0)
    run.judge("set_venue", cup=0, match=0, venue="table")
    assert (tables(run), run.world.view(room)["phase"]) == ({1: 0}, "cancelled")
    run.judge("redraw", cup=0, round=1)
    run.judge("set_venue", cup=0, match=0, venue="online")
    run.start(0)
    with refused("already_started"):
        run.judge("set_venue", cup=0, match=0, venue="table")


def test_marks_decide_where_when_and_how_long():
    run = CupRun.drawn(2)

    def mark(**marks):
        run.judge("update_entry", entry=0, marks=marks)
        return run.matches()[0]

    assert mark(no_phone=True).table.number == 1
    assert mark(no_phone=True, table=3).table.number == 3
    assert mark(on_break=True).status == "pending"
    assert mark(more_time=True).in_room
    assert run.world.view(run.room(0))["deadline"] == 600_000
    assert run.world.view(run.start(0))["clocks"] == [1_200_000, 1_200_000]

    run = CupRun.drawn(2, venue="table")
    assert mark(remote=True).in_room


def test_a_drawn_cup_moves_to_tables_but_keeps_its_rules():
    run = CupRun.drawn(6)
    run.start(0)
    setup = {"rules": {"game": "checkers"}, "judged": False, "venue": "table"}
    run.judge("set_up_cup", cup=0, setup=setup)
    assert tables(run) == {1: 1, 2: 2}
    with refused("already_drawn"):
        run.judge("set_up_cup", cup=0, setup={"rules": {"game": "checkers", "moves": "english"}})
