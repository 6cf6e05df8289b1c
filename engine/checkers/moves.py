"""Move generation for every rule set.

A diagonal step is a shift by 7 or 9 bits. One that wraps round the edge lands on a light square,
where nothing ever stands, so whole sides are shifted at once with no edge masks.
"""

from typing import Literal

from engine.checkers.board import DARK, LAST_ROW, Position, Route, after, make, sides, squares
from engine.structs import Struct

RuleSet = Literal["russian", "brazilian", "english"]


class Variant(Struct):
    white_starts: bool
    kings_fly: bool
    men_capture_back: bool
    majority: bool
    crown_in_passing: bool
    quiet_moves: int
    """Moves each by kings alone, with no capture, that tie the game."""


VARIANTS: dict[RuleSet, Variant] = {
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

Ray = tuple[int, ...]


def _rays(square: int, ups: tuple[int, ...]) -> tuple[Ray, ...]:
    row, column = divmod(square, 8)
    rays = (
        tuple(
            (row + up * far) * 8 + column + right * far
            for far in range(1, 8)
            if 0 <= row + up * far < 8 and 0 <= column + right * far < 8
        )
        for up in ups
        for right in (-1, 1)
    )
    return tuple(ray for ray in rays if ray)


def _jumps(square: int, ups: tuple[int, ...]) -> list[list[tuple[int, list[tuple[int, int]]]]]:
    """Along each ray: the bit of a piece to jump, and the squares behind it with their bits."""
    return [
        [(1 << ray[n], [(end, 1 << end) for end in ray[n + 1 :]]) for n in range(len(ray) - 1)]
        for ray in _rays(square, ups)
        if len(ray) > 1
    ]


_ALL_JUMPS = [_jumps(square, (1, -1)) for square in range(64)]
_FORWARD_JUMPS = {
    True: [_jumps(square, (1,)) for square in range(64)],
    False: [_jumps(square, (-1,)) for square in range(64)],
}


def _man_steps(white: bool, shift: int) -> dict[int, Route]:
    """By the bit of the square stepped to."""
    back = -shift if white else shift
    return {
        1 << end: Route((end + back, end), 0, bool(LAST_ROW[white] >> end & 1))
        for end in squares(DARK)
    }


_MAN_STEPS = {white: (_man_steps(white, 7), _man_steps(white, 9)) for white in (True, False)}
_KING_STEPS = {
    flies: [
        [
            [(1 << end, Route((start, end), 0, True)) for end in (ray if flies else ray[:1])]
            for ray in _rays(start, (1, -1))
        ]
        for start in range(64)
    ]
    for flies in (True, False)
}


def legal_moves(position: Position, variant: Variant) -> list[Route]:
    own, enemy, kings, white = position
    if not white:
        own, enemy = enemy, own
    if able := jumpers(own, enemy, kings, white, variant):
        return captures(able, own, enemy, kings, white, variant)
    return steps(own, enemy, kings, white, variant)


def loose_moves(position: Position, variant: Variant) -> list[Route]:
    """What a wooden board lets through: any step, and any chain of legal single jumps."""
    own, enemy, kings, white = sides(position)
    routes = steps(own, enemy, kings, white, variant)
    for start in squares(jumpers(own, enemy, kings, white, variant)):
        king, others = bool(kings >> start & 1), (own | enemy) ^ 1 << start
        routes += _chains((start,), 0, king, others, enemy, white, variant, True)
    return routes


def perft(position: Position, variant: Variant, depth: int) -> int:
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
    by_seven, by_nine = _MAN_STEPS[white]
    routes = []
    ends = (men << 7 if white else men >> 7) & empty
    while ends:
        routes.append(by_seven[end := ends & -ends])
        ends ^= end
    ends = (men << 9 if white else men >> 9) & empty
    while ends:
        routes.append(by_nine[end := ends & -ends])
        ends ^= end
    if own & kings:
        for start in squares(own & kings):
            for ray in _KING_STEPS[variant.kings_fly][start]:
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
    prey: int,
    white: bool,
    variant: Variant,
    partial: bool,
) -> list[Route]:
    """Taken pieces leave `prey` but stay in `occupied`: they block until the move ends."""
    found: list[Route] = []
    flies = king and variant.kings_fly
    jumps = _ALL_JUMPS if king or variant.men_capture_back else _FORWARD_JUMPS[white]
    for ray in jumps[path[-1]]:
        victim, landings = ray[0]
        if flies:
            for victim, landings in ray:  # noqa: B007
                if occupied & victim:
                    break
        if not prey & victim:
            continue
        now_taken, left = taken | victim, prey ^ victim
        longer: list[Route] = []
        ending: list[Route] = []
        for landing, bit in landings:
            if occupied & bit:
                break
            crowned = king or LAST_ROW[white] & bit != 0
            as_king = crowned if variant.crown_in_passing else king
            further = (*path, landing)
            ending.append(make(Route, (further, now_taken, crowned)))
            longer += _chains(further, now_taken, as_king, occupied, left, white, variant, partial)
            if not flies:
                break
        found += longer + ending if partial else longer or ending
    return found
