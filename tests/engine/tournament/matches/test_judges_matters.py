"""At a table, a time-out and a dispute stay with the judge, and a tap can be undone."""

import pytest

from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


@pytest.fixture
def run():
    run = CupRun.drawn(2, games=("jenga",))
    run.world.do(T, "phone", "accept_invitation", code=run.state.referee_code)
    tap(run, "phone", "start")
    return run


def table(run):
    return run.view["cups"][0]["matches"][0]["table"]


def tap(run, who, action, **fields):
    (match,) = run.matches()
    where = {"attempt": match.attempt, "turn": match.table.turn if match.table else 0}
    run.world.do(T, who, "referee", cup=0, match=0, action=action, **where, **fields)


def dispute(run):
    for entry in (0, 1):
        run.report(f"p{entry}", 0, entry)


@pytest.mark.parametrize(
    ("trouble", "code"), [(dispute, "result_reported"), (lambda r: r.world.wait(190), "too_late")]
)
def test_nobody_but_the_judge_clears_it(run, trouble, code):
    trouble(run)
    before = table(run)
    for who in ("phone", "p0", "p1"):
        for action in ("start", "stop", "next", "fell", "undo"):
            with refused(code):
                tap(run, who, action)
    with refused(code):
        run.report("p0", 0, 1)
    assert table(run) == before
    tap(run, "organiser", "start")
    assert (table(run)["overtime"], table(run)["claims"]) == (False, [])
    assert run.record() == ["draw", "play_on"]
    run.undo()
    assert (table(run)["overtime"], table(run)["claims"]) == (before["overtime"], before["claims"])


def test_each_decision_of_the_judge_is_on_the_record(run):
    late = table(run)["mover"]
    run.report("organiser", 0, late)
    run.undo()
    tap(run, "phone", "start")
    run.world.wait(190)
    run.report("organiser", 0, 1 - late)
    assert run.record() == ["draw", "result", "undo", "time_out"]


def test_a_tap_that_arrives_too_late_is_shown_to_the_judge(run):
    run.world.wait(200)
    tap(run, "phone", "next", left=4_000)
    assert (table(run)["overtime"], table(run)["turn"], table(run)["late_tap"]) == (True, 1, 4_000)


def test_a_judges_word_on_their_own_match_is_only_a_report(run):
    run.judge("invite_judge", game="jenga", name="Basia")
    run.player(0, "accept_invitation", code=run.state.judges["jenga"].code)
    run.report("p0", 0, 0)
    assert table(run)["claims"] == [{"by": 0, "winner": 0}]
    with refused("forbidden"):
        run.player(0, "award", cup=0, match=0, winner=0)
    run.report("p1", 0, 0)
    assert run.cup.podium == (0, 1)


def test_the_last_tap_is_undone_once(run):
    run.world.wait(30)
    tap(run, "phone", "next")
    tap(run, "phone", "undo")
    assert (table(run)["turn"], table(run)["left"], table(run)["can_undo"]) == (1, 160_000, False)
    with refused("cannot_undo"):
        tap(run, "phone", "undo")


def test_a_player_takes_back_their_own_report(run):
    run.report("p0", 0, 1)
    with refused("result_reported"):
        tap(run, "p1", "undo")
    tap(run, "p0", "undo")
    assert (table(run)["claims"], table(run)["deadline"]) == ([], 190_000)


def test_whoever_tapped_the_fall_has_a_minute_to_take_it_back(run):
    tap(run, "phone", "next")
    tap(run, "phone", "fell")
    with refused("cannot_undo"):
        tap(run, f"p{run.cup.podium[1]}", "undo")
    tap(run, "phone", "undo")
    assert (run.cup.podium, table(run)["turn"]) == ((), 2)
    assert run.view["record"][-1]["signature"]["role"] == "referee"
    tap(run, "phone", "fell")
    run.world.wait(61)
    with refused("cannot_undo"):
        tap(run, "phone", "undo")


def test_the_time_to_sit_down_waits_for_the_end_of_a_break():
    run = CupRun.drawn(2, venue="table")
    run.judge("set_break", cup=0, on_break=True)
    run.world.wait(600)
    run.judge("set_break", cup=0, on_break=False)
    run.world.wait(119)
    assert run.matches()[0].status == "called"
    run.world.wait(1)
    assert run.matches()[0].status == "playing"


def test_a_game_after_a_tie_stays_at_its_table():
    run = CupRun.drawn(6, venue="table")
    run.win(0)
    run.report("organiser", 2, None)
    assert run.matches()[2].table.number == 3
