"""Value iteration over every position. Import it only to solve: it loads NumPy.

All values lie in one flat array of *slots*, each the chance of the player who has just moved or
is about to. Its rows are those of the tablebase, then one for each side that has passed the turn.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.chinczyk.positions import SixRule, column_of, columns, row_of, rows
from engine.chinczyk.track import FACES, LAST, PAWNS, all_home, destination, victim
from engine.seats import with_item

Numbers = NDArray[np.intp]
Values = NDArray[np.float32]

TOLERANCE = 1e-6
"""The largest change in a sweep at which to stop."""
MOST_SWEEPS = 200
WON, NO_MOVE = -2, -1
"""The last two slots, which hold 1 and 0."""


class Moves:
    """The rules as arrays: for a row of the tablebase and a column, where each roll leads."""

    def __init__(self, six: SixRule) -> None:
        self.height, self.width = len(rows(six)), len(columns())
        shape = (len(PAWNS), len(FACES), self.height)
        self._to = np.zeros(shape, np.intp)
        self._row_after = np.full(shape, NO_MOVE, np.intp)
        for (pawns, bound), row in rows(six).items():
            for pawn in PAWNS[:1] if bound else PAWNS:
                for die in FACES:
                    if (to := destination(pawns, pawn, die)) is None:
                        continue
                    moved = (to, pawns[1 - pawn])
                    if all_home(moved):
                        after = WON
                    elif die == 6:
                        after = row_of(six, moved, bound=six == "same-pawn")
                    else:
                        after = self.height + column_of(moved)
                    self._to[pawn, die - 1, row], self._row_after[pawn, die - 1, row] = to, after

        self._column_after = np.tile(np.arange(self.width), (LAST + 1, 1))
        self.apart = np.ones((LAST + 1, self.width), np.bool_)
        """Whether a pawn at this progress shares no square with that column's side."""
        for to in range(1, LAST + 1):
            for pawns, column in columns().items():
                if (hit := victim(pawns, to)) is not None:
                    self._column_after[to, column] = column_of(with_item(pawns, hit, 0))
                    self.apart[to, column] = False

    def slots(self, row: Numbers, column: Numbers, pawns: int = len(PAWNS)) -> Numbers:
        """The slot that each move leads to, indexed by pawn, die and position."""
        row_after = self._row_after[:pawns].take(row, axis=2)
        column_after = self._column_after.take(
            self._to[:pawns].take(row, axis=2) * self.width + column
        )
        return np.where(row_after < 0, row_after, row_after * self.width + column_after)

    def passed(self, side: Numbers, column: Numbers) -> Numbers:
        """The slots of the positions in which `side` has passed the turn."""
        return (self.height + side) * self.width + column


class _Level(NamedTuple):
    """The positions whose four pawns have the same total progress. `free` ones are unbound."""

    free: Numbers
    free_moves: Numbers
    share: Values
    """One over the number of faces that count: a six without a move is simply rolled again."""
    stuck: Values
    """The chance of passing without a move."""
    mirror: Numbers
    """Where, among `free`, the same pawns stand with the other side to roll."""
    passed: Numbers
    bound: Numbers
    bound_moves: Numbers
    bound_share: Values


def _share(has_six: NDArray[np.bool_]) -> Values:
    return np.where(has_six, 1 / 6, 1 / 5).astype(np.float32)


def _level(moves: Moves, row: Numbers, column: Numbers, side_of: Numbers) -> _Level:
    width, is_free = moves.width, row < moves.width
    bound_row, bound_column = row[~is_free], column[~is_free]
    row, column = row[is_free], column[is_free]

    free = row * width + column
    free_moves = moves.slots(row, column)
    playable = (free_moves != NO_MOVE).any(axis=0)
    share = _share(playable[-1])
    stuck = (~playable[:-1]).sum(axis=0, dtype=np.float32) * share

    (bound_moves,) = moves.slots(bound_row, bound_column, pawns=1)
    passes = moves.passed(side_of[bound_row], bound_column)
    np.copyto(bound_moves[:-1], passes, where=bound_moves[:-1] == NO_MOVE)
    return _Level(
        free=free,
        free_moves=free_moves,
        share=share,
        stuck=stuck,
        mirror=np.searchsorted(free, column * width + row),
        passed=moves.passed(row, column),
        bound=bound_row * width + bound_column,
        bound_moves=bound_moves,
        bound_share=_share(bound_moves[-1] != NO_MOVE),
    )


def _levels(six: SixRule, moves: Moves) -> list[_Level]:
    """All levels, the most advanced first, so that only a capture leads to one not yet swept."""
    sides = [pawns for pawns, _ in rows(six)]
    side_of = np.array([column_of(pawns) for pawns in sides])
    first, second = np.array(sides).T
    progress = (first + second).astype(np.int16)
    total = progress[:, None] + progress[: moves.width]
    possible = moves.apart[first] & moves.apart[second]
    total[~possible] = -1
    return [
        _level(moves, *np.divmod(np.flatnonzero(total == level), moves.width), side_of)
        for level in range(int(total.max()), -1, -1)
    ]


def _update(values: Values, level: _Level) -> float:
    """Recomputes one level's values, and returns the largest change."""
    by_moving = values.take(level.free_moves).max(axis=0).sum(axis=0) * level.share
    # Two stuck sides can pass for ever, so v = m + s(1 − v′) and its mirror are solved for v.
    mirrored = (by_moving + level.stuck).take(level.mirror)
    free = (by_moving + level.stuck * (1 - mirrored)) / (
        1 - level.stuck * level.stuck.take(level.mirror)
    )
    change = float(np.abs(free - values.take(level.free)).max(initial=0))
    values[level.free] = free
    values[level.passed] = 1 - free.take(level.mirror)
    values[level.bound] = values.take(level.bound_moves).sum(axis=0) * level.bound_share
    return change


def solve(six: SixRule, report: Callable[[float], None] = lambda _: None) -> Values:
    """The tablebase, by row and column. `report` is called with the share done, from 0 to 1."""
    moves = Moves(six)
    levels = _levels(six, moves)
    values = np.full((moves.height + moves.width) * moves.width + 2, 0.5, np.float32)
    values[WON], values[NO_MOVE] = 1, 0
    for _ in range(MOST_SWEEPS):
        change = max(_update(values, level) for level in levels)
        # The change shrinks by a steady factor, so its logarithm measures the time.
        report(math.log(max(change, TOLERANCE), TOLERANCE))
        if change <= TOLERANCE:
            return values[: moves.height * moves.width].reshape(moves.height, -1).clip(0, 1)
    raise ArithmeticError(f"the chances did not settle in {MOST_SWEEPS} sweeps")
