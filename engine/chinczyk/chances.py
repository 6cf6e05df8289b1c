"""A game's exact chances, read from a table."""

from engine.chinczyk.game import CHINCZYK, PawnMoved, State, open_moves
from engine.chinczyk.positions import Position, Table
from engine.chinczyk.track import all_home
from engine.seats import Seat, other


def movers_chance(position: Position, table: Table) -> float:
    if all_home(position.mover):
        return 1.0
    return 0.0 if all_home(position.other) else table(position)


def before_roll(state: State, seat: Seat, table: Table) -> float:
    """The seat's chance, taking no notice of a roll that waits for its pawn."""
    a, b = state.pawns[state.turn]
    mover = (b, a) if state.bound == 1 else (a, b)
    position = Position(mover, state.pawns[other(state.turn)], state.bound is not None)
    wins = movers_chance(position, table)
    return wins if seat == state.turn else 1 - wins


def after_move(state: State, move: PawnMoved, table: Table) -> float:
    """The chance of the player who makes it."""
    return before_roll(CHINCZYK.apply(state, move, 0), state.turn, table)


def best_move(state: State, table: Table) -> PawnMoved:
    return max(open_moves(state), key=lambda move: after_move(state, move, table))


def chance(state: State, seat: Seat, table: Table) -> float:
    """The seat's chance, if a roll that waits is played as well as it can be."""
    if state.die is not None:
        state = CHINCZYK.apply(state, best_move(state, table), 0)
    return before_roll(state, seat, table)
