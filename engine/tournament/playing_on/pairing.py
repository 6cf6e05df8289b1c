"""Pairs those who have asked for an extra game: the longest waiting first, with somebody new."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.games import plays_online
from engine.ids import EntryId
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches import seating
from engine.tournament.matches.table_numbers import Spot
from engine.tournament.playing_on import offer
from engine.tournament.state import AtDevice, Cup, Entry, ExtraGame, Tournament, Wish

REMATCH_AFTER_MS = 45_000
"""Two who have met wait this long for somebody new, before they are paired again."""
MOST_GAMES = 500
_MOST_TRIED = 30
"""Opponents for one person, so that a long line which cannot be paired costs little."""


class _Venue(NamedTuple):
    cup: Cup
    table: Spot | None = None
    device: AtDevice | None = None


def begin(
    draft: Draft, wishes: tuple[Wish, Wish], cup: Cup, table: Spot | None, device: AtDevice | None
) -> None:
    number, label = table or (None, None)
    game = ExtraGame(draft.tournament.playing_on.games_made, cup.id, wishes, number, label, device)
    draft.emit(e.ExtraGameBegun(game, seating.younger_of(draft, cup, game.players)))


def next_rematch(tournament: Tournament, now: int) -> int | None:
    due = (wish.since + REMATCH_AFTER_MS for wish in tournament.playing_on.waiting)
    return min((at for at in due if at > now), default=None)


def pair_the_waiting(draft: Draft) -> None:
    tournament = draft.tournament
    if len(tournament.playing_on.waiting) < 2:
        return
    free = [
        wish
        for wish in tournament.playing_on.waiting
        if not tournament.entries[wish.entry].marks.on_break
        and not offer.has_match_in_sight(tournament, wish.entry)
    ]
    pairer = _Pairer(draft)
    while len(free) > 1 and len(draft.tournament.playing_on.games) < MOST_GAMES:
        if partner := pairer.pair(free.pop(0), free[:_MOST_TRIED]):
            free.remove(partner)


class _Pairer:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._tournament = draft, draft.tournament
        self._cups = offer.open_cups(draft.tournament)
        self._spare: dict[str, list[Spot]] = {}

    def pair(self, wish: Wish, others: list[Wish]) -> Wish | None:
        """A new opponent first, and then one from their own category."""
        mine = set(self._tournament.cups_of(wish.entry))
        met = self._opponents_of(wish.entry)
        extra_met, now = self._tournament.playing_on.met, self._draft.context.now

        def has_met(other: Wish) -> bool:
            return other.entry in met or frozenset((wish.entry, other.entry)) in extra_met

        def strangers(other: Wish) -> bool:
            return mine.isdisjoint(self._tournament.cups_of(other.entry))

        for other in sorted(others, key=lambda other: (has_met(other), strangers(other))):
            if has_met(other) and now < max(wish.since, other.since) + REMATCH_AFTER_MS:
                continue
            if venue := next(self._venues(wish, other), None):
                begin(self._draft, (wish, other), *venue)
                if venue.table is not None:
                    self._spare[venue.cup.game.name].remove(venue.table)
                return other
        return None

    def _opponents_of(self, entry: EntryId) -> set[EntryId]:
        cups = self._tournament.active_cups
        return {n for cup in cups for match in cup.finished_by(entry) for n in cup.players(match)}

    def _venues(self, *wishes: Wish) -> Iterator[_Venue]:
        """Where a cup usually plays, if that can be had. The games take turns, for variety."""
        people = [self._tournament.entries[wish.entry] for wish in wishes]
        turn = self._draft.tournament.playing_on.games_made % len(self._cups or [None])
        cups = [
            cup
            for cup in self._cups[turn:] + self._cups[:turn]
            if all(cup.game.name in wish.games or not wish.games for wish in wishes)
        ]
        cups.sort(key=lambda cup: -sum(wish.entry in cup.entrants for wish in wishes))
        on_phones = all(person.device and not person.marks.no_phone for person in people)
        for as_usual in (True, False):
            for cup in cups:
                if (cup.venue == "online") != as_usual:
                    yield from (_Venue(cup, device=x) for x in self._devices(cup, people))
                    yield from (_Venue(cup, n) for n in self._tables(cup.game.name, people))
                elif on_phones and plays_online(cup.setup.rules, self._draft.context):
                    yield _Venue(cup)

    def _devices(self, cup: Cup, people: list[Entry]) -> list[AtDevice]:
        if any(person.marks.remote for person in people):
            return []
        fixed = {person.marks.table for person in people} - {None}
        spare = offer.spare_devices(self._draft.tournament, cup.game.name)
        return [AtDevice(table) for table in spare if fixed <= {table}]

    def _tables(self, game: str, people: list[Entry]) -> list[Spot]:
        if any(person.marks.remote for person in people):
            return []
        if game not in self._spare:
            self._spare[game] = offer.spare_tables(self._tournament, game)
        fixed = {person.marks.table for person in people} - {None}
        return [spot for spot in self._spare[game] if fixed <= {spot.shown}]
