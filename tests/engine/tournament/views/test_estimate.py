"""The estimate of when the day will end."""

import pytest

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
