"""Ways to choose a pawn without the table."""

from random import Random

from engine.chinczyk.game import CHINCZYK, PawnMoved, State, open_moves
from engine.chinczyk.track import TRACK, in_danger
from engine.record import other

_OUT = 14
"""What being out of the base is worth, in squares."""
_HOME = 6
_RISK = 0.25
"""The share of its worth that a pawn loses by standing within an opponent's reach."""


def gentle_move(state: State, random: Random) -> PawnMoved:
    """Any pawn, but a capture only when there is nothing else."""
    moves = open_moves(state)
    return random.choice([move for move in moves if move.captured is None] or moves)


def sensible_move(state: State) -> PawnMoved:
    """A rule of thumb: capture, come out, get home and keep out of reach."""
    return max(open_moves(state), key=lambda move: (_lead_after(state, move), move.to))


def _lead_after(state: State, move: PawnMoved) -> float:
    pawns = CHINCZYK.apply(state, move, 0).pawns
    mine, theirs = pawns[state.turn], pawns[other(state.turn)]
    kept = sum(_worth(pawn) * (1 - _RISK * in_danger(pawn, theirs)) for pawn in mine)
    return kept - sum(map(_worth, theirs))


def _worth(progress: int) -> int:
    if progress > TRACK:
        return _OUT + TRACK + _HOME
    return progress and _OUT + progress
