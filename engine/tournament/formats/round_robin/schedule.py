"""Who meets whom in which round. Each player has one place, which is their number."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.ids import EntryId, PlaceId
from engine.tournament import events as e
from engine.tournament.formats.builder import Builder
from engine.tournament.state import Cup, Drawn


def round_count(players: int) -> int:
    return players - 1 + players % 2


def build(cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
    builder = Builder(cup)
    places = [builder.add_place(1, Drawn(entry)) for entry in order]
    for round_, first, second in _circle(len(order)):
        builder.add_match(round_, "round_robin", places[first], places[second])
    layout = tuple((entry,) for entry in order)
    return e.Drawn(cup.id, layout, places=builder.places, matches=builder.matches)


def _circle(players: int) -> Iterator[tuple[int, int, int]]:
    """The circle method: the round, the first mover and the second, who are counted from 0."""
    size = round_count(players)
    for turn in range(size):
        if size < players:  # the last player stays out of the circle, and meets whoever would rest
            yield (turn + 1, size, turn) if turn % 2 else (turn + 1, turn, size)
        for step in range(1, size // 2 + 1):
            ahead, behind = (turn + step) % size, (turn - step) % size
            yield (turn + 1, ahead, behind) if step % 2 else (turn + 1, behind, ahead)


def with_late_entrant(cup: Cup, entry: EntryId) -> e.EnteredLate:
    """They meet everybody, one in each round: whoever rests in it, if anybody does.

    Whoever has had more first moves than second ones moves second, so all stay within one.
    """
    builder, unmet = Builder(cup), sorted(cup.places)
    late = builder.add_place(1, Drawn(entry))
    busy = {(place, match.round) for match in cup.matches.values() for place in match.places}
    lead = Counter(match.places[0] for match in cup.matches.values())
    lead.subtract(match.places[1] for match in cup.matches.values())
    opponents: dict[int, PlaceId] = {}
    rounds = range(1, len(unmet) + 1)
    for round_ in rounds:
        if resting := [place for place in unmet if (place, round_) not in busy]:
            opponents[round_] = resting[0]
            unmet.remove(resting[0])
    for round_ in rounds:
        place = opponents[round_] if round_ in opponents else unmet.pop(0)
        moves_first = lead[place] > 0 if lead[place] else round_ % 2 == 0
        builder.add_match(round_, "round_robin", *((late, place) if moves_first else (place, late)))
    return e.EnteredLate(cup.id, entry, None, places=builder.places, matches=builder.matches)
