"""Move generation for every rule set."""

from typing import Literal, NamedTuple

from engine.checkers.board import LAST_ROW, Position, Route, after, squares

RuleSet = Literal["russian", "brazilian", "english"]


class Variant(NamedTuple):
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


_ALL_WAYS = [_rays(square, (1, -1)) for square in range(64)]
_FORWARD = {
    True: [_rays(square, (1,)) for square in range(64)],
    False: [_rays(square, (-1,)) for square in range(64)],
}


def legal_moves(position: Position, variant: Variant) -> list[Route]:
    routes = _captures(position, variant, partial=False)
    if routes and variant.majority:
        most = max(len(route.path) for route in routes)
        return [route for route in routes if len(route.path) == most]
    return routes or _steps(position, variant)


def loose_moves(position: Position, variant: Variant) -> list[Route]:
    """What a wooden board lets through: any step, and any chain of legal single jumps."""
    return _steps(position, variant) + _captures(position, variant, partial=True)


def perft(position: Position, variant: Variant, depth: int) -> int:
    if depth == 0:
        return 1
    routes = legal_moves(position, variant)
    if depth == 1:
        return len(routes)
    return sum(perft(after(position, route), variant, depth - 1) for route in routes)


def _steps(position: Position, variant: Variant) -> list[Route]:
    white, black, kings, white_to_move = position
    occupied = white | black
    last_row = LAST_ROW[white_to_move]
    routes = []
    for start in squares(white if white_to_move else black):
        king = bool(kings >> start & 1)
        for ray in (_ALL_WAYS if king else _FORWARD[white_to_move])[start]:
            for end in ray:
                if occupied >> end & 1:
                    break
                routes.append(Route((start, end), 0, king or bool(last_row >> end & 1)))
                if not (king and variant.kings_fly):
                    break
    return routes


def _captures(position: Position, variant: Variant, partial: bool) -> list[Route]:
    white, black, kings, white_to_move = position
    own, enemy = (white, black) if white_to_move else (black, white)
    last_row = LAST_ROW[white_to_move]
    man_ways = _ALL_WAYS if variant.men_capture_back else _FORWARD[white_to_move]

    # Taken pieces stay in `occupied` until the move ends: they block, and cannot be retaken.
    def chains(path: tuple[int, ...], taken: int, king: bool, occupied: int) -> list[Route]:
        found: list[Route] = []
        flies = king and variant.kings_fly
        for ray in (_ALL_WAYS if king else man_ways)[path[-1]]:
            ahead = iter(ray)
            for victim in ahead:
                if not flies or occupied >> victim & 1:
                    break
            if not (enemy & ~taken) >> victim & 1:
                continue
            now_taken = taken | 1 << victim
            longer: list[Route] = []
            ending: list[Route] = []
            for landing in ahead:
                if occupied >> landing & 1:
                    break
                crowned = king or bool(last_row >> landing & 1)
                goes_on_as_king = crowned if variant.crown_in_passing else king
                ending.append(Route((*path, landing), now_taken, crowned))
                longer += chains((*path, landing), now_taken, goes_on_as_king, occupied)
                if not flies:
                    break
            found += longer + ending if partial else longer or ending
        return found

    routes = []
    for start in squares(own):
        routes += chains((start,), 0, bool(kings >> start & 1), (own | enemy) ^ 1 << start)
    return routes
