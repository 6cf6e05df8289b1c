"""What a tournament knows. Ids count from 0, and versions share their maps."""

from __future__ import annotations

from datetime import UTC, date, datetime
from enum import Enum
from typing import Annotated, Any, Literal

from msgspec import Meta, field
from rpds import HashTrieMap, HashTrieSet

from engine.game import Game, TurnTimer
from engine.games import Rules, game_of
from engine.public_record import Lot, Note, Signature
from engine.room.commands import Attention
from engine.stream import stream_id
from engine.structs import Struct, Text
from engine.tournament.waiting import WaitingList

PRELIMINARY = 0
"""The round that trims the field to 3·2^k. The first full round is 1."""

Stage = Literal["knockout", "final"]
MatchStatus = Literal["pending", "called", "playing", "finished"]
CupStatus = Literal["entries", "running", "tied", "finished", "removed"]
How = Literal["played", "walkover", "tie_break", "lot", "ruling"]
Venue = Literal["online", "table"]

DEFAULT_TABLES = 4
SEATING_MS = 120_000
"""Nobody says "ready" at a real table, so this long after the call the game counts as started."""
TableNumber = Annotated[int, Meta(ge=1, le=500)]


class Vacancy(Enum):
    UNKNOWN = "unknown"
    """The match that feeds this place has not finished."""
    NOBODY = "nobody"
    """It has, and neither of its players goes on."""


class Marks(Struct):
    """What the judges know of a person, and nobody else sees."""

    remote: bool = False
    no_phone: bool = False
    table: TableNumber | None = None
    on_break: bool = False
    more_time: bool = False


class Entry(Struct):
    name: str
    short: str
    card: str
    """The code that claims this name."""
    person: str = ""
    """Empty until a device has claimed it."""
    approved: bool = True
    present: bool = False
    removed: bool = False
    born: str | None = None
    age: int | None = None
    group: str | None = None
    marks: Marks = Marks()
    listed_as: str = ""
    """The roster's row that it came from, which later edits leave alone."""

    def age_at(self, wall: int) -> int | None:
        if self.born is None:
            return self.age
        born, today = date.fromisoformat(self.born), datetime.fromtimestamp(wall / 1000, UTC)
        return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


class Settings(Struct):
    name: str
    listed: bool = False
    entries_open: bool = True
    approval: bool = False
    short_names: bool = False
    tables: dict[str, int] = field(default_factory=dict)
    """By game."""


class Place(Struct):
    """One side of a match. It holds an entry from the draw, or the winner of `feeder`."""

    round: int
    entry: int | None
    feeder: int | None
    matches: tuple[int, ...]
    """One match, except in the final, where a place plays several."""


class Claim(Struct):
    """A player's report of a result at a table. No winner is a tie."""

    by: int
    winner: int | None


class Table(Struct):
    """A game on a wooden board."""

    number: int
    first: int
    youngest: bool
    """Whether age, and not a lot, chose the first player."""
    timer: TurnTimer | None
    turn: int = 0
    left: int | None = None
    """Milliseconds left in this turn at the match's `since`."""
    running: bool = False
    overtime: bool = False
    claims: tuple[Claim, ...] = ()
    by_lot: bool = False
    """Whether the first player follows from the draw's seed."""


class GameRecord(Struct):
    attempt: int
    online: bool
    first: int
    winner: int | None
    reason: str


class Match(Struct):
    id: int
    round: int
    stage: Stage
    places: tuple[int, int]
    feeds: int | None = None
    status: MatchStatus = "pending"
    attempt: int = 0
    first: int | None = None
    """Who moves first in the game being played."""
    venue: Venue | None = None
    """The judge's choice for this match alone."""
    table: Table | None = None
    called_at: int = 0
    since: int = 0
    attention: Attention = Attention()
    games: tuple[GameRecord, ...] = ()
    winner: int | None = None
    how: How | None = None

    @property
    def started(self) -> bool:
        return self.status in ("playing", "finished") or bool(self.games)

    @property
    def live(self) -> bool:
        return self.status in ("called", "playing")

    @property
    def in_room(self) -> bool:
        return self.live and self.table is None

    @property
    def deadline(self) -> int | None:
        """When the turn being timed at a real table runs out."""
        table = self.table
        return (
            self.since + table.left if table and table.running and table.left is not None else None
        )


