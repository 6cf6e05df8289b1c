"""A game's exact chances, read from a tablebase."""

from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import PawnMoved, State
from engine.chinczyk.options import legal_moves
from engine.chinczyk.positions import Position, Tablebase
from engine.chinczyk.track import all_home
from engine.seats import Seat, other


def movers_chance(position: Position, tablebase: Tablebase) -> float:
    if all_home(position.mover):
        return 1.0
    return 0.0 if all_home(position.other) else tablebase(position)


def before_roll(state: State, seat: Seat, tablebase: Tablebase) -> float:
    """The seat's chance before the roll, even if the die has already been thrown."""
    a, b = state.pawns[state.turn]
    mover = (b, a) if state.bound == 1 else (a, b)
    position = Position(mover, state.pawns[other(state.turn)], state.bound is not None)
    wins = movers_chance(position, tablebase)
    return wins if seat == state.turn else 1 - wins


def after_move(state: State, move: PawnMoved, tablebase: Tablebase) -> float:
    """The mover's chance after this move."""
    return before_roll(CHINCZYK.apply(state, move, 0), state.turn, tablebase)


def best_move(state: State, tablebase: Tablebase) -> PawnMoved:
    return max(legal_moves(state), key=lambda move: after_move(state, move, tablebase))


def chance(state: State, seat: Seat, tablebase: Tablebase) -> float:
    """The seat's chance, if a roll that waits is played as well as it can be."""
    if state.die is not None:
        state = CHINCZYK.apply(state, best_move(state, tablebase), 0)
    return before_roll(state, seat, tablebase)
