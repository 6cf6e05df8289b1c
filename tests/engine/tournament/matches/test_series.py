"""What follows a tied game."""

import pytest

from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


@pytest.mark.parametrize("seed", range(4))
def test_a_tie_is_replayed_with_colours_swapped_and_then_counts_for_black(seed):
    run = CupRun.drawn(2, seed=seed)
    run.tie(0)
    run.tie(0)
    first, second = run.matches()[0].games
    assert first.first != second.first
    decider = run.world.view(run.start(0))
    assert (decider["clocks"], decider["favoured"]) == ([600_000, 480_000], 1)
    run.tie(0)
    assert run.cup.podium[0] == decider["seats"][1]["entry"]
    assert run.matches()[0].how == "tie_break"


def test_without_a_clock_a_lot_follows_the_second_tie():
    run = CupRun.drawn(2, rules={"clock": None})
    run.tie(0)
    run.tie(0)
    assert run.record() == ["draw", "match_lot"]
    assert list(run.cup.podium) == run.view["record"][1]["lot"]["order"]


def test_a_tie_at_a_table_is_replayed_with_colours_swapped_and_then_goes_to_a_lot():
    run = CupRun.drawn(2, venue="table")
    first = run.matches()[0].table.first
    run.report("organiser", 0, None)
    with refused("stale"):
        run.judge("report_result", cup=0, match=0, attempt=1, winner=None)
    assert run.matches()[0].table.first == 1 - first
    run.report("organiser", 0, None)
    assert run.matches()[0].how == "lot"
