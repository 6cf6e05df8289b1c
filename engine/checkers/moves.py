"""Move generation for every rule set.

A diagonal step is a shift by 7 or 9 bits. One that wraps round the edge lands on a light square,
where nothing ever stands, so whole sides are shifted at once with no edge masks.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from engine.checkers.board import DARK, LAST_ROW, Position, Route, after, new_tuple, sides, squares
from engine.structs import Struct

RuleSet = Literal["russian", "brazilian", "english"]


class Variant(Struct):
    white_starts: bool
    kings_fly: bool
    men_capture_back: bool
    majority: bool
    """Whether a capture must take the most pieces possible."""
    crown_in_passing: bool
    """Whether a man that touches the last row during a capture goes on as a king."""
    quiet_moves: int
    """Moves each by kings alone, with no capture, that tie the game."""


VARIANTS: Mapping[RuleSet, Variant] = MappingProxyType(
    {
        "russian": Variant(
            white_starts=True,
            kings_fly=True,
            men_capture_back=True,
            majority=False,
            crown_in_passing=True,
            quiet_moves=15,
        ),
        "brazilian": Variant(
            white_starts=True,
            kings_fly=True,
            men_capture_back=True,
            majority=True,
            crown_in_passing=False,
            quiet_moves=15,
        ),
        "english": Variant(
            white_starts=False,
            kings_fly=False,
            men_capture_back=False,
            majority=False,
            crown_in_passing=False,
            quiet_moves=40,
        ),
    }
)

Ray = tuple[int, ...]
"""The squares along one diagonal, the nearest first."""
Jump = tuple[int, tuple[tuple[int, int], ...]]
"""The bit of a piece to jump over, and each square behind it with its bit."""

_UP, _DOWN, _BOTH_WAYS = (1,), (-1,), (1, -1)


def _rays(square: int, ups: tuple[int, ...] = _BOTH_WAYS) -> tuple[Ray, ...]:
    row, column = divmod(square, 8)
    diagonals = (
        tuple(
            (row + up * far) * 8 + column + right * far
            for far in range(1, 8)
            if 0 <= row + up * far < 8 and 0 <= column + right * far < 8
        )
        for up in ups
        for right in (-1, 1)
    )
    return tuple(ray for ray in diagonals if ray)


def _jumps_along(ray: Ray) -> tuple[Jump, ...]:
    return tuple(
        (1 << ray[n], tuple((end, 1 << end) for end in ray[n + 1 :])) for n in range(len(ray) - 1)
    )


def _jumps(ups: tuple[int, ...]) -> tuple[tuple[tuple[Jump, ...], ...], ...]:
    """Every jump on an empty board, by starting square and ray."""
    return tuple(
        tuple(_jumps_along(ray) for ray in _rays(square, ups) if len(ray) > 1)
        for square in range(64)
    )


def _man_steps(white: bool, shift: int) -> tuple[Route, ...]:
    """A man's steps in one direction, indexed by the `bit_length` of the square stepped to."""
    back = -shift if white else shift
    return tuple(
        Route((end + back, end), 0, end >= 0 and bool(LAST_ROW[white] >> end & 1))
        for end in range(-1, 64)
    )


def _king_steps(reach: int) -> tuple[tuple[tuple[tuple[int, Route], ...], ...], ...]:
    """A king's steps, each with the bit of its last square, by starting square and ray."""
    return tuple(
        tuple(
            tuple((1 << end, Route((start, end), 0, True)) for end in ray[:reach])
            for ray in _rays(start)
        )
        for start in range(64)
    )


_ALL_JUMPS, _JUMPS_UP, _JUMPS_DOWN = _jumps(_BOTH_WAYS), _jumps(_UP), _jumps(_DOWN)
_WHITE_STEPS = _man_steps(True, 7), _man_steps(True, 9)
_BLACK_STEPS = _man_steps(False, 7), _man_steps(False, 9)
_FLYING_KING_STEPS, _SHORT_KING_STEPS = _king_steps(7), _king_steps(1)


def legal_moves(position: Position, variant: Variant) -> list[Route]:
    own, enemy, kings, white = position
    if not white:
        own, enemy = enemy, own
    if able := jumpers(own, enemy, kings, white, variant):
        return captures(able, own, enemy, kings, white, variant)
    return steps(own, enemy, kings, white, variant)


