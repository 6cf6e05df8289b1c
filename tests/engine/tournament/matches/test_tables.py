"""Games on wooden boards: who starts, the reports, and the referee's timer."""

from contextlib import nullcontext

import pytest

from engine.chance import Chance
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def tables(run, cup=0):
    return {match.table.number: match.id for match in run.matches(cup=cup) if match.table}


def act(run, who, action):
    match = run.matches()[0]
    fields = {"cup": 0, "match": 0, "attempt": match.attempt, "turn": match.table.turn}
    run.world.do(T, who, "referee", action=action, **fields)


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
