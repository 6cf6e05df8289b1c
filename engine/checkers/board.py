"""Positions as bitboards. Square 0 is a1, 7 is h1 and 63 is h8."""

from collections.abc import Iterator
from typing import NamedTuple

LAST_ROW = (0xFF, 0xFF << 56)
"""Where a man is crowned: Black's row, then White's, so that `white` is the index."""

DARK = sum(1 << square for square in range(64) if (square // 8 + square % 8) % 2 == 0)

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


def opening(white_to_move: bool) -> Position:
    return Position(DARK & 0xFFFFFF, DARK & (0xFFFFFF << 40), 0, white_to_move)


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
    stays, end = ~(1 << path[0] | taken), 1 << path[-1]
    kings = kings & stays | end if king else kings & stays
    if white_to_move:
        return new_tuple(Position, (white & stays | end, black & stays, kings, False))
    return new_tuple(Position, (white & stays, black & stays | end, kings, True))
