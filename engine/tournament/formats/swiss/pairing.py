"""Pairs a round as one maximum-weight matching, which a worker finds. See docs/organiser/rules.md.

Each pair has a cost under each rule. The costs are the digits of one integer, and each digit is
wide enough for a whole round's sum, so that no gain under a later rule outweighs an earlier one.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import sub

from engine.ids import EntryId
from engine.structs import Struct

MOST_LEAD = 2
"""By how many a player's first and second moves may differ."""
SCATTER = 65_521
"""A prime. The last digit uses it to part pairings that are equal on all else."""


class Player(Struct):
    entry: EntryId
    number: int
    """In the order of the draw, from 1."""
    halves: int
    """Their points, doubled."""
    met: tuple[EntryId, ...]
    had_bye: bool
    lead: int
    """First moves less second moves."""
    last_seats: tuple[int, ...]
    """Of their last two games at most, the latest last: 1 moved first, and -1 second."""


class Field(Struct):
    """All that the pairing of a round depends on."""

    round: int
    players: tuple[Player, ...]
    """In the order of the draw."""
    rematches: bool
    """Whether the judge has allowed rule 1 to be broken, as seldom as can be."""


class Pairing(Struct):
    pairs: tuple[tuple[EntryId, EntryId], ...]
    """The leaders first, and in each pair the first mover."""
    bye: EntryId | None


def best_pairing(field: Field) -> Pairing | None:
    """None if every pairing would break rule 1."""
    import rustworkx  # slow to import, and only workers need it

    players, costs = field.players, Costs(field)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(players) + len(players) % 2))
    graph.add_edges_from(_weights(costs, len(graph)))
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(graph):
        return None
    edges = sorted(sorted(edge) for edge in matching)
    bye = next((players[a].entry for a, b in edges if b == len(players)), None)
    pairs = [(players[a], players[b]) for a, b in edges if b < len(players)]
    return Pairing(seated(field, pairs), bye)


def _weights(costs: "Costs", nodes: int) -> list[tuple[int, int, int]]:
    """Taking an amount off all of one player's costs changes no pairing's standing.

    Each loses as much as leaves a pair free of cost, which makes the matching a third faster.
    """
    edges, rows = list(costs.edges()), [[costs.ceiling] * nodes for _ in range(nodes)]
    for a, b, cost in edges:
        rows[a][b] = rows[b][a] = cost
    off = [0] * nodes
    for node, row in enumerate(rows):
        off[node] = min(map(sub, row, off))
    return [(a, b, costs.ceiling - cost + off[a] + off[b]) for a, b, cost in edges]


def seated(
    field: Field, pairs: Sequence[tuple[Player, Player]]
) -> tuple[tuple[EntryId, EntryId], ...]:
    """Gives the seats by rules 2 and 5, and then the first move to whoever has had it less.

    If that is equal too, the earlier in the draw has it in odd rounds, and the later in even ones.
    """

    def preference(pair: tuple[Player, Player]) -> tuple[int, ...]:
        first, second = pair
        one, other = _seat_costs(first, 1), _seat_costs(second, -1)
        by_draw = first.number if field.round % 2 else -first.number
        return one[0] + other[0], one[1] + other[1], first.lead, by_draw

    def standing(pair: tuple[Player, Player]) -> tuple[int, ...]:
        a, b = pair
        return -max(a.halves, b.halves), -min(a.halves, b.halves), min(a.number, b.number)

    chosen = (min((a, b), (b, a), key=preference) for a, b in sorted(pairs, key=standing))
    return tuple((first.entry, second.entry) for first, second in chosen)


def _seat_costs(player: Player, seat: int) -> tuple[int, int]:
    """Under rules 2 and 5."""
    lopsided = abs(player.lead + seat) > MOST_LEAD or player.last_seats == (seat, seat)
    return int(lopsided), int(player.last_seats[-1:] != (-seat,))


class Costs:
    """The cost of each pair. Players are named by their index, and the bye by the next one."""

    def __init__(self, field: Field) -> None:
        self._field, players = field, field.players
        pairs, top = (len(players) + 1) // 2, max(player.halves for player in players)
        self._bye_number = players[-1].number + 1
        # The unit of each digit, from the least: one more than all the lesser digits can add up to.
        self._draw = pairs * SCATTER
        self._change = self._draw * (pairs * self._bye_number**2 + 1)
        self._points = self._change * (2 * pairs + 1)
        self._bye = self._points * (pairs * top**2 + 1)
        self._lopsided = self._bye * (top + 1)
        self._rematch = self._lopsided * (2 * pairs + 1)
        self.ceiling = 2 * self._rematch
        """More than any one pair costs."""

    def edges(self) -> Iterator[tuple[int, int, int]]:
        players, rematches = self._field.players, self._field.rematches
        met = [frozenset(player.met) for player in players]
        first, second = ([self._of_seat(player, seat) for player in players] for seat in (1, -1))
        for (i, a), (j, b) in combinations(enumerate(players), 2):
            again = b.entry in met[i]
            if rematches or not again:
                seats = min(first[i] + second[j], second[i] + first[j])
                points = (a.halves - b.halves) ** 2 * self._points
                draw = self._of_draw(a.number, b.number)
                yield i, j, again * self._rematch + seats + points + draw
        for i, a in enumerate(players if len(players) % 2 else ()):
            if rematches or not a.had_bye:
                bye = a.had_bye * self._rematch + a.halves * self._bye
                yield i, len(players), bye + self._of_draw(a.number, self._bye_number)

    def _of_seat(self, player: Player, seat: int) -> int:
        lopsided, unchanged = _seat_costs(player, seat)
        return lopsided * self._lopsided + unchanged * self._change

    def _of_draw(self, a: int, b: int) -> int:
        return (a - b) ** 2 * self._draw + (a * b) ** 3 % SCATTER
