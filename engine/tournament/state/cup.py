"""A cup: one game's competition."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, field
from rpds import HashTrieMap, HashTrieSet

from engine.game import Game
from engine.games import Rules, game_of
from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.public_record import Lot, Side, Signature
from engine.structs import Struct, Text
from engine.tournament.state.call_queue import CallQueue
from engine.tournament.state.category import Category
from engine.tournament.state.match import Match, Venue
from engine.tournament.state.place import Drawn, Place, Vacancy, WinnerOf

FormatName = Literal["knockout", "swiss", "round_robin"]
NoPairing = Literal["rematch_needed", "too_few_players", "failed"]
CupStatus = Literal["entries", "running", "tied", "finished", "removed"]


class CupSetup(Struct):
    rules: Rules
    name: Text = ""
    judged: bool = True
    ready_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = 300
    venue: Venue | None = None
    """If none is asked for, a refereed game is at tables and any other online."""
    starts_at: Annotated[int, Meta(ge=0, le=2**43)] | None = None
    """Unix milliseconds at which the server makes the draw."""
    format: FormatName = "knockout"
    category: Category | None = None
    """Whom the cup takes. With none, that is read from its name."""
    playing_on: bool = False
    """Whether its game is offered, after its draw, to those who have no match to play."""
    rounds: Annotated[int, Meta(ge=1, le=2**31)] | None = None
    """Of a Swiss cup. If none is asked for, the draw sets the number that suits the field."""
    points_for_win: Literal[1, 2] = 1
    """How points are shown. A tie is worth half of it."""

    @property
    def chosen_venue(self) -> Venue:
        return self.venue or ("table" if game_of(self.rules).refereed else "online")


class Reseed(Struct):
    """A reseed that waits for the rooms of its matches to cancel or start."""

    round: int
    places: tuple[PlaceId, ...]
    by_hand: bool
    phrase: str
    signature: Signature


class Cup(Struct):
    id: CupId
    setup: CupSetup
    seed: str
    """The secret behind the next lot. Its hash is public."""
    waits_for_judge: bool
    """Whether each round waits for the judge to start it."""
    status: CupStatus = "entries"
    on_break: bool = False
    entrants: HashTrieSet[EntryId] = field(default_factory=HashTrieSet)
    left: HashTrieSet[EntryId] = field(default_factory=HashTrieSet)
    """The entrants who were withdrawn or disqualified after the draw."""
    disqualified: HashTrieSet[EntryId] = field(default_factory=HashTrieSet)
    absent: HashTrieSet[EntryId] = field(default_factory=HashTrieSet)
    """Those who had entered, and whom the draw left out as they had not checked in."""
    draw: Lot | None = None
    places: HashTrieMap[PlaceId, Place] = field(default_factory=HashTrieMap)
    matches: HashTrieMap[MatchId, Match] = field(default_factory=HashTrieMap)
    open_round: int | None = None
    """The latest round that has been started."""
    reseed: Reseed | None = None
    frozen: HashTrieSet[MatchId] = field(default_factory=HashTrieSet)
    """The matches that are not called while `reseed` waits."""
    podium: tuple[EntryId, ...] = ()
    attempts_used: int = 0
    """A new match counts its attempts from here, as it may reuse the id of a dropped one."""
    games_timed: int = 0
    time_played: int = 0
    played_at: int | None = None
    """Unix milliseconds at which its latest game was played to its end."""
    podium_lots: tuple[tuple[EntryId, ...], ...] = ()
    """The orders that lots have given to equals, in a format that ranks by points."""

    # Only a Swiss cup has these.
    rounds_left_open: bool = False
    """Whether the organiser left the number of rounds to the draw."""
    late: tuple[EntryId, ...] = ()
    sitting_out: frozenset[tuple[EntryId, int]] = frozenset()
    """Each an entry and a round."""
    no_pairing: NoPairing | None = None
    """Why the next round waits for the judge's choice."""
    rematches_in: int | None = None
    """The round in which the judge has allowed rematches."""

    # Indexes over `matches`, so that a result costs the same in a cup of any size.
    rounds: dict[int, tuple[MatchId, ...]] = field(default_factory=dict)
    decided: int = 0
    """How many matches have an outcome."""
    playable: HashTrieSet[MatchId] = field(default_factory=HashTrieSet)
    """The pending matches that wait for no other match's result."""
    call_queue: CallQueue = field(default_factory=CallQueue)
    playable_by_entry: HashTrieMap[EntryId, frozenset[MatchId]] = field(default_factory=HashTrieMap)
    """Each entry's playable matches. It is never pruned, so check them against `playable`."""

    @property
    def venue(self) -> Venue:
        assert self.setup.venue is not None
        return self.setup.venue

    @property
    def game(self) -> Game[Any, Any, Any, Any]:
        return game_of(self.setup.rules)

    @property
    def order(self) -> list[EntryId]:
        """The entrants in the order of the draw, and then the late ones."""
        drawn = map(EntryId, self.draw.order if self.draw else ())
        return [entry for entry in (*drawn, *self.late) if entry in self.entrants]

    @property
    def pairing_seats(self) -> bool:
        """Whether the first place of a match in which a tie stands moves first."""
        return not self.game.youngest_starts

    @property
    def first_round(self) -> int:
        return min(self.rounds, default=1)

    @property
    def last_round(self) -> int:
        return max(self.rounds, default=1)

    @property
    def next_round(self) -> int | None:
        """The round that the judge may start next."""
        following = self.first_round if self.open_round is None else self.open_round + 1
        waiting = self.status == "running" and self.waits_for_judge
        return following if waiting and following <= self.last_round else None

    def rounds_moved_since(self, earlier: Cup) -> int:
        """By how much late entries, or their undoing, have renumbered the rounds."""
        first = MatchId(0)
        return self.matches[first].round - earlier.matches[first].round if earlier.matches else 0

    def all_matches(self) -> list[Match]:
        """In the order of their ids."""
        return [self.matches[MatchId(n)] for n in range(len(self.matches))]

    def matches_in(self, round_: int) -> list[Match]:
        return [self.matches[match] for match in self.rounds.get(round_, ())]

    def matches_of(self, places: Iterable[PlaceId]) -> list[MatchId]:
        return sorted({match for place in places for match in self.places[place].matches})

    def finished_by(self, entry: EntryId) -> list[Match]:
        """The entry's finished matches. Each was once playable, so that index has them all."""
        known = (self.matches.get(n) for n in self.playable_by_entry.get(entry, ()))
        return [m for m in known if m and m.outcome is not None and entry in self.players(m)]

    def first_by_pairing(self, match: Match) -> EntryId | None:
        return self.players(match)[0] if match.tie_stands and self.pairing_seats else None

    def fed_by(self, match: Match) -> tuple[MatchId, ...]:
        """The matches that this one's winner plays next."""
        return () if match.feeds is None else self.places[match.feeds].matches

    def unstarted(self, places: Iterable[PlaceId]) -> list[PlaceId]:
        return [
            place
            for place in places
            if not any(self.matches[match].started for match in self.places[place].matches)
        ]

    def occupant(self, place: PlaceId) -> EntryId | Vacancy:
        source = self.places[place].source
        if isinstance(source, Drawn):
            return source.entry
        feeder = self.matches[source.match]
        if feeder.outcome is None:
            return Vacancy.UNKNOWN
        return Vacancy.NOBODY if feeder.winner is None else feeder.winner

    def occupants(self, places: Iterable[PlaceId]) -> list[EntryId]:
        return [entry for entry in map(self.occupant, places) if not isinstance(entry, Vacancy)]

    def players(self, match: Match) -> list[EntryId]:
        """The match's players, as far as they are known."""
        return self.occupants(match.places)

    def staying(self, match: Match) -> list[EntryId]:
        """The match's players who have not left the cup."""
        return [entry for entry in self.players(match) if entry not in self.left]

    def is_unopposed(self, match: Match) -> bool:
        """Whether it was awarded without play, because a side was empty or its player had left."""
        return match.how == "walkover" and not match.games and len(self.staying(match)) < 2

    def side(self, place: PlaceId) -> Side:
        entry, source = self.occupant(place), self.places[place].source
        feeder = source.match if isinstance(source, WinnerOf) else None
        return Side(place, None if isinstance(entry, Vacancy) else entry, feeder)

    def sides(self, match: Match) -> tuple[Side, Side]:
        return self.side(match.places[0]), self.side(match.places[1])
