"""The move that lost a game. docs/checkers-bots.md gives the method."""

from collections.abc import Sequence
from math import tanh

from engine.checkers.bots import option, proper_moves
from engine.checkers.game import Checkers, MovePiece, PieceMoved, Play, State
from engine.checkers.search import WIN, Search
from engine.seats import Seat, other
from engine.structs import Struct

_GAME = Checkers()

SURVEY_NODES = 200_000
"""Shared among the loser's moves."""
CLOSER_NODES = 40_000
CLOSER_LOOKS = 3
LOST = -80
LEVEL = -40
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
    """`states` holds the one before the first play, and the one after each."""
    search = Search(states[0].rules.variant)
    ending = _worth(search, states[-1], 0, CLOSER_NODES)
    if abs(ending) < -LOST:
        return Review(None)
    loser: Seat = 0 if ending < 0 else 1
    choices = [
        (step, play.move, others)
        for step, play in enumerate(plays)
        if isinstance(play, PieceMoved)
        and _GAME.turn(states[step]) == loser
        and (others := _other_moves(states[step], play.move))
    ]
    nodes = min(SURVEY_NODES // (2 * len(choices) + 1), CLOSER_NODES // 4)
    blunder, dearest, looks = None, 0.0, CLOSER_LOOKS
    hindsight = -abs(ending)
    for step, played, others in reversed(choices):
        state = states[step]
        # A move is worth no more than what the winner in fact made of it.
        got = min(hindsight, _worth(search, states[step + 1], loser, nodes))
        better, missed = _best(search, state, others, nodes)
        if missed > LEVEL and looks:  # the way out may only put the loss off
            better, missed = _best(search, state, others, CLOSER_NODES)
            looks -= 1
        cost = _chances(missed) - _chances(got)
        if missed - got >= LEAST_COST and missed > -WIN // 2 and cost > dearest:
            blunder, dearest = Blunder(step, loser, played, better.move), cost
        hindsight = max(got, missed)
        if hindsight > LEVEL:
            break
    return Review(blunder)


def _other_moves(state: State, played: str) -> list[MovePiece]:
    return [m for m in proper_moves(state) if isinstance(m, MovePiece) and m.move != played]


def _best(
    search: Search, state: State, moves: list[MovePiece], nodes: int
) -> tuple[MovePiece, int]:
    options = [option(state, move) for move in moves]
    index, value = search.best(state.position.white_to_move, options, nodes)
    return moves[index], value


def _worth(search: Search, state: State, seat: Seat, nodes: int) -> int:
    if outcome := _GAME.outcome(state):
        return {seat: WIN, other(seat): -WIN, None: 0}[outcome.winner]
    options = [option(state, move) for move in proper_moves(state)]
    value = search.best(state.position.white_to_move, options, nodes).value
    return value if _GAME.turn(state) == seat else -value


def _chances(value: int) -> float:
    """The first man lost costs far more than the fifth."""
    return tanh(value / 150)
