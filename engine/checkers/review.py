"""The move that lost a game. See docs/contributor/bots.md."""

from collections.abc import Sequence
from math import tanh

from engine.checkers.bots import faultless_moves, option
from engine.checkers.game import Checkers, MovePiece, PieceMoved, Play, State
from engine.checkers.search import WIN, Search
from engine.seats import Seat, other
from engine.structs import Struct

_GAME = Checkers()

SURVEY_NODES = 200_000
"""The search budget of the first pass, shared among the loser's moves."""
RECHECK_NODES = 40_000
MOST_RECHECKS = 3
"""How many promising alternatives are searched again, each with `RECHECK_NODES`."""

# In hundredths of a man, for the loser.
LOST = -80
EVEN = -40
LEAST_COST = 30


class Blunder(Struct):
    step: int
    """Its index among the plays."""
    seat: Seat
    played: str
    better: str


class Review(Struct):
    blunder: Blunder | None


def review(states: Sequence[State], plays: Sequence[Play]) -> Review:
    """Works back from the end. `states` has the state before the first play and after each."""
    search = Search(states[0].rules.variant, ties_at=3)
    final_value = _value_for(search, states[-1], 0, RECHECK_NODES)
    if abs(final_value) < -LOST:
        return Review(None)
    loser: Seat = 0 if final_value < 0 else 1
    choices = [
        (step, play.move, others)
        for step, play in enumerate(plays)
        if isinstance(play, PieceMoved)
        and _GAME.turn(states[step]) == loser
        and (others := _other_moves(states[step], play.move))
    ]
    nodes = min(SURVEY_NODES // (2 * len(choices) + 1), RECHECK_NODES // 4)
    blunder, highest_cost, rechecks = None, 0.0, MOST_RECHECKS
    ceiling = -abs(final_value)
    for step, played, others in reversed(choices):
        state = states[step]
        # A move is worth no more than what the winner in fact made of it.
        played_value = min(ceiling, _value_for(search, states[step + 1], loser, nodes))
        better, better_value = _best(search, state, others, nodes)
        if better_value > EVEN and rechecks:  # the way out may only put the loss off
            better, better_value = _best(search, state, others, RECHECK_NODES)
            rechecks -= 1
        cost = _winning_chances(better_value) - _winning_chances(played_value)
        if (
            better_value - played_value >= LEAST_COST
            and better_value > -WIN // 2
            and cost > highest_cost
        ):
            blunder, highest_cost = Blunder(step, loser, played, better.move), cost
        ceiling = max(played_value, better_value)
        if ceiling > EVEN:
            break
    return Review(blunder)


def _other_moves(state: State, played: str) -> list[MovePiece]:
    return [m for m in faultless_moves(state) if isinstance(m, MovePiece) and m.move != played]


def _best(
    search: Search, state: State, moves: list[MovePiece], nodes: int
) -> tuple[MovePiece, int]:
    options = [option(state, move) for move in moves]
    index, value = search.best(state.position.white_to_move, options, nodes)
    return moves[index], value


def _value_for(search: Search, state: State, seat: Seat, nodes: int) -> int:
    if outcome := _GAME.outcome(state):
        return {seat: WIN, other(seat): -WIN, None: 0}[outcome.winner]
    options = [option(state, move) for move in faultless_moves(state)]
    value = search.best(state.position.white_to_move, options, nodes).value
    return value if _GAME.turn(state) == seat else -value


def _winning_chances(value: int) -> float:
    """A value squeezed into -1..1, because the first man lost costs far more than the fifth."""
    return tanh(value / 150)
