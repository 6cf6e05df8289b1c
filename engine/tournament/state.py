"""What a tournament knows. Ids count from 0, and versions share their maps."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta
from rpds import HashTrieMap, HashTrieSet

from engine.games import Rules, game_of
from engine.record import Record, Text
from engine.stream import stream_id
from engine.tournament.public_record import Note, Reason, Signature

PRELIMINARY = 0
"""The round that trims the field to 3·2^k. The first full round is 1."""

Stage = Literal["knockout", "final"]
MatchStatus = Literal["pending", "called", "playing", "finished"]
CupStatus = Literal["entries", "running", "tied", "finished"]
How = Literal["played", "walkover", "tie_break", "lot"]


class Vacancy(Enum):
    UNKNOWN = "unknown"
    """The match that feeds this place has not finished."""
    NOBODY = "nobody"
    """It has, and neither of its players goes on."""


class Entry(Record):
    person: str
    name: str


class Place(Record):
    """One side of a match. It holds an entry from the draw, or the winner of `feeder`."""

    round: int
    entry: int | None
    feeder: int | None
    matches: tuple[int, ...]
    """One match, except in the final, where a place plays several."""


class GameRecord(Record):
    attempt: int
    first: int
    winner: int | None
    reason: str


class Match(Record):
    id: int
    round: int
    stage: Stage
    places: tuple[int, int]
    feeds: int | None = None
    status: MatchStatus = "pending"
    attempt: int = 0
    first: int | None = None
    """Who moves first in the game being played."""
    missing: tuple[int, ...] = ()
    games: tuple[GameRecord, ...] = ()
    winner: int | None = None
    how: How | None = None

    @property
    def started(self) -> bool:
        return self.status in ("playing", "finished") or bool(self.games)

    @property
    def live(self) -> bool:
        return self.status in ("called", "playing")


class CupSetup(Record):
    rules: Rules
    name: Text = ""
    judged: bool = True
    ready_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = 300


class Reseed(Record):
    """A reseed that waits for the rooms of its matches to cancel or start."""

    round: int
    places: tuple[int, ...]
    by_hand: bool
    phrase: str
    signature: Signature


class Cup(Record):
    id: int
    setup: CupSetup
    seed: str
    """For the next lot. Its hash is public."""
    waits_for_judge: bool
    entrants: HashTrieSet[int]
    left: HashTrieMap[int, Reason]
    places: HashTrieMap[int, Place]
    matches: HashTrieMap[int, Match]
    due: HashTrieSet[int]
    """Pending matches with both places settled."""
    frozen: HashTrieSet[int]
    """The matches of a waiting reseed."""
    status: CupStatus = "entries"
    first_round: int = 1
    last_round: int = 1
    open_round: int = -1
    finalists: tuple[int, ...] = ()
    """Places, not entries."""
    final: tuple[int, ...] = ()
    """The matches of the final, or of its latest replay."""
    replays: int = 0
    reseed: Reseed | None = None
    podium: tuple[int, ...] = ()

    @property
    def game(self) -> str:
        return game_of(self.setup.rules).name

    @property
    def next_round(self) -> int | None:
        """The round that the judge may start next."""
        following = max(self.open_round + 1, self.first_round)
        waiting = self.status == "running" and self.waits_for_judge
        return following if waiting and following <= self.last_round else None

    def occupant(self, place_id: int) -> int | Vacancy:
        place = self.places[place_id]
        if place.feeder is None:
            assert place.entry is not None
            return place.entry
        feeder = self.matches[place.feeder]
        if feeder.status != "finished":
            return Vacancy.UNKNOWN
        return Vacancy.NOBODY if feeder.winner is None else feeder.winner

    def players(self, match: Match) -> list[int]:
        return [entry for entry in map(self.occupant, match.places) if isinstance(entry, int)]


class Judge(Record):
    name: str
    code: str
    person: str | None = None


class Tournament(Record):
    id: str
    name: str
    listed: bool
    cups: tuple[Cup, ...]
    entries: HashTrieMap[int, Entry]
    entry_of: HashTrieMap[str, int]
    names: HashTrieSet[str]
    """Casefolded, to tell namesakes apart."""
    busy: HashTrieMap[int, tuple[int, int]]
    """The cup and match that an entry is called to."""
    judges: HashTrieMap[str, Judge]
    notes: HashTrieMap[int, Note]

    def room(self, cup: int, match: int, attempt: int) -> str:
        return stream_id("r", self.id, cup, match, attempt)
