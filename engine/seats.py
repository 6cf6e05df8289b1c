"""The seats of a game. Seat 0 moves first."""

from itertools import permutations
from typing import Annotated, TypeVar

from msgspec import Meta

from engine.chance import Chance

T = TypeVar("T")

MOST_SEATS = 4
Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
SeatOfTwo = Annotated[int, Meta(ge=0, lt=2)]
"""A seat in a cup, whose matches have two players."""
SEATS: tuple[Seat, Seat] = (0, 1)
"""The seats of a game for two."""


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def with_item(items: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = value
    return tuple(changed)


def seating_by_lot(chance: Chance, players: int) -> tuple[int, ...]:
    """For each seat, the player who takes it. One value picks among all orders, sorted."""
    orders = list(permutations(range(players)))
    return orders[chance.below(len(orders), 0)]
