"""The shape of a knockout."""

from collections import Counter

import pytest

from engine.tournament.formats.knockout.bracket import layout
from engine.tournament.formats.registry import format_of
from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def test_one_player_is_refused_and_two_play_one_match():
    with refused("too_few_players"):
        CupRun.drawn(1)
    run = CupRun.drawn(2)
    run.win(0, winner=1)
    assert run.cup.podium == (1, 0)


def test_of_sixty_24_play_the_preliminary_round_and_36_have_a_bye():
    assert Counter(map(len, layout(range(60)))) == {2: 12, 1: 36}


def test_every_layout_has_three_even_branches():
    for count in range(3, 201):
        groups = layout(range(count))
        size = len(groups) // 3
        assert len(groups) in (3, 6, 12, 24, 48, 96, 192)
        assert len(groups) <= count < 2 * len(groups)
        assert [entry for group in groups for entry in group] == list(range(count))
        branches = [sum(map(len, groups[n * size : (n + 1) * size])) for n in range(3)]
        assert max(branches) - min(branches) <= 1


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 11, 12, 13, 24, 47, 60])
def test_what_remains_before_the_draw_is_what_the_draw_then_makes(players):
    run = CupRun(players, audit=False, judged=True)
    before = format_of(run.cup).outline(players, None).groups
    run.judge("draw", cup=0)
    assert sorted(before) == sorted(format_of(run.cup).remaining(run.cup))
    assert sum(before) == len(run.matches())
