"""Ways to choose a pawn without the tablebase."""

from random import Random

from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import PawnMoved, State
from engine.chinczyk.options import legal_moves
from engine.chinczyk.track import FACES, TRACK, destination
from engine.seats import Seat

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
    """Over the average opponent."""
    after, seats = CHINCZYK.apply(state, move, 0), range(len(state.pawns))
    reaches = [_reach(after, seat) for seat in seats]

    def worth(seat: Seat) -> float:
        risk = 0 if seat == state.turn and state.die == 6 else _RISK  # a six rolls again
        unsafe = set().union(*reaches[:seat], *reaches[seat + 1 :])
        return sum(
            _OUT + min(pawn, TRACK + 1) * (1 - risk * (_square(after, seat, pawn) in unsafe))
            for pawn in after.pawns[seat]
            if pawn
        )

    theirs = sum(worth(seat) for seat in seats if seat != state.turn)
    return worth(state.turn) - theirs / (len(seats) - 1)


def _square(state: State, seat: Seat, progress: int) -> int | None:
    return (state.starts[seat] + progress - 1) % TRACK if progress <= TRACK else None


def _reach(state: State, seat: Seat) -> set[int]:
    """The squares of the track on which the seat can land with one roll."""
    if seat in CHINCZYK.placed(state):
        return set()
    pawns = state.pawns[seat]
    ends = (destination(pawns, n, die, state.opening) for n in range(len(pawns)) for die in FACES)
    return {square for to in ends if to and (square := _square(state, seat, to)) is not None}