def pseudo_legal_moves(position: Position, variant: Variant) -> list[Route]:
    """Every step, and every chain of jumps, finished or not: the duty to capture is ignored."""
    own, enemy, kings, white = sides(position)
    routes = steps(own, enemy, kings, white, variant)
    for start in squares(jumpers(own, enemy, kings, white, variant)):
        king, others = bool(kings >> start & 1), (own | enemy) ^ 1 << start
        routes += _chains((start,), 0, king, others, enemy, white, variant, True)
    return routes


def perft(position: Position, variant: Variant, depth: int) -> int:
    """The number of move sequences of that length, which tests and times the generator."""
    if depth == 0:
        return 1
    routes = legal_moves(position, variant)
    if depth == 1:
        return len(routes)
    return sum([perft(after(position, route), variant, depth - 1) for route in routes])


# The three functions below take a position as `board.sides` gives it, which spares the search a
# tuple for each node.


def jumpers(own: int, enemy: int, kings: int, white: bool, variant: Variant) -> int:
    """The mover's pieces that can capture."""
    empty = DARK ^ own ^ enemy
    up_left, up_right = (empty >> 7 & enemy) >> 7, (empty >> 9 & enemy) >> 9
    down_right, down_left = (empty << 7 & enemy) << 7, (empty << 9 & enemy) << 9
    up, down = up_left | up_right, down_left | down_right
    if variant.men_capture_back:
        able = up | down
    else:
        able = up | down & kings if white else down | up & kings
    if own & kings and variant.kings_fly:
        while up_left or up_right or down_left or down_right:
            up_left, up_right = (up_left & empty) >> 7, (up_right & empty) >> 9
            down_right, down_left = (down_right & empty) << 7, (down_left & empty) << 9
            able |= (up_left | up_right | down_left | down_right) & kings
    return able & own


def steps(own: int, enemy: int, kings: int, white: bool, variant: Variant) -> list[Route]:
    empty, men = DARK ^ own ^ enemy, own & ~kings
    by_seven, by_nine = _WHITE_STEPS if white else _BLACK_STEPS
    routes = []
    ends = (men << 7 if white else men >> 7) & empty
    while ends:
        routes.append(by_seven[(end := ends & -ends).bit_length()])
        ends ^= end
    ends = (men << 9 if white else men >> 9) & empty
    while ends:
        routes.append(by_nine[(end := ends & -ends).bit_length()])
        ends ^= end
    if own & kings:
        king_steps = _FLYING_KING_STEPS if variant.kings_fly else _SHORT_KING_STEPS
        for start in squares(own & kings):
            for ray in king_steps[start]:
                for end, route in ray:
                    if not empty & end:
                        break
                    routes.append(route)
    return routes


def captures(
    able: int, own: int, enemy: int, kings: int, white: bool, variant: Variant
) -> list[Route]:
    """The legal captures of the `jumpers`."""
    routes = []
    while able:
        start = able & -able
        able ^= start
        path, others = (start.bit_length() - 1,), (own | enemy) ^ start
        routes += _chains(path, 0, bool(kings & start), others, enemy, white, variant, False)
    if variant.majority and len(routes) > 1:
        most = max([len(route.path) for route in routes])
        return [route for route in routes if len(route.path) == most]
    return routes


def _chains(
    path: tuple[int, ...],
    taken: int,
    king: bool,
    occupied: int,
    capturable: int,
    white: bool,
    variant: Variant,
    partial: bool,
) -> list[Route]:
    """Every way to go on jumping from the end of `path`; with `partial`, also stopping short.

    Taken pieces leave `capturable` but stay in `occupied`: they block until the move ends.
    """
    found: list[Route] = []
    flies = king and variant.kings_fly
    jumps = _ALL_JUMPS if king or variant.men_capture_back else _JUMPS_UP if white else _JUMPS_DOWN
    for ray in jumps[path[-1]]:
        victim, landings = ray[0]
        if flies:
            for victim, landings in ray:  # noqa: B007
                if occupied & victim:
                    break
        if not capturable & victim:
            continue
        now_taken, left = taken | victim, capturable ^ victim
        longer: list[Route] = []
        ending: list[Route] = []
        for landing, bit in landings:
            if occupied & bit:
                break
            crowned = king or LAST_ROW[white] & bit != 0
            as_king = crowned if variant.crown_in_passing else king
            further = (*path, landing)
            ending.append(new_tuple(Route, (further, now_taken, crowned)))
            longer += _chains(further, now_taken, as_king, occupied, left, white, variant, partial)
            if not flies:
                break
        found += longer + ending if partial else longer or ending
    return found
