"""The shape of a knockout: three branches, a preliminary round, and a final of three."""

from collections.abc import Sequence
from itertools import combinations

from engine.ids import EntryId, PlaceId
from engine.tournament import events as e
from engine.tournament.formats.builder import Builder
from engine.tournament.state import Cup, Drawn, WinnerOf

BRANCHES = 3
PRELIMINARY = 0
"""The round that trims the field to 3·2^k. The first full round is 1."""


def layout(order: Sequence[EntryId]) -> tuple[tuple[EntryId, ...], ...]:
    """Fills round 1 in drawn order. A place has one entry, or two who play a preliminary match."""
    if len(order) < BRANCHES:
        return tuple((entry,) for entry in order)
    depth = _depth(len(order))
    size = BRANCHES << depth

    def spread(n: int) -> int:
        # Reversing the bits alternates between the halves, then the quarters, of a branch.
        within = int(f"{n // BRANCHES:0{depth}b}"[::-1], 2)
        return (n % BRANCHES << depth) + within

    contested = {spread(n) for n in range(len(order) - size)}
    hat = iter(order)
    return tuple((next(hat), next(hat)) if n in contested else (next(hat),) for n in range(size))


def build(cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
    builder, groups = Builder(cup), layout(order)

    def winner_of(round_: int, *places: PlaceId) -> PlaceId:
        match = builder.add_match(round_, "knockout", *places)
        return builder.add_place(round_ + 1, WinnerOf(match))

    def first_place(group: Sequence[EntryId]) -> PlaceId:
        if len(group) == 1:
            return builder.add_place(1, Drawn(group[0]))
        return winner_of(PRELIMINARY, *(builder.add_place(PRELIMINARY, Drawn(n)) for n in group))

    round_, places = 1, [first_place(group) for group in groups]
    while len(places) > BRANCHES:
        places = [winner_of(round_, *places[n : n + 2]) for n in range(0, len(places), 2)]
        round_ += 1
    for pair in combinations(places, 2):
        builder.add_match(round_, "final", *pair)
    return e.Drawn(cup.id, groups, places=builder.places, matches=builder.matches)


def round_sizes(players: int) -> list[int]:
    """How many matches each round before the final will have, for three players or more."""
    depth = _depth(players)
    return [players - (BRANCHES << depth), *(BRANCHES << n for n in reversed(range(depth)))]


def _depth(players: int) -> int:
    """The number of full rounds before the final."""
    return (players // BRANCHES).bit_length() - 1
