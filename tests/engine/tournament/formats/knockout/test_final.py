"""The last three, their standings and the podium."""

from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def test_most_wins_decide_the_final():
    run = CupRun.drawn(3)
    while called := run.matches("called"):
        run.win(called[0].id, max(run.pair(called[0].id)))
    assert run.cup.podium == (2, 1, 0)


def test_the_judge_is_asked_at_every_tied_final():
    run = CupRun.drawn(3, judged=True)
    run.judge("start_round", cup=0, round=1)
    with refused("not_tied"):
        run.judge("break_tie", cup=0, by="lot")
    for by in ("replay", "replay", "lot"):
        run.circle()
        assert (run.cup.status, run.cup.podium) == ("tied", ())
        run.judge("break_tie", cup=0, by=by)
    assert list(run.cup.podium) == run.view["record"][-1]["lot"]["order"]


def test_without_a_judge_a_tied_final_is_replayed_once_and_never_goes_by_list_order():
    champions = set()
    for seed in range(12):
        run = CupRun.drawn(3, seed=seed)
        run.circle()
        run.circle()
        assert run.record() == ["draw", "final_replay", "final_lot"]
        champions.add(run.view["record"][0]["lot"]["order"].index(run.cup.podium[0]))
    assert champions == {0, 1, 2}


def test_a_finalist_who_withdraws_keeps_the_third_place():
    run = CupRun.drawn(6)
    leaver, *_ = [run.win(match) for match in range(3)]
    run.player(leaver, "withdraw", cup=0, entry=leaver)
    run.play_out()
    assert run.cup.podium[2] == leaver


def standings(run):
    return [(row["entry"], row["rank"], row["points"]) for row in run.view["cups"][0]["standings"]]


def test_the_standings_follow_the_finalists_from_their_arrival_to_the_podium():
    run = CupRun.drawn(6)
    assert standings(run) == []
    a = run.win(0)
    assert standings(run) == [(a, None, 0)]
    b, c = run.win(1), run.win(2)
    run.win(3, b)
    assert standings(run) == [(b, None, 1), (a, None, 0), (c, None, 0)]
    run.win(4, c)
    run.win(5, c)
    assert standings(run) == [(c, 1, 2), (b, 2, 1), (a, 3, 0)]
    run.judge("withdraw", cup=0, entry=c, disqualify=True)
    assert standings(run) == [(b, 1, 1), (a, 2, 0), (c, None, 2)]


def test_a_final_that_is_played_again_starts_from_no_points():
    run = CupRun.drawn(3)
    run.circle()
    assert [row[1:] for row in standings(run)] == [(None, 0)] * 3


def test_a_finalist_who_never_comes_gets_no_rank():
    run = CupRun.drawn(3)
    while called := run.matches("called"):
        pair = run.pair(called[0].id)
        if 0 in pair:
            run.judge("walkover", cup=0, match=called[0].id, winner=sum(pair))
        else:
            run.win(called[0].id, 2)
    assert run.cup.podium == (2, 1)


def test_undoing_the_undoing_of_a_replay_brings_the_replay_back():
    run = CupRun.drawn(3, judged=True)
    run.judge("start_round", cup=0, round=1)
    run.circle()
    run.judge("break_tie", cup=0, by="replay")
    run.undo()
    run.undo()
    assert (run.cup.status, len(run.matches())) == ("running", 6)


def test_undoing_a_result_of_a_tied_final_drops_its_replay():
    run = CupRun.drawn(3)
    run.circle()
    run.play_out()
    voids = run.ask("preview_undo_result", cup=0, match=0)["voids"]
    run.judge("undo_result", cup=0, match=0, voids=voids)
    assert (run.cup.status, run.cup.podium, len(run.matches())) == ("running", (), 3)
    assert voids == [3, 4, 5]
