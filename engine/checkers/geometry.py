"""A board of one size, with the tables that move generation reads.

Square 0 is White's left corner, and the squares run along each row, the light ones included.
"""

from collections.abc import Callable

from engine.checkers.board import Position, Route

Ray = tuple[int, ...]
"""The squares along one diagonal, the nearest first."""
Jump = tuple[int, tuple[tuple[int, int], ...]]
"""The bit of a piece to jump over, and each square behind it with its bit."""
Step = tuple[int, Route]
"""A move without a capture, after the bit of its last square."""

_UP, _DOWN, _BOTH_WAYS = (1,), (-1,), (1, -1)


class Geometry:
    """Its pairs hold Black's and then White's, so that `white` is the index."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.left, self.right = size - 1, size + 1
        """The shifts of a step up the board."""
        self.dark = self.where(lambda row, column: True)
        self.last_row = self.rows(0, 1), self.rows(size - 1, size)
        self._home = self.rows(size // 2 + 1, size), self.rows(0, size // 2 - 1)
        self.men = self._home[0].bit_count()
        """How many a side starts with."""
        self.jumps = self._jumps(_BOTH_WAYS)
        self.forward_jumps = self._jumps(_DOWN), self._jumps(_UP)
        self.man_steps = tuple(
            (self._man_steps(white, self.left), self._man_steps(white, self.right))
            for white in (False, True)
        )
        self.flying_king_steps, self.short_king_steps = self._king_steps(size), self._king_steps(1)

    def where(self, holds: Callable[[int, int], bool]) -> int:
        """The dark squares whose row and column pass the test."""
        places = (divmod(square, self.size) for square in range(self.size**2))
        return sum(1 << n for n, at in enumerate(places) if sum(at) % 2 == 0 and holds(*at))

    def rows(self, start: int, stop: int) -> int:
        return self.where(lambda row, _: start <= row < stop)

    def opening(self, white_to_move: bool) -> Position:
        return Position(self._home[True], self._home[False], 0, white_to_move)

    def _rays(self, square: int, ups: tuple[int, ...] = _BOTH_WAYS) -> tuple[Ray, ...]:
        size = self.size
        row, column = divmod(square, size)
        diagonals = (
            tuple(
                (row + up * far) * size + column + right * far
                for far in range(1, size)
                if 0 <= row + up * far < size and 0 <= column + right * far < size
            )
            for up in ups
            for right in (-1, 1)
            if self.dark >> square & 1
        )
        return tuple(ray for ray in diagonals if ray)

    def _jumps(self, ups: tuple[int, ...]) -> tuple[tuple[tuple[Jump, ...], ...], ...]:
        """Every jump on an empty board, by starting square and ray."""
        return tuple(
            tuple(_jumps_along(ray) for ray in self._rays(square, ups) if len(ray) > 1)
            for square in range(self.size**2)
        )

    def _man_steps(self, white: bool, shift: int) -> tuple[Step, ...]:
        """A man's steps in one direction, by the square stepped to."""
        back = -shift if white else shift
        return tuple(
            (1 << end, Route((end + back, end), 0, bool(self.last_row[white] >> end & 1)))
            for end in range(self.size**2)
        )

    def _king_steps(self, reach: int) -> tuple[tuple[tuple[Step, ...], ...], ...]:
        """A king's steps, by starting square and ray."""
        return tuple(
            tuple(
                tuple((1 << end, Route((start, end), 0, True)) for end in ray[:reach])
                for ray in self._rays(start)
            )
            for start in range(self.size**2)
        )


def _jumps_along(ray: Ray) -> tuple[Jump, ...]:
    return tuple(
        (1 << ray[n], tuple((end, 1 << end) for end in ray[n + 1 :])) for n in range(len(ray) - 1)
    )


SMALL, LARGE = Geometry(8), Geometry(10)
