"""Who moves first in a game, and with how much time."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.games import Rules
from engine.ids import EntryId
from engine.tournament.draft import Draft
from engine.tournament.matches.series import Series
from engine.tournament.matches.table_numbers import Spot
from engine.tournament.state import Cup, Match, Table, Tournament


def needs_more_time(tournament: Tournament, players: Sequence[EntryId]) -> bool:
    return any(tournament.entries[entry].marks.more_time for entry in players)


def rules_for(tournament: Tournament, cup: Cup, players: Sequence[EntryId]) -> Rules:
    relaxed = needs_more_time(tournament, players)
    return cup.game.relaxed(cup.setup.rules) if relaxed else cup.setup.rules


def at_table(draft: Draft, cup: Cup, match: Match, spot: Spot) -> Table:
    """The first move goes by the pairing or the last game, or else by age, or else by lot."""
    (number, label), players = spot, cup.players(match)
    timer = cup.game.table_timer(rules_for(draft.tournament, cup, players))
    if (first := Series.of(cup, match).next_first(online=False)) is not None:
        return Table(number, first, False, timer, label=label)
    if (younger := younger_of(draft, cup, players)) is not None:
        return Table(number, younger, True, timer, label=label)
    return Table(number, first_by_lot(cup, match), False, timer, by_lot=True, label=label)


def first_by_lot(cup: Cup, match: Match) -> EntryId:
    """Uses the draw's seed, so that anyone can check it, and a second call cannot change it."""
    assert cup.draw is not None
    return cup.players(match)[Chance(cup.draw.seed, f"{cup.draw.phrase}|table").below(2, match.id)]


def younger_of(draft: Draft, cup: Cup, players: Sequence[EntryId]) -> EntryId | None:
    """Who starts, if the game goes by age and the ages are known to differ."""
    if not cup.game.youngest_starts:
        return None
    a, b = map(draft.entry, players)
    if a.born and b.born:
        return None if a.born == b.born else players[a.born < b.born]
    age_a, age_b = a.age_at(draft.context.wall), b.age_at(draft.context.wall)
    return None if age_a is None or age_b is None or age_a == age_b else players[age_a > age_b]
