"""Positions before a roll, and their row and column in the tablebase, which holds every chance."""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from engine.chinczyk.track import LAST, Pawns, all_home

SixRule = Literal["same-pawn", "any-pawn"]
"""Which pawn may play the roll that follows a six."""
SIX_RULES: tuple[SixRule, SixRule] = ("same-pawn", "any-pawn")


class Position(NamedTuple):
    mover: Pawns
    other: Pawns
    bound: bool = False
    """Whether a six has tied the roll to the mover's first pawn."""


Tablebase = Callable[[Position], float]
"""The chance that the mover of an unfinished position wins, if both play perfectly."""


@cache
def columns() -> Mapping[Pawns, int]:
    """The column of each pair of pawns that is not yet home, with the leading pawn last."""
    pairs = [(0, 0), *((a, b) for b in range(LAST + 1) for a in range(b))]
    unfinished = sorted((pair for pair in pairs if not all_home(pair)), key=sum)
    return MappingProxyType({pair: number for number, pair in enumerate(unfinished)})


@cache
def rows(six: SixRule) -> Mapping[tuple[Pawns, bool], int]:
    """The row of each `(pawns, bound)`: first the unbound, numbered as the columns are."""
    sides = [(pair, False) for pair in columns()]
    if six == "same-pawn":
        sides += [(pair, True) for a, b in columns() for pair in ((a, b), (b, a)) if pair[0]]
    return MappingProxyType({side: number for number, side in enumerate(sides)})


def row_of(six: SixRule, pawns: Pawns, bound: bool) -> int:
    return rows(six)[pawns, True] if bound else column_of(pawns)


def column_of(pawns: Pawns) -> int:
    return columns()[min(pawns), max(pawns)]
