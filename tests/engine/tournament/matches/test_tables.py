"""Matches on wooden boards, and who is called where."""

from contextlib import nullcontext, suppress
from random import Random

import pytest

from engine.chance import Chance
from engine.refusal import Refusal
from engine.tournament.matches import calls, touched
from engine.tournament.state import Cup
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def tables(run, cup=0):
    return {match.table.number: match.id for match in run.matches(cup=cup) if match.table}


def act(run, who, action):
    match = run.matches()[0]
    fields = {"cup": 0, "match": 0, "attempt": match.attempt, "turn": match.table.turn}
    run.world.do(T, who, "referee", action=action, **fields)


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


def test_the_first_move_follows_from_the_draws_seed_however_often_the_match_is_called():
    run = CupRun(8, venue="table")
    run.judge("draw", cup=0, phrase="słoń")
    chance = Chance(run.view["record"][0]["lot"]["seed"], "słoń|table")
    for attempt in range(1, 4):
        for match in run.matches("called"):
            assert match.table.first == run.pair(match.id)[chance.below(2, match.id)]
            run.judge("order_replay", cup=0, match=match.id, attempt=attempt)


def test_two_reports_that_agree_are_a_result():
    run = CupRun.drawn(2, venue="table")
    run.report("p0", 0, 0)
    run.report("p0", 0, 0)
    assert run.cup.status == "running"
    with refused("forbidden"):
        run.report("observer", 0, 0)
    run.report("p1", 0, 0)
    assert run.cup.podium == (0, 1)


def test_a_disagreement_goes_to_the_judge_and_one_ruling_stands():
    run = CupRun.drawn(2, venue="table")
    run.report("p0", 0, 0)
    run.report("p1", 0, 1)
    run.world.wait(86_400)
    assert run.cup.status == "running"
    run.report("organiser", 0, 1, reason="mistake")
    with refused("already_decided"):
        run.report("organiser", 0, 0)
    assert (run.cup.podium, run.record()) == ((1, 0), ["draw", "dispute"])


def test_a_tie_at_a_table_is_replayed_with_colours_swapped_and_then_goes_to_a_lot():
    run = CupRun.drawn(2, venue="table")
    first = run.matches()[0].table.first
    run.report("organiser", 0, None)
    with refused("stale"):
        run.judge("report_result", cup=0, match=0, attempt=1, winner=None)
    assert run.matches()[0].table.first == 1 - first
    run.report("organiser", 0, None)
    assert run.matches()[0].how == "lot"


@pytest.mark.parametrize(
    ("a", "b", "firsts"),
    [
        ("2015-03-01", "2015-03-02", {1}),
        ("2015-03-01", 9, {1}),
        (8, 70, {0}),
        ("2015-03-01", 11, {0, 1}),
        (8, None, {0, 1}),
    ],
)
def test_the_youngest_starts_and_equal_or_unknown_ages_go_to_a_lot(a, b, firsts):
    seen = set()
    for seed in range(10):
        run = CupRun(0, seed=seed, games=("jenga",))
        for entry, age in enumerate((a, b)):
            born = age if isinstance(age, str) else None
            run.judge(
                "add_entries", people=[{"name": "P", "cups": [0], "born": born, "present": True}]
            )
            if isinstance(age, int):
                run.judge("update_entry", entry=entry, age=age)
        run.judge("draw", cup=0)
        seen.add(run.matches()[0].table.first)
        assert run.matches()[0].table.youngest == (len(firsts) == 1)
    assert seen == firsts


def test_the_referee_runs_190_seconds_and_the_judge_confirms_the_loss():
    run = CupRun.drawn(2, games=("jenga",))
    act(run, "p0", "start")
    run.world.wait(170)
    act(run, "p0", "stop")
    run.world.wait(100)
    act(run, "p1", "next")
    table = run.view["cups"][0]["matches"][0]["table"]
    assert (table["turn"], table["timer"]) == (2, {"allowed": 190_000, "warning": 10_000})
    run.world.wait(189.9)
    assert not run.matches()[0].table.overtime
    run.world.wait(0.1)
    assert run.matches()[0].table.overtime
    with refused("too_late"):
        act(run, "p0", "next")
    run.world.wait(3600)
    assert run.cup.status == "running"
    act(run, "organiser", "start")
    assert run.matches()[0].deadline == run.world.now + 190_000


