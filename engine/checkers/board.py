"""Positions as bitboards, on a board of any size. `geometry.py` says which bit is which square."""

from collections.abc import Iterator
from typing import NamedTuple

new_tuple = tuple.__new__
"""Builds a named tuple in half the time that its own constructor takes."""


class Position(NamedTuple):
    white: int
    black: int
    kings: int
    white_to_move: bool


class Route(NamedTuple):
    """One move: where the piece starts and lands, what it takes, and whether it ends a king."""

    path: tuple[int, ...]
    taken: int
    king: bool


def squares(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def sides(position: Position) -> tuple[int, int, int, bool]:
    """The mover's pieces, the other's, the kings, and whether the mover is White."""
    white, black, kings, white_to_move = position
    return (white, black, kings, True) if white_to_move else (black, white, kings, False)


def without(position: Position, pieces: int) -> Position:
    white, black, kings, white_to_move = position
    return Position(white & ~pieces, black & ~pieces, kings & ~pieces, white_to_move)


def after(position: Position, route: Route) -> Position:
    white, black, kings, white_to_move = position
    path, taken, king = route
    start, end = 1 << path[0], 1 << path[-1]
    if kings:
        kings &= ~(start | taken)
    if king:
        kings |= end
    if white_to_move:
        return new_tuple(Position, (white ^ start | end, black ^ taken, kings, False))
    return new_tuple(Position, (white ^ taken, black ^ start | end, kings, True))