class CupSetup(Struct):
    rules: Rules
    name: Text = ""
    judged: bool = True
    ready_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = 300
    venue: Venue | None = None
    """If none is asked for, a refereed game is at tables and any other online."""
    starts_at: Annotated[int, Meta(ge=0, le=2**43)] | None = None
    """Unix milliseconds at which the draw makes itself."""


class Reseed(Struct):
    """A reseed that waits for the rooms of its matches to cancel or start."""

    round: int
    places: tuple[int, ...]
    by_hand: bool
    phrase: str
    signature: Signature


class Cup(Struct):
    id: int
    setup: CupSetup
    seed: str
    """For the next lot. Its hash is public."""
    waits_for_judge: bool
    entrants: HashTrieSet[int]
    left: HashTrieSet[int]
    disqualified: HashTrieSet[int]
    places: HashTrieMap[int, Place]
    matches: HashTrieMap[int, Match]
    due: HashTrieSet[int]
    """Pending matches with both places settled."""
    waiting: WaitingList
    """The same, in the order of their calls."""
    paired: HashTrieMap[int, frozenset[int]]
    """By entry, the matches that are due for them, among others that once were."""
    frozen: HashTrieSet[int]
    """The matches of a waiting reseed."""
    status: CupStatus = "entries"
    draw: Lot | None = None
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
    on_break: bool = False
    attempts_used: int = 0
    """By matches that a correction dropped; their successors must not reuse their rooms."""
    games_timed: int = 0
    time_played: int = 0

    @property
    def venue(self) -> Venue:
        assert self.setup.venue is not None
        return self.setup.venue

    @property
    def rulebook(self) -> Game[Any, Any, Any, Any]:
        return game_of(self.setup.rules)

    @property
    def game(self) -> str:
        return self.rulebook.name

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


class Judge(Struct):
    name: str
    code: str
    person: str | None = None


class Tournament(Struct):
    id: str
    settings: Settings
    created: int
    referee_code: str
    referees: HashTrieSet[str]
    cups: tuple[Cup, ...]
    """By id, so a removed one keeps its place."""
    entries: HashTrieMap[int, Entry]
    entry_of: HashTrieMap[str, int]
    cards: HashTrieMap[str, int]
    names: HashTrieMap[str, int]
    """Full and short, casefolded, to tell namesakes apart."""
    busy: HashTrieMap[int, tuple[int, int]]
    """The cup and match that an entry is called to."""
    table_bound: HashTrieSet[int]
    """The entries who can use only one table."""
    tables_in_use: HashTrieMap[tuple[str, int], tuple[int, int]]
    """The cup and match at each game's table of that number."""
    rooms: HashTrieMap[str, tuple[int, tuple[int, ...]]]
    """Every room ever opened, with its cup and entries."""
    judges: HashTrieMap[str, Judge]
    notes: HashTrieMap[int, Note]
    private_notes: HashTrieMap[int, str]
    announcement: str = ""
    revision: int = 0
    """Rises when anything changes that only the judges can ask for."""
    deleted: bool = False

    @property
    def held_cups(self) -> list[Cup]:
        return [cup for cup in self.cups if cup.status != "removed"]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(cup.game for cup in self.held_cups))

    def room(self, cup: int, match: int, attempt: int) -> str:
        return stream_id("r", self.id, cup, match, attempt)

    def cups_of(self, entry: int) -> list[int]:
        return [cup.id for cup in self.cups if entry in cup.entrants]

    def shown_name(self, entry: int) -> str:
        record = self.entries[entry]
        return (
            ""
            if not record.approved
            else record.short
            if self.settings.short_names
            else record.name
        )

    def table_count(self, game: str) -> int:
        return self.settings.tables.get(game, DEFAULT_TABLES)
