"""Move generation for every rule set.

A diagonal step is a shift by one bit more or less than a row. One that wraps round the edge lands
on a light square, where nothing ever stands, so whole sides are shifted at once with no edge masks.
"""

from engine.checkers.board import Position, Route, after, new_tuple, sides, squares
from engine.checkers.variants import Variant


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
    geometry = variant.geometry
    empty, left, right = geometry.dark ^ own ^ enemy, geometry.left, geometry.right
    up_left, up_right = (empty >> left & enemy) >> left, (empty >> right & enemy) >> right
    down_right, down_left = (empty << left & enemy) << left, (empty << right & enemy) << right
    up, down = up_left | up_right, down_left | down_right
    if variant.men_capture_back:
        able = up | down
    else:
        able = up | down & kings if white else down | up & kings
    if own & kings and variant.kings_fly:
        while up_left or up_right or down_left or down_right:
            up_left, up_right = (up_left & empty) >> left, (up_right & empty) >> right
            down_right, down_left = (down_right & empty) << left, (down_left & empty) << right
            able |= (up_left | up_right | down_left | down_right) & kings
    return able & own


def steps(own: int, enemy: int, kings: int, white: bool, variant: Variant) -> list[Route]:
    geometry = variant.geometry
    empty, men = geometry.dark ^ own ^ enemy, own & ~kings if kings else own
    by_left, by_right = geometry.man_steps[white]
    routes = []
    # The highest bit is the cheapest to find, so the men's steps are listed backwards at first.
    ends = (men << geometry.right if white else men >> geometry.right) & empty
    while ends:
        end, route = by_right[ends.bit_length() - 1]
        routes.append(route)
        ends ^= end
    ends = (men << geometry.left if white else men >> geometry.left) & empty
    while ends:
        end, route = by_left[ends.bit_length() - 1]
        routes.append(route)
        ends ^= end
    routes.reverse()
    if own & kings:
        king_steps = geometry.flying_king_steps if variant.kings_fly else geometry.short_king_steps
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
    geometry = variant.geometry
    jumps = geometry.jumps if king or variant.men_capture_back else geometry.forward_jumps[white]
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
            crowned = king or geometry.last_row[white] & bit != 0
            as_king = crowned if variant.crown_in_passing else king
            further = (*path, landing)
            ending.append(new_tuple(Route, (further, now_taken, crowned)))
            longer += _chains(further, now_taken, as_king, occupied, left, white, variant, partial)
            if not flies:
                break
        found += longer + ending if partial else longer or ending
    return found
