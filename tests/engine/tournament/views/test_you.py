"""What a player is told of their own cups."""

from tests.engine.tournament.cups import CupRun, T


def to_play(run, entry):
    return run.world.you(T, f"p{entry}")["own"]["to_play"]


def test_a_loser_has_nothing_to_play_until_a_correction():
    run = CupRun(6, games=("checkers", "chinczyk"))
    assert to_play(run, 0) == [0, 1]
    run.judge("draw", cup=0)
    winner, loser = run.pair(0)
    run.win(0, winner)
    assert (to_play(run, winner), to_play(run, loser)) == ([0, 1], [1])
    run.correct(0, loser)
    assert (to_play(run, winner), to_play(run, loser)) == ([1], [0, 1])
    run.judge("withdraw", cup=0, entry=loser)
    assert to_play(run, loser) == [1]


def test_a_finalist_plays_on_after_a_loss_and_again_if_the_final_is_repeated():
    run = CupRun.drawn(3, judged=True)
    run.judge("start_round", cup=0, round=1)
    first = run.matches("called")[0].id
    winner, loser = run.pair(first)
    run.win(first, winner)
    assert to_play(run, loser) == [0]
    run.correct(first, None)
    run.circle()
    assert [to_play(run, entry) for entry in range(3)] == [[], [], []]
    run.judge("break_tie", cup=0, by="replay")
    assert [to_play(run, entry) for entry in range(3)] == [[0], [0], [0]]


def test_a_phone_hears_that_somebody_whom_it_has_set_aside_is_out():
    run = CupRun(6, games=("checkers", "chinczyk"))
    run.judge("draw", cup=0)
    ready, absent = run.pair(0)
    run.player(absent, "enter", name="Iga Lis", another=True)
    run.world.do(run.room(0), f"p{ready}", "ready")
    run.world.wait(301)
    [kept] = run.world.you(T, f"p{absent}")["others"]
    assert kept["own"]["to_play"] == [1]
