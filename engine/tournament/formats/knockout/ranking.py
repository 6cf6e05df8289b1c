"""A rank for every entrant of a finished knockout."""

from collections import Counter
from itertools import groupby

from engine.ids import EntryId
from engine.tournament.formats.knockout import final
from engine.tournament.formats.scores import PODIUM, Ranking, Score
from engine.tournament.state import Cup, Won


def ranking(cup: Cup) -> Ranking:
    """Those who go out in one round share the best rank that is left below the podium."""
    if cup.status != "finished":
        return Ranking([], [], [])
    reached: dict[EntryId, int] = {}
    played: set[EntryId] = set()
    wins = Counter(match.winner for match in cup.matches.values())
    for match in cup.matches.values():
        for entry in cup.players(match):
            reached[entry] = max(reached.get(entry, 0), match.round)
            if match.games or isinstance(match.outcome, Won):
                played.add(entry)
    ranks = {entry: rank for rank, entry in enumerate(cup.podium, 1)}
    out = played.difference(cup.disqualified, cup.occupants(final.places(cup)))
    rank = PODIUM + 1
    for _, group in groupby(sorted(out, key=lambda n: -reached[n]), key=reached.__getitem__):
        equals = dict.fromkeys(group, rank)
        ranks |= equals
        rank += len(equals)
    entries = sorted(reached)
    return Ranking([Score(n, float(wins[n])) for n in entries], [*map(ranks.get, entries)], [])
