"""Places I-III are never shared."""

import pytest

from tests.engine.tournament.formats.league.leagues import LeagueRun, all_tied
from tests.engine.world import refused


def ranks(run):
    return [run.row(entry)["rank"] for entry in sorted(run.cup.entrants)]


def level_at_the_top(**options):
    """0 and 1 tie with each other, and beat the rest."""
    run = LeagueRun.drawn(5, format="round_robin", **options)
    run.play_out(lambda pair: None if set(pair) == {0, 1} else min(pair))
    return run


def test_two_who_are_level_on_everything_are_ordered_by_lot_and_never_by_the_list():
    champions = set()
    for seed in range(6):
        run = level_at_the_top(seed=seed, audit=False)
        order = run.view["record"][-1]["lot"]["order"]
        assert (
            [row["entry"] for row in run.cup_view["standings"]] == [*order, 2] == [*run.cup.podium]
        )
        assert [run.row(entry)["rank"] for entry in (*order, 2)] == [1, 2, 3]
        champions.add(order[0])
    assert champions == {0, 1}


def test_equals_below_the_podium_share_a_place():
    run = LeagueRun.drawn(6, format="round_robin")
    run.play_out(lambda pair: None if min(pair) > 1 and max(pair) < 5 else min(pair))
    assert (ranks(run)[:2], sorted(ranks(run)[2:5]), ranks(run)[5]) == ([1, 2], [3, 4, 4], 6)


@pytest.mark.parametrize("by", ["replay", "lot"])
def test_the_judge_chooses_and_a_correction_elsewhere_leaves_that_as_it_was(by):
    run = level_at_the_top(judged=True)
    view = run.cup_view
    assert (view["status"], sorted(*view["ties"]), view["can_play_off"]) == ("tied", [0, 1], True)
    run.judge("break_tie", cup=0, by=by)
    run.undo()
    assert run.cup_view == view | {"commitment": run.cup_view["commitment"]}
    run.judge("break_tie", cup=0, by=by)
    if by == "replay":
        run.play_round(all_tied)
        assert run.matches("called")[0].stage == "play_off"
        run.play_round(max)
        assert run.cup.podium == (1, 0, 2)
    podium, lines = run.cup.podium, len(run.record())
    (lowest,) = (match.id for match in run.matches() if set(run.pair(match.id)) == {3, 4})
    assert run.correct(lowest, 4) == []
    assert (run.cup.podium, run.record()[lines:]) == (podium, ["correction"])
    assert run.row(0)["points"] == run.row(1)["points"] == 3.5


def test_a_play_off_that_ends_in_a_circle_comes_back_to_the_judge():
    run = LeagueRun.drawn(3, format="round_robin", judged=True)
    for _ in range(2):
        run.play_out(lambda pair: 2 if set(pair) == {0, 2} else min(pair))
        assert sorted(*run.cup_view["ties"]) == [0, 1, 2]
        run.judge("break_tie", cup=0, by="replay")
    run.play_out(max)
    assert run.cup.podium == (2, 1, 0)


def test_too_many_equals_cannot_play_off():
    run = LeagueRun.drawn(8, rounds=1, judged=True)
    run.play_round(all_tied)
    assert not run.cup_view["can_play_off"]
    with refused("too_many"):
        run.judge("break_tie", cup=0, by="replay")
    run.judge("break_tie", cup=0, by="lot")
    assert sorted(ranks(run)) == [1, 2, 3, 4, 4, 4, 4, 4]


def test_after_a_disqualification_the_next_player_steps_onto_the_podium():
    run = level_at_the_top()
    first, second, _ = run.cup.podium
    run.judge("withdraw", cup=0, entry=2, disqualify=True)
    assert (run.cup.podium, ranks(run)[2:]) == ((first, second, 3), [None, 3, 4])
    run.undo()
    assert run.cup.podium == (first, second, 2)
