"""Extra games, for those who are out of their cups or wait. They change no place."""

from __future__ import annotations

from msgspec import field
from rpds import HashTrieMap, HashTrieSet

from engine.ids import CupId, EntryId
from engine.structs import Struct
from engine.tournament.state.device import AtDevice


class Wish(Struct):
    entry: EntryId
    games: tuple[str, ...]
    """Empty is any."""
    since: int


class ExtraGame(Struct):
    number: int
    cup: CupId
    """Whose rules it is played by."""
    wishes: tuple[Wish, Wish]
    table: int | None
    """None is online."""
    label: int | None = None
    """The table's number as the hall sees it."""
    device: AtDevice | None = None

    @property
    def players(self) -> tuple[EntryId, EntryId]:
        return self.wishes[0].entry, self.wishes[1].entry


class PlayingOn(Struct):
    waiting: tuple[Wish, ...] = ()
    """The oldest first."""
    games: tuple[ExtraGame, ...] = ()
    """Those under way."""
    games_made: int = 0
    met: HashTrieSet[frozenset[EntryId]] = field(default_factory=HashTrieSet)
    game_of: HashTrieMap[EntryId, ExtraGame] = field(default_factory=HashTrieMap)

    def on_device(self, table: int) -> ExtraGame | None:
        return next((x for x in self.games if x.device and x.device.table == table), None)

    def game(self, number: int) -> ExtraGame | None:
        return next((game for game in self.games if game.number == number), None)
