"""A tournament: its settings, its people, its cups and its public record."""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import count, islice
from typing import NamedTuple

from msgspec import field
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.ids import CupId, EntryId, MatchId
from engine.names import unnumbered
from engine.public_record import Note, Subject
from engine.stream import stream_id
from engine.structs import Struct
from engine.tournament.state.category import NamedCategory, Teams
from engine.tournament.state.cup import Cup
from engine.tournament.state.device import AtDevice, Device, DeviceInvitation
from engine.tournament.state.entry import Entry
from engine.tournament.state.list_edit import ListEdit
from engine.tournament.state.logo import Logo
from engine.tournament.state.playing_on import PlayingOn

DEFAULT_TABLES = 4


class Settings(Struct):
    name: str
    listed: bool = False
    entries_open: bool = True
    approval: bool = False
    short_names: bool = False
    tables: dict[str, int] = field(default_factory=dict)
    """How many real tables each game has."""
    show_groups: bool = False
    podiums: tuple[NamedCategory, ...] = ()
    """The categories that have a podium of their own inside every cup."""
    teams: Teams = Teams()
    distinct_tables: bool = False
    """Whether no two games share a table's number."""
    table_labels: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """With `distinct_tables`, the numbers of each game's tables."""

    def table_count(self, game: str) -> int:
        return self.tables.get(game, DEFAULT_TABLES)

    def table_numbers(self, game: str, devices: Container[int]) -> Sequence[int]:
        """Of the game's wooden tables, which leave out the numbers of devices."""
        free = (number for number in count(1) if number not in devices)
        return self.table_labels.get(game) or tuple(islice(free, self.table_count(game)))


class Judge(Struct):
    name: str
    code: str
    """The secret in their invitation."""
    person: str | None = None


class MatchRef(NamedTuple):
    cup: CupId
    match: MatchId


class Checkpoint(Struct):
    """The tournament on both sides of a ruling or a result, from which that can be undone.

    Versions share their maps, so this costs only what changed in between.
    """

    before: Tournament
    after: Tournament
    line: int | None
    """Its line of the public record. A result that players agreed on has none."""
    person: str
    at: int


