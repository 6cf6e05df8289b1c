"""Pairs those who have asked for an extra game: the longest waiting first, with somebody new."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.games import plays_online
from engine.ids import EntryId
from engine.refusal import Refusal
from engine.tournament import commands as c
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


class _Setting(NamedTuple):
    cup: Cup
    table: Spot | None = None
    device: AtDevice | None = None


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
        self._cups = [cup for cup in offer.offering_cups(draft.tournament) if not cup.on_break]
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
            if setting := next(self._settings(wish, other), None):
                self._begin(wish, other, setting)
                return other
        return None

    def _opponents_of(self, entry: EntryId) -> set[EntryId]:
        cups = self._tournament.active_cups
        return {n for cup in cups for match in cup.finished_by(entry) for n in cup.players(match)}

    def _settings(self, *wishes: Wish) -> Iterator[_Setting]:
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
                    yield from (_Setting(cup, device=x) for x in self._devices(cup, people))
                    yield from (_Setting(cup, n) for n in self._tables(cup.game.name, people))
                elif on_phones and plays_online(cup.setup.rules, self._draft.context):
                    yield _Setting(cup)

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

    def _begin(self, wish: Wish, other: Wish, setting: _Setting) -> None:
        _begin(self._draft, (wish, other), setting)
        if setting.table is not None:
            self._spare[setting.cup.game.name].remove(setting.table)


def _begin(draft: Draft, wishes: tuple[Wish, Wish], setting: _Setting) -> None:
    cup, table, device = setting
    number = draft.tournament.playing_on.games_made
    game = ExtraGame(number, cup.id, wishes, *(table or (None, None)))
    draft.emit(
        e.ExtraGameBegun(replace(game, device=device), seating.younger_of(draft, cup, game.players))
    )


def play_here(draft: Draft, table: int, command: c.PlayHere) -> None:
    """Two who have sat down at a free device need not wait in line."""
    tournament, (first, second) = draft.tournament, command.players
    cups = [cup for cup in offer.offering_cups(tournament) if cup.game.name == command.game]
    cups = [cup for cup in cups if not cup.on_break]
    if first == second:
        raise Refusal("malformed", "a game needs two different players")
    if not cups:
        raise Refusal("not_offered_here", "no extra game of that kind is offered now")
    if table not in offer.spare_devices(tournament, command.game):
        raise Refusal("table_busy", "this table has a game, or does not serve that one")
    for entry in command.players:
        if draft.entry(entry).marks.remote or not offer.may_play(tournament, entry):
            raise Refusal("not_offered_here", "no extra game here is offered to that entry")
        if offer.has_match_in_sight(tournament, entry):
            raise Refusal("match_in_sight", "their cup match is called, or will be the next")
        if (playing := tournament.playing_on.game_of.get(entry)) and playing.table is None:
            raise Refusal("already_started", "their extra game has not ended")
    for game in tournament.playing_on.games:  # left unreported at a wooden table
        if first in game.players or second in game.players:
            draft.call_off(game)
    cup = max(cups, key=lambda cup: (first in cup.entrants) + (second in cup.entrants))
    games, now = (command.game,), draft.context.now
    wishes = Wish(first, games, now), Wish(second, games, now)
    _begin(draft, wishes, _Setting(cup, device=AtDevice(table)))
