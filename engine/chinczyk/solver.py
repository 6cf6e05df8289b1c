"""Value iteration over every position. Import it only to solve: it loads NumPy.

All values lie in one flat array of *slots*, each the chance of the player who has just moved or
is about to. Its rows are those of the tablebase, then one for each side that has passed the turn,
then `WON` and `NO_MOVE`.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.chinczyk.positions import SixRule, column_of, columns, row_of, rows
from engine.chinczyk.track import FACES, LAST, PAWNS, all_home, destination, victim
from engine.seats import with_item

Numbers = NDArray[np.signedinteger]
Values = NDArray[np.float32]

TOLERANCE = 1e-6
"""The largest change in a sweep at which to stop."""
MOST_SWEEPS = 200
WON, NO_MOVE = -2, -1
"""The last two rows, which hold ones and zeros."""


class Positions(NamedTuple):
    """Some positions, kept small: a table of the slots of all moves would take 170 MB.

    A move changes the row alone, unless it captures, so only the few captures are listed.
    """

    row: Numbers
    column: Numbers
    captures: Numbers
    """The moves that capture, as flat indices by pawn, die and position."""
    slots_after_captures: Numbers


class Moves:
    """The rules as arrays: for a row of the tablebase and a column, where each roll leads."""

    def __init__(self, six: SixRule) -> None:
        self.height, self.width = len(rows(six)), len(columns())
        shape = (len(PAWNS), len(FACES), self.height)
        self._to = np.zeros(shape, np.intp)
        row_after = np.full(shape, NO_MOVE, np.intp)
        for (pawns, bound), row in rows(six).items():
            for pawn in PAWNS[:1] if bound else PAWNS:
                for die in FACES:
                    if (to := destination(pawns, pawn, die)) is None:
                        if bound and die != 6:
                            row_after[pawn, die - 1, row] = self.height + column_of(pawns)
                        continue
                    moved = (to, pawns[1 - pawn])
                    if all_home(moved):
                        after = WON
                    elif die == 6:
                        after = row_of(six, moved, bound=six == "same-pawn")
                    else:
                        after = self.height + column_of(moved)
                    self._to[pawn, die - 1, row], row_after[pawn, die - 1, row] = to, after
        self._first_slot_after = row_after * self.width

        playable = (row_after != NO_MOVE).any(axis=0)
        self.share: Values = np.where(playable[-1], 1 / 6, 1 / 5).astype(np.float32)
        """For each row, one over the faces that count: a six without a move is rolled again."""
        self.stuck: Values = (~playable[:-1]).sum(axis=0, dtype=np.float32) * self.share
        """For each unbound row, the chance of passing without a move."""

        self._column_after = np.tile(np.arange(self.width), (LAST + 1, 1))
        self.apart = np.ones((LAST + 1, self.width), np.bool_)
        """Whether a pawn at this progress shares no square with that column's side."""
        for to in range(1, LAST + 1):
            for pawns, column in columns().items():
                if (hit := victim(pawns, to)) is not None:
                    self._column_after[to, column] = column_of(with_item(pawns, hit, 0))
                    self.apart[to, column] = False

    def positions(self, row: Numbers, column: Numbers, pawns: int = len(PAWNS)) -> Positions:
        """Finds the captures of the first `pawns` pawns."""
        column_after = self._column_after.take(
            self._to[:pawns].take(row, axis=2) * self.width + column
        )
        captures = np.flatnonzero(column_after != column)
        slots = (self._first_slot_after[:pawns].take(row, axis=2) + column_after).take(captures)
        return Positions(
            row.astype(np.int16),
            column.astype(np.int16),
            captures.astype(np.int32),
            slots.astype(np.int32),
        )

    def slots(self, positions: Positions, pawns: int = len(PAWNS)) -> Numbers:
        """The slot that each move leads to, indexed by pawn, die and position."""
        slots = self._first_slot_after[:pawns].take(positions.row, axis=2)
        slots += positions.column.astype(np.intp)
        slots.put(positions.captures, positions.slots_after_captures)
        return slots

    def slot(self, positions: Positions) -> Numbers:
        """The positions' own slots."""
        return positions.row.astype(np.intp) * self.width + positions.column


class _Level(NamedTuple):
    """The positions whose four pawns have the same total progress. `free` ones are unbound."""

    free: Positions
    mirror: Numbers
    """Where, among `free`, the same pawns stand with the other side to roll."""
    bound: Positions


def _level(moves: Moves, row: Numbers, column: Numbers) -> _Level:
    width, is_free = moves.width, row < moves.width
    bound = moves.positions(row[~is_free], column[~is_free], pawns=1)
    row, column = row[is_free], column[is_free]
    mirror = np.searchsorted(row * width + column, column * width + row)
    return _Level(moves.positions(row, column), mirror.astype(np.int32), bound)


def _levels(six: SixRule, moves: Moves) -> Iterator[_Level]:
    """All levels, the most advanced first, so that only a capture leads to one not yet swept."""
    first, second = np.array([pawns for pawns, _ in rows(six)]).T
    progress = (first + second).astype(np.int16)
    total = progress[:, None] + progress[: moves.width]
    total[~(moves.apart[first] & moves.apart[second])] = -1
    for level in range(int(total.max()), -1, -1):
        yield _level(moves, *np.divmod(np.flatnonzero(total == level), moves.width))


def _update(values: Values, moves: Moves, level: _Level) -> float:
    """Recomputes one level's values, and returns the largest change."""
    free, mirror, bound = level
    share, stuck = moves.share.take(free.row), moves.stuck.take(free.row)
    by_moving = values.take(moves.slots(free)).max(axis=0).sum(axis=0) * share
    # Two stuck sides can pass for ever, so v = m + s(1 − v′) and its mirror are solved for v.
    mirrored = (by_moving + stuck).take(mirror)
    chances = (by_moving + stuck * (1 - mirrored)) / (1 - stuck * stuck.take(mirror))
    slot = moves.slot(free)
    change = float(np.abs(chances - values.take(slot)).max(initial=0))
    values[slot] = chances
    values[slot + moves.height * moves.width] = 1 - chances.take(mirror)  # the turn has passed
    (rolls,) = values.take(moves.slots(bound, pawns=1))
    values[moves.slot(bound)] = rolls.sum(axis=0) * moves.share.take(bound.row)
    return change


def solve(six: SixRule, report: Callable[[float], None] = lambda _: None) -> Values:
    """The tablebase, by row and column. `report` is called with the share done, from 0 to 1."""
    moves = Moves(six)
    levels = list(_levels(six, moves))
    table = np.full((moves.height + moves.width + 2, moves.width), 0.5, np.float32)
    table[WON], table[NO_MOVE] = 1, 0
    for _ in range(MOST_SWEEPS):
        change = max(_update(table.ravel(), moves, level) for level in levels)
        # The change shrinks by a steady factor, so its logarithm measures the time.
        report(math.log(max(change, TOLERANCE), TOLERANCE))
        if change <= TOLERANCE:
            return table.clip(0, 1, out=table)[: moves.height]
    raise ArithmeticError(f"the chances did not settle in {MOST_SWEEPS} sweeps")
