"""The estimate of when the day will end."""

import cProfile
import pstats
from collections import Counter, defaultdict

import pytest

from engine.tournament.views.estimate import undrawn_load
from tests.engine.tournament.cups import CupRun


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


@pytest.mark.parametrize(
    ("people", "format", "table_count"),
    [
        (8, "swiss", 4),
        (40, "swiss", 20),
        (30, "swiss", 5),
        (9, "round_robin", 4),
        (12, "round_robin", 3),
    ],
)
def test_the_plan_holds_for_a_day_on_which_everybody_plays(people, format, table_count):
    """A game takes from half to one and a half of its typical time."""
    run = CupRun(people, audit=False, format=format, venue="table")
    run.judge("configure", tables={"checkers": table_count})
    plan, estimate = run.ask("preview_draw", cup=0), run.ask("desk")["ends_at"] - run.world.wall
    run.judge("draw", cup=0)
    assert run.ask("desk")["ends_at"] - run.world.wall == estimate
    lengths = defaultdict(lambda: round(run.world.random.uniform(0.5, 1.5) * 15 * 60_000))
    while ends := [(m.called_at + lengths[m.id], m.id) for m in run.matches() if m.live]:
        run.world.now, match = min(ends)
        run.win(match)
    assert plan["minutes"] * 60_000 == pytest.approx(estimate, abs=60_000)
    assert estimate == pytest.approx(run.world.now, rel=1 / 5)
    games = Counter(entry for match in run.matches() for entry in run.pair(match.id)).values()
    assert (plan["least_games"], plan["most_games"]) == (min(games), max(games))


def test_an_undrawn_cup_is_estimated_without_building_its_bracket():
    setup = CupRun(4, audit=False).state.cups[0].setup
    with cProfile.Profile() as profile:
        load = undrawn_load(setup, 10_000, 4)
    assert sum(load.groups) == 10_000
    assert pstats.Stats(profile).total_calls < 1_000
