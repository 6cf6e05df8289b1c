"""Every entrant of a finished knockout has a place."""

import pytest

from tests.engine.tournament.cups import CupRun


def ranks(run):
    view = run.view["cups"][0]
    return dict(zip((score["entry"] for score in view["scores"]), view["ranks"], strict=True))


@pytest.mark.parametrize(
    ("players", "below"),
    [(2, []), (4, [4]), (8, [4] * 3 + [7] * 2), (13, [4] * 3 + [7] * 6 + [13])],
)
def test_those_who_go_out_in_one_round_share_the_best_place_left(players, below):
    run = CupRun.drawn(players)
    run.win(0)
    assert players == 2 or ranks(run) == {}
    run.play_out()
    assert sorted(ranks(run).values()) == [1, 2, 3][:players] + below


def test_who_never_played_or_was_disqualified_has_none():
    run = CupRun.drawn(12)
    winner, absent = run.pair(0)
    run.judge("walkover", cup=0, match=0, winner=winner)
    run.play_out()
    assert [entry for entry, rank in ranks(run).items() if rank is None] == [absent]
    fourth = next(entry for entry, rank in ranks(run).items() if rank == 4)
    for entry in (fourth, run.cup.podium[0]):
        run.judge("withdraw", cup=0, entry=entry, disqualify=True)
    assert sorted(filter(None, ranks(run).values())) == [1, 2, 4, 4] + [6] * 5
