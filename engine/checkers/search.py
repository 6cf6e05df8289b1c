"""Alpha-beta with iterative deepening and a transposition table. Its budget is in nodes, so the
same question always gets the same answer, unless it is told to hurry."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.checkers.board import Position, Route, sides
from engine.checkers.evaluation import EVALUATIONS
from engine.checkers.moves import captures, jumpers, steps
from engine.checkers.variants import Variant

WIN = 100_000
"""The value of a win, less one for each ply that it takes."""
DECIDED = WIN - 1_000
"""Any value above this is a forced win."""
MOST_DEPTH = 40
LEAST_NODES = 1_500
"""A search in a hurry still looks at so many: further than the medium bot does."""
_NODES_BETWEEN_CHECKS = 250

Hurry = Callable[[], bool]
"""Whether the time for a search has run out."""

_Key = tuple[int, int, int, bool]


class Option(NamedTuple):
    """Where a choice leads. After a huff, the chooser is still to move."""

    position: Position
    reversible: tuple[Position, ...] = ()
    """As in the game's state: what may be repeated, and how long only kings have moved."""
    bonus: int = 0
    """Added to its value, which is how a weaker bot misjudges it."""


class Result(NamedTuple):
    option: int
    value: int
    """For the chooser."""


class _OutOfNodes(Exception):
    pass


class Search:
    """One search may answer several questions about a game, and remembers what it has learnt."""

    def __init__(self, variant: Variant, ties_at: int = 2, hurry: Hurry = lambda: False) -> None:
        """A position of the game counts as a tie when it comes for the `ties_at`-th time.

        The rules say the third. A bot takes the second, so that it makes progress when ahead.
        """
        self.nodes = 0
        self._ties_at = ties_at
        self._variant = variant
        self._evaluate = EVALUATIONS[variant.geometry].value
        self._flying = variant.kings_fly
        self._most_quiet = 2 * variant.quiet_moves
        self._hurry = hurry
        self._limit = 0
        self._check_at = 0
        """The count of nodes at which to look at the limit, and at `hurry`, again."""
        self._transpositions: dict[_Key, tuple[int, int, int, Route]] = {}
        """The depth searched, the least and the most that the value can be, and the best move."""
        self._history: dict[Route, int] = {}
        """The history heuristic: steps that have caused cut-offs are tried first."""
        self._on_path: set[_Key] = set()
        """The positions that lead to this node, to find repetitions."""

    def best(
        self, white: bool, options: Sequence[Option], nodes: int, depth: int = MOST_DEPTH
    ) -> Result:
        """The best option, or the first of equals. The first iteration ignores the budget.

        `nodes` is the budget on 8×8. A larger board gets fewer, as each takes longer.
        """
        order = list(range(len(options)))
        result, limit = Result(0, 0), self.nodes + nodes * 8**2 // self._variant.geometry.size**2
        for iteration in range(depth):
            self._limit = limit if iteration else 2**62
            self._check_at = min(limit, max(self.nodes, LEAST_NODES)) if iteration else 2**62
            alpha = -2 * WIN
            try:
                for index in tuple(order):
                    value = self._option_value(white, options[index], iteration, alpha)
                    if value > alpha:
                        alpha, result = value, Result(index, value)
                        order.remove(index)
                        order.insert(0, index)
            except _OutOfNodes:
                break
            if abs(alpha) > DECIDED:
                break
        return result

    def _option_value(self, white: bool, option: Option, depth: int, alpha: int) -> int:
        position, reversible, bonus = option
        self._on_path = {sides(p) for p in reversible if reversible.count(p) + 1 >= self._ties_at}
        node, alpha = sides(position), alpha - bonus
        if position.white_to_move == white:
            return bonus + self._negamax(*node, depth, alpha, 2 * WIN, len(reversible), 1)
        return bonus - self._negamax(*node, depth, -2 * WIN, -alpha, len(reversible), 1)

    def _negamax(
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
        # A side that chooses to repeat within the search would do so again, so that is a tie.
        if quiet and (quiet >= self._most_quiet or key in self._on_path):
            return 0
        able = jumpers(own, enemy, kings, white, variant)
        if depth <= 0 and not able:
            return self._evaluate(own, enemy, kings, white, self._flying)
        if self.nodes > self._check_at:
            if self.nodes > self._limit or self._hurry():
                raise _OutOfNodes
            self._check_at = min(self._limit, self.nodes + _NODES_BETWEEN_CHECKS)

        first = None
        if known := self._transpositions.get(key):
            searched, least, most, first = known
            if searched >= depth and (least >= beta or most <= alpha or least == most):
                return _shift_win_distance(least if least >= beta else most, -ply)

        if able:
            routes = captures(able, own, enemy, kings, white, variant)
        else:
            routes = steps(own, enemy, kings, white, variant)
            if not routes:
                return ply - WIN
            depth -= 1  # captures cost no depth, so an exchange is always seen to its end
            history = self._history
            routes.sort(key=lambda route: history.get(route, 0), reverse=True)
        if first and first != routes[0]:
            routes.remove(first)
            routes.insert(0, first)

        if kings:
            self._on_path.add(key)
        best, first_alpha, chosen = -WIN, alpha, routes[0]
        for tried, route in enumerate(routes):
            path, taken, crowned = route
            start, end = 1 << path[0], 1 << path[-1]
            mine, theirs = own ^ start | end, enemy ^ taken
            next_kings = kings & ~(start | taken) | end if crowned else kings & ~taken
            next_quiet = quiet + 1 if kings & start and not taken else 0
            if tried and depth > 0:
                # Principal variation search: a null window first, and less depth for a late move.
                reduced = depth - 1 if tried > 2 and depth > 1 and not able else depth
                value = -self._negamax(
                    theirs,
                    mine,
                    next_kings,
                    not white,
                    reduced,
                    -alpha - 1,
                    -alpha,
                    next_quiet,
                    ply + 1,
                )
                full_search = value > alpha and (value < beta or reduced < depth)
            else:
                full_search = True
            if full_search:
                value = -self._negamax(
                    theirs, mine, next_kings, not white, depth, -beta, -alpha, next_quiet, ply + 1
                )
            if value > best:
                best, chosen = value, route
                if value >= beta:
                    if not able:
                        self._history[route] = self._history.get(route, 0) + (1 << depth)
                    break
                alpha = max(alpha, value)
        if kings:
            self._on_path.discard(key)

        stored = _shift_win_distance(best, ply)
        least, most = stored if best > first_alpha else -WIN, stored if best < beta else WIN
        self._transpositions[key] = (depth if able else depth + 1, least, most, chosen)
        return best


def _shift_win_distance(value: int, plies: int) -> int:
    """Converts a win's value: stored ones count plies from their position, not from the root."""
    return value + plies if value > DECIDED else value - plies if value < -DECIDED else value
