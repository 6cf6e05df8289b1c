"""No-shows, lost connections and walkovers."""

from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def test_without_a_judge_a_no_show_is_a_walkover():
    run = CupRun.drawn(2)
    run.world.do(run.room(0), "p1", "ready")
    run.world.wait(299)
    assert run.cup.status == "running"
    run.world.wait(1)
    assert (run.matches()[0].how, run.cup.podium) == ("walkover", (1, 0))


def test_a_no_show_is_reported_to_the_judge_who_may_wait_or_rule():
    run = CupRun.drawn(6, judged=True)
    run.judge("start_round", cup=0, round=1)
    present, late = run.pair(0)
    run.world.do(run.room(0), f"p{present}", "ready")
    run.world.wait(300)
    assert [len(match.attention.missing) for match in run.matches("called")] == [1, 2, 2]
    assert run.matches()[0].attention.missing == (late,)
    run.start(1)
    assert run.matches()[1].attention.missing == ()
    run.judge("walkover", cup=0, match=0, winner=present)
    assert run.world.view(run.room(0))["phase"] == "over"
    with refused("already_decided"):
        run.judge("walkover", cup=0, match=0, winner=late)


def test_the_judge_hears_of_a_lost_connection_after_a_minute():
    run = CupRun.drawn(2, judged=True)
    run.judge("start_round", cup=0, round=1)
    run.start(0)
    run.world.absent = {"p1"}
    run.world.wait(59)
    assert run.matches()[0].attention.missing == ()
    run.world.wait(7)
    assert (run.matches()[0].status, run.matches()[0].attention.missing) == ("playing", (1,))
    run.world.absent = set()
    run.world.wait(5)
    assert run.matches()[0].attention.missing == ()


def test_when_both_are_absent_the_next_opponent_walks_over():
    run = CupRun.drawn(7)
    absent, (waiting,) = run.pair(0), run.pair(1)
    run.start(2), run.start(3)
    run.world.wait(300)
    assert (run.matches()[1].winner, run.matches()[1].how) == (waiting, "walkover")
    run.play_out()
    assert len(run.cup.podium) == 3
    assert not set(absent) & set(run.cup.podium)


def test_a_cup_to_which_nobody_comes_still_ends():
    run = CupRun.drawn(11)
    run.world.wait(3600)
    assert run.cup.status == "finished"


def test_the_view_names_each_kind_of_outcome():
    run = CupRun.drawn(12)
    played, present = run.win(0), run.pair(1)[0]
    run.judge("walkover", cup=0, match=1, winner=present)
    run.judge("walkover", cup=0, match=2, winner=None)
    assert [match["outcome"] for match in run.view["cups"][0]["matches"][:4]] == [
        {"type": "won", "winner": played, "how": "played"},
        {"type": "walked_over", "winner": present},
        {"type": "double_walkover"},
        None,
    ]