class Tournament(Struct):
    id: str
    settings: Settings
    created: int
    referee_code: str
    cups: tuple[Cup, ...] = ()
    """Indexed by id, so a removed cup stays in the tuple."""
    entries: HashTrieMap[EntryId, Entry] = field(default_factory=HashTrieMap)
    judges: HashTrieMap[str, Judge] = field(default_factory=HashTrieMap)
    """The head judge of each game."""
    referees: HashTrieSet[str] = field(default_factory=HashTrieSet)
    notes: HashTrieMap[int, Note] = field(default_factory=HashTrieMap)
    """The public record, by line number."""
    private_notes: HashTrieMap[int, str] = field(default_factory=HashTrieMap)
    visitor_lines: HashTrieMap[Subject, tuple[int, ...]] = field(default_factory=HashTrieMap)
    """The lines that visitors have caused about each subject, since a judge's last about it."""
    flood_since: int | None = None
    """The wall time at which a flood of entries began, until a judge dismisses it."""
    flood_counted_from: int = 0
    """Entries made up to this wall time count towards no further flood."""
    rooms: HashTrieMap[str, tuple[CupId, tuple[EntryId, ...]]] = field(default_factory=HashTrieMap)
    """Every room ever opened, with its cup and its players."""
    announcement: str = ""
    logo: Logo | None = None
    logos_set: int = 0
    revision: int = 0
    """Rises whenever the judges' desk changes, so that they know to ask for it again."""
    deleted: bool = False
    checkpoints: HashTrieMap[int | MatchRef, Checkpoint] = field(default_factory=HashTrieMap)
    """By line of the public record, and for each match its latest."""
    open_checkpoint: Tournament | None = None
    """The tournament before the ruling whose events are being applied."""
    list_edits: tuple[ListEdit, ...] = ()
    """The latest, which can be undone."""
    list_edits_made: int = 0
    playing_on: PlayingOn = field(default_factory=PlayingOn)
    removed_devices: HashTrieSet[str] = field(default_factory=HashTrieSet)
    """Those whose own entry a judge has removed. Their next one waits for approval."""
    devices: dict[int, Device] = field(default_factory=dict)
    """By table number. A number is never given up, so that no other table's has to change."""
    device_invitation: DeviceInvitation | None = None

    # Indexes over `entries`.
    entry_by_person: HashTrieMap[str, EntryId] = field(default_factory=HashTrieMap)
    entry_by_card: HashTrieMap[str, EntryId] = field(default_factory=HashTrieMap)
    entry_by_name: HashTrieMap[str, EntryId] = field(default_factory=HashTrieMap)
    """By full and by short name, casefolded."""
    entries_by_key: HashTrieMap[str, HashTrieSet[EntryId]] = field(default_factory=HashTrieMap)
    """By `name_key`."""
    entries_kept_by: HashTrieMap[str, HashTrieSet[EntryId]] = field(default_factory=HashTrieMap)
    table_bound: HashTrieSet[EntryId] = field(default_factory=HashTrieSet)
    """The entries who can use only one table."""

    # Indexes over the live matches.
    called_to: HashTrieMap[EntryId, MatchRef] = field(default_factory=HashTrieMap)
    tables_in_use: HashTrieMap[tuple[str, int], MatchRef] = field(default_factory=HashTrieMap)
    """By game and table number."""
    tables_shown: HashTrieMap[tuple[str, int], MatchRef] = field(default_factory=HashTrieMap)
    """By game and the number that the hall sees."""
    devices_in_use: HashTrieMap[int, MatchRef] = field(default_factory=HashTrieMap)

    @property
    def active_cups(self) -> list[Cup]:
        return [cup for cup in self.cups if cup.status != "removed"]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(cup.game.name for cup in self.active_cups))

    @property
    def takes_entries(self) -> bool:
        return self.settings.entries_open and any(cup.status == "entries" for cup in self.cups)

    @property
    def undoable_lines(self) -> list[int]:
        """The lines of the public record that have a checkpoint, the oldest first."""
        return sorted(key for key in self.checkpoints if isinstance(key, int))

    def revised(self, **changes: object) -> Tournament:
        """With changes that show on the judges' desk."""
        return replace(self, revision=self.revision + 1, **changes)

    def cups_in(self, game: str) -> list[Cup]:
        return [cup for cup in self.active_cups if cup.game.name == game]

    def room(self, cup: CupId, match: MatchId, attempt: int) -> str:
        return stream_id("r", self.id, cup, match, attempt)

    def latest_room(self, cup: CupId, match: MatchId) -> str:
        """The id of the room for the match's latest call."""
        return self.room(cup, match, self.cups[cup].matches[match].attempt)

    def extra_room(self, number: int) -> str:
        return stream_id("r", self.id, "extra", number)

    def cups_of(self, entry: EntryId) -> list[CupId]:
        return [cup.id for cup in self.cups if entry in cup.entrants]

    def entry_ids(self) -> list[EntryId]:
        return [EntryId(n) for n in range(len(self.entries))]

    def shown_name(self, entry: EntryId) -> str:
        """The name on public screens. It is empty until the entry is approved."""
        details = self.entries[entry]
        if not details.approved:
            return ""
        name = details.short if self.settings.short_names else details.name
        if not (self.settings.show_groups and details.group):
            return name
        needs_number = details.has_twin or self.settings.short_names
        return f"{name if needs_number else unnumbered(name)}, {details.group}"

    def table_count(self, game: str) -> int:
        return self.settings.table_count(game)

    def table_numbers(self, game: str) -> Sequence[int]:
        return self.settings.table_numbers(game, self.devices)

    def table_of(self, person: str) -> int | None:
        """The table that this device is."""
        own = (table for table, each in self.devices.items() if person and each.person == person)
        return next(own, None)

    def device_of(self, room: str, entry: EntryId) -> AtDevice | None:
        """Where that room is being played, given one of its players."""
        if (where := self.called_to.get(entry)) and self.latest_room(*where) == room:
            return self.cups[where.cup].matches[where.match].device
        extra = self.playing_on.game_of.get(entry)
        return extra.device if extra and self.extra_room(extra.number) == room else None