def test_whoever_is_moving_loses_when_the_tower_falls():
    for speaker in ("referee", "loser", "winner"):
        run = CupRun.drawn(2, games=("jenga",))
        run.world.do(T, "phone", "accept_invitation", code=run.ask("desk")["referee_code"])
        winner = run.matches()[0].table.first
        act(run, "phone", "start")
        act(run, "phone", "next")
        act(
            run,
            {"referee": "phone", "loser": f"p{1 - winner}", "winner": f"p{winner}"}[speaker],
            "fell",
        )
        # Nobody wins on their own word.
        assert run.cup.podium == (() if speaker == "winner" else (winner, 1 - winner))
    run.judge("dismiss_referees")
    with refused("forbidden"):
        act(run, "phone", "fell")


def test_a_break_stops_the_referees_clock():
    run = CupRun.drawn(2, games=("jenga",))
    act(run, "p0", "start")
    run.world.wait(100)
    run.judge("set_break", cup=0, on_break=True)
    run.world.wait(1000)
    run.judge("set_break", cup=0, on_break=False)
    act(run, "p0", "start")
    assert run.matches()[0].deadline == run.world.now + 90_000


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


@pytest.mark.parametrize(
    ("people", "games", "venue", "table_count"),
    [
        (24, ("checkers",), "online", 4),
        (60, ("jenga",), "table", 4),
        (20, ("checkers", "chinczyk"), "online", 4),
        (60, ("checkers", "chinczyk", "jenga"), "online", 6),
        (60, ("checkers", "chinczyk", "jenga"), "table", 4),
        (12, ("checkers", "chinczyk", "jenga"), "table", 2),
    ],
)
def test_the_estimate_is_within_a_third_of_a_simulated_day(people, games, venue, table_count):
    """Every game takes its typical time, and is won at random."""
    run = CupRun(people, audit=False, games=games, venue=venue, ready_seconds=None)
    run.judge("configure", tables=dict.fromkeys(games, table_count))
    estimate = run.ask("desk")["ends_at"] - run.world.wall
    for cup in range(len(games)):
        run.judge("draw", cup=cup)
    while ends := [
        (match.called_at + cup.game.typical_minutes * 60_000, cup.id, match.id)
        for cup in run.state.cups
        for match in run.matches(cup=cup.id)
        if match.live
    ]:
        run.world.now, cup, match = min(ends)
        run.win(match, cup=cup)
    assert estimate == pytest.approx(run.world.now, rel=1 / 3)
    assert run.ask("desk")["ends_at"] is None


def test_a_pair_that_has_been_seated_for_two_minutes_is_not_broken_up():
    run = CupRun.drawn(6, venue="table")
    seated = [match.table for match in run.matches("called")]
    run.judge("update_entry", entry=run.pair(2)[0], marks={"no_phone": True})
    run.world.wait(120)
    assert [match.table for match in run.matches("playing")] == seated
    with refused("nothing_to_move"):
        run.judge("redraw", cup=0, round=1)
    with refused("no_late_place"):
        run.judge("late_entry", cup=0, name="Late")
    run.judge("walkover", cup=0, match=0, winner=None)
    assert run.matches()[0].games == ()


def test_a_referees_phone_has_no_say_in_other_games_or_in_its_owners_match():
    for game in ("checkers", "jenga"):
        run = CupRun.drawn(2, games=(game,), venue="table")
        second = f"p{1 - run.matches()[0].table.first}"
        run.world.do(T, second, "accept_invitation", code=run.ask("desk")["referee_code"])
        act(run, second, "start")
        with refused("not_offered_here") if game == "checkers" else nullcontext():
            act(run, second, "fell")
        assert run.cup.status == "running"


def test_a_player_cannot_wipe_out_a_dispute():
    run = CupRun.drawn(2, games=("jenga",))
    act(run, "p0", "start")
    for entry in (0, 1):
        run.report(f"p{entry}", 0, entry)
    with refused("result_reported"):
        act(run, "p0", "next")


def test_a_drawn_cup_moves_to_tables_but_keeps_its_rules():
    run = CupRun.drawn(6)
    run.start(0)
    setup = {"rules": {"game": "checkers"}, "judged": False, "venue": "table"}
    run.judge("set_up_cup", cup=0, setup=setup)
    assert tables(run) == {1: 1, 2: 2}
    with refused("already_drawn"):
        run.judge("set_up_cup", cup=0, setup={"rules": {"game": "checkers", "moves": "english"}})
