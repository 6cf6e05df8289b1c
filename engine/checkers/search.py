"""Alpha-beta with iterative deepening and a transposition table. Its budget is in nodes, so the
same question always gets the same answer."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.checkers.board import Position, Route, sides
from engine.checkers.evaluation import evaluate
from engine.checkers.moves import Variant, captures, jumpers, steps

WIN = 100_000
"""Less the plies that it takes."""
DECIDED = WIN - 1_000
MOST_DEPTH = 40

_Key = tuple[int, int, int, bool]


class Option(NamedTuple):
    """Where a choice leads. After a huff, the chooser is still to move."""

    position: Position
    earlier: tuple[Position, ...] = ()
    """As in the game's state: what may be repeated, and how long only kings have moved."""
    bonus: int = 0


class Verdict(NamedTuple):
    option: int
    value: int
    """For the chooser."""


class _Spent(Exception):
    pass


class Search:
    """One search may answer several questions about a game, and remembers what it has learnt."""

    def __init__(self, variant: Variant) -> None:
        self.nodes = 0
        self._variant = variant
        self._flying = variant.kings_fly
        self._most_quiet = 2 * variant.quiet_moves
        self._limit = 0
        self._table: dict[_Key, tuple[int, int, int, Route]] = {}
        """The depth searched, the least and the most that the value can be, and the best move."""
        self._cutoffs: dict[Route, int] = {}
        self._line: set[_Key] = set()

    def best(
        self, white: bool, options: Sequence[Option], nodes: int, depth: int = MOST_DEPTH
    ) -> Verdict:
        """Of equal options the first wins. The shallowest pass ends whatever it costs."""
        order = list(range(len(options)))
        verdict, limit = Verdict(0, 0), self.nodes + nodes
        for reach in range(depth):
            self._limit = limit if reach else 2**62
            alpha = -2 * WIN
            try:
                for index in tuple(order):
                    value = self._try(white, options[index], reach, alpha)
                    if value > alpha:
                        alpha, verdict = value, Verdict(index, value)
                        order.remove(index)
                        order.insert(0, index)
            except _Spent:
                break
            if abs(alpha) > DECIDED:
                break
        return verdict

    def _try(self, white: bool, option: Option, depth: int, alpha: int) -> int:
        position, earlier, bonus = option
        self._line = set(map(sides, earlier))
        node, alpha = sides(position), alpha - bonus
        if position.white_to_move == white:
            return bonus + self._value(*node, depth, alpha, 2 * WIN, len(earlier), 1)
        return bonus - self._value(*node, depth, -2 * WIN, -alpha, len(earlier), 1)

    def _value(
        self,
        own: int,
        enemy: int,
        kings: int,
        white: bool,
        depth: int,
        alpha: int,
        beta: int,
        quiet: int,
        ply: int,
    ) -> int:
        self.nodes += 1
        if not own:
            return ply - WIN
        if not enemy:
            return WIN - ply
        key, variant = (own, enemy, kings, white), self._variant
        # What can be repeated once can be repeated twice, so the first time counts as the tie.
        if quiet and (quiet >= self._most_quiet or key in self._line):
            return 0
        able = jumpers(own, enemy, kings, white, variant)
        if depth <= 0 and not able:
            return evaluate(own, enemy, kings, white, self._flying)
        if self.nodes > self._limit:
            raise _Spent

        first = None
        if known := self._table.get(key):
            searched, least, most, first = known
            if searched >= depth and (least >= beta or most <= alpha or least == most):
                return _nearer(least if least >= beta else most, -ply)

        if able:
            routes = captures(able, own, enemy, kings, white, variant)
        else:
            routes = steps(own, enemy, kings, white, variant)
            if not routes:
                return ply - WIN
            depth -= 1  # captures cost no depth, so an exchange is always seen to its end
            cutoffs = self._cutoffs
            routes.sort(key=lambda route: cutoffs.get(route, 0), reverse=True)
        if first and first != routes[0]:
            routes.remove(first)
            routes.insert(0, first)

        if kings:
            self._line.add(key)
        best, floor, chosen = -WIN, alpha, routes[0]
        for tried, route in enumerate(routes):
            path, taken, crowned = route
            start, end = 1 << path[0], 1 << path[-1]
            mine, theirs = own ^ start | end, enemy ^ taken
            crowns = kings & ~(start | taken) | end if crowned else kings & ~taken
            calm = quiet + 1 if kings & start and not taken else 0
            if tried and depth > 0:
                # A later move is first asked only whether it is better, and a late one less deeply.
                glance = depth - 1 if tried > 2 and depth > 1 and not able else depth
                value = -self._value(
                    theirs, mine, crowns, not white, glance, -alpha - 1, -alpha, calm, ply + 1
                )
                again = value > alpha and (value < beta or glance < depth)
            else:
                again = True
            if again:
                value = -self._value(
                    theirs, mine, crowns, not white, depth, -beta, -alpha, calm, ply + 1
                )
            if value > best:
                best, chosen = value, route
                if value >= beta:
                    if not able:
                        self._cutoffs[route] = self._cutoffs.get(route, 0) + (1 << depth)
                    break
                alpha = max(alpha, value)
        if kings:
            self._line.discard(key)

        stored = _nearer(best, ply)
        least, most = stored if best > floor else -WIN, stored if best < beta else WIN
        self._table[key] = (depth if able else depth + 1, least, most, chosen)
        return best


def _nearer(value: int, plies: int) -> int:
    """The table counts the plies to a win from the position itself, not from the root."""
    return value + plies if value > DECIDED else value - plies if value < -DECIDED else value
