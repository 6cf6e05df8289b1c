"""What the table says of a room: its live odds, and its review."""

from collections.abc import Sequence
from typing import cast

from engine.chinczyk import review as story
from engine.chinczyk.chances import before_roll, chance
from engine.chinczyk.game import (
    Play,
    Rules,
    State,
    open_moves,
)
from engine.room.state import Played, Room
from server.games.chinczyk.cache import with_table


def live_odds(room: Room) -> float | None:
    rules = room.setup.rules
    assert isinstance(rules, Rules)
    if room.outcome and room.outcome.reason == "home":
        return float(room.outcome.winner == 0)
    state: State = room.position or State(rules)
    # In a cup, the value of the best move would be a hint to a player with a second tab.
    value = before_roll if room.setup.origin and len(open_moves(state)) > 1 else chance
    # Asked in every phase, so that solving starts while the players are still arriving.
    odds = with_table(rules.six, lambda table: value(state, 0, table))
    return odds if room.phase == "playing" else None


def review(rules: Rules, history: Sequence[Played]) -> story.Review | None:
    plays = [cast(Play, played.play) for played in history]
    return with_table(rules.six, lambda table: story.review(rules, plays, table))
