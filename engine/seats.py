"""The seats of a game. Seat 0 moves first."""

from typing import Literal, TypeVar

T = TypeVar("T")

Seat = Literal[0, 1]
SEATS: tuple[Seat, Seat] = (0, 1)


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])
