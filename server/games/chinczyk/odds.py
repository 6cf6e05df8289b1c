"""What the tablebase says of a room: its live odds, and its review."""

from collections.abc import Sequence
from typing import cast

from engine.chinczyk import review as reviews
from engine.chinczyk.chances import before_roll, chance
from engine.chinczyk.model import Play, Rules, State
from engine.chinczyk.options import legal_moves
from engine.room.state import Played, Room
from server.games.chinczyk.cache import with_tablebase


def live_odds(room: Room) -> float | None:
    rules = room.setup.rules
    assert isinstance(rules, Rules)
    if rules.classic:
        return None
    if room.outcome and room.outcome.reason == "home":
        return float(room.outcome.winner == 0)
    state: State = room.position or State(rules)
    # In a cup, the value of the best move would be a hint to a player with a second tab.
    value = before_roll if room.setup.origin and len(legal_moves(state)) > 1 else chance
    # Asked in every phase, so that solving starts while the players are still arriving.
    odds = with_tablebase(rules.six, lambda tablebase: value(state, 0, tablebase))
    return odds if room.phase == "playing" else None


def why_no_review(rules: Rules) -> str | None:
    return "a classic game has no exact odds, and so no review" if rules.classic else None


def review(rules: Rules, history: Sequence[Played]) -> reviews.Review | None:
    plays = [cast(Play, played.play) for played in history]
    return with_tablebase(rules.six, lambda tablebase: reviews.review(rules, plays, tablebase))
