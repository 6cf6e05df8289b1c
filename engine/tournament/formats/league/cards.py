"""Each player's matches as the lines of their card."""

from collections import defaultdict

from engine.ids import EntryId, PlaceId
from engine.tournament.formats.scores import PLAYED, Line, LineKind, Term
from engine.tournament.state import Cup, Drawn, Match, Tied, Won

Cards = dict[EntryId, list[Line]]


def holders(cup: Cup) -> dict[PlaceId, EntryId]:
    sources = ((n, cup.places[n].source) for n in map(PlaceId, range(len(cup.places))))
    return {n: source.entry for n, source in sources if isinstance(source, Drawn)}


def match_lines(cup: Cup, holder: dict[PlaceId, EntryId]) -> Cards:
    """In the order of the matches' ids. A play-off is on no card."""
    cards: Cards = defaultdict(list)
    win, seated = float(cup.setup.points_for_win), cup.pairing_seats
    worth: dict[LineKind, float | None] = {
        "won": win,
        "walkover_won": win,
        "tied": win / 2,
        "pending": None,
    }
    for match in cup.all_matches():
        if match.tie_stands:
            a, b = holder[match.places[0]], holder[match.places[1]]
            for entry, opponent in ((a, b), (b, a)):
                kind = _kind(match, entry)
                first = entry == a if seated and (kind in PLAYED or kind == "pending") else None
                line = Line(match.round, kind, worth.get(kind, 0.0), match.id, opponent, first)
                cards[entry].append(line)
    return cards


def points_of(card: list[Line]) -> float:
    return sum((line.points for line in card if line.points), 0.0)


def wins(card: list[Line]) -> list[Term]:
    return [Term(line, 1.0) for line in card if line.kind == "won" and line.points]


def _kind(match: Match, entry: EntryId) -> LineKind:
    outcome = match.outcome
    if outcome is None:
        return "pending"
    if isinstance(outcome, Won):
        return "won" if outcome.winner == entry else "lost"
    if isinstance(outcome, Tied):
        return "tied"
    return "walkover_won" if match.winner == entry else "walkover_lost"
