"""Ways to choose a pawn without the tablebase."""

from random import Random

from engine.chinczyk.game import CHINCZYK, PawnMoved, State, legal_moves
from engine.chinczyk.track import TRACK, Pawns, in_danger
from engine.seats import other

_OUT = 10
"""What being out of the base is worth, in squares."""
_RISK = 1 / 6
"""The share of its progress that a pawn loses by standing within an opponent's reach."""


def gentle_move(state: State, random: Random) -> PawnMoved:
    """Any pawn, but a capture only when there is nothing else."""
    moves = legal_moves(state)
    return random.choice([move for move in moves if move.captured is None] or moves)


def sensible_move(state: State) -> PawnMoved:
    """A rule of thumb: capture, come out, keep out of reach, and lie in wait."""
    return max(legal_moves(state), key=lambda move: (_lead_after(state, move), move.to))


def _lead_after(state: State, move: PawnMoved) -> float:
    pawns = CHINCZYK.apply(state, move, 0).pawns
    mine, theirs = pawns[state.turn], pawns[other(state.turn)]
    own_risk = 0 if state.die == 6 else _RISK  # the next roll is the mover's again
    return _worth(mine, theirs, own_risk) - _worth(theirs, mine, _RISK)


def _worth(pawns: Pawns, opponents: Pawns, risk: float) -> float:
    return sum(
        _OUT + min(pawn, TRACK + 1) * (1 - risk * in_danger(pawn, opponents))
        for pawn in pawns
        if pawn
    )
