"""A match: two places, the games between their players, and the outcome."""

from typing import Literal

from engine.game import TurnTimer
from engine.ids import EntryId, MatchId, PlaceId
from engine.room.commands import Attention
from engine.structs import Struct, Tagged
from engine.tournament.state.device import AtDevice

Stage = Literal["knockout", "final", "swiss", "round_robin", "play_off"]
MatchStatus = Literal["pending", "called", "playing", "finished"]
Venue = Literal["online", "table"]
WonBy = Literal["played", "tie_break", "lot", "ruling"]
How = Literal[WonBy, "walkover"]


class Won(Tagged):
    winner: EntryId
    how: WonBy


class WalkedOver(Tagged):
    """The other player was absent or had left the cup, or the other place was empty."""

    winner: EntryId


class DoubleWalkover(Tagged):
    """Neither side had a player, so nobody goes on, and nobody scores."""


class Tied(Tagged):
    """Only where a tie stands."""

    how: Literal["played", "ruling"]


MatchOutcome = Won | Tied | WalkedOver | DoubleWalkover


class GameResult(Struct):
    attempt: int
    online: bool
    first: EntryId
    winner: EntryId | None
    """None is a tie or, with the reason `ruling`, a game cut short by a double walkover."""
    reason: str
    device: int | None = None
    """The table on whose shared device it was played."""

    @property
    def tied(self) -> bool:
        return self.winner is None and self.reason != "ruling"


class Claim(Struct):
    """A player's report of a result at a table. No winner is a tie."""

    by: EntryId
    winner: EntryId | None


class TimerState(Struct):
    turn: int
    left: int | None
    running: bool


class Table(Struct):
    """A game on a wooden board."""

    number: int
    """Among its game's tables, from 1."""
    first: EntryId
    youngest: bool
    """Whether age, and not a lot, chose the first player."""
    timer: TurnTimer | None
    turn: int = 0
    """0 until the game starts. Odd turns are the first player's."""
    left: int | None = None
    """Milliseconds that were left in this turn at the match's `table_changed_at`."""
    running: bool = False
    overtime: bool = False
    claims: tuple[Claim, ...] = ()
    by_lot: bool = False
    """Whether the first player follows from the draw's seed."""
    before_last_tap: TimerState | None = None
    """What undoing the last tap goes back to."""
    late_tap: int | None = None
    """A tap reached the server after time had run out, and its phone showed this much time left."""
    label: int | None = None
    """The number that the hall sees. Older logs have none."""

    @property
    def shown(self) -> int:
        return self.label or self.number

    @property
    def begun(self) -> bool:
        """Whether anybody has started the game, or reported its result."""
        return bool(self.turn or self.claims)

    @property
    def with_judge(self) -> bool:
        """Whether nobody but the judge may act here."""
        return self.overtime or self.disputed

    @property
    def disputed(self) -> bool:
        return len({claim.winner for claim in self.claims}) > 1


class Match(Struct):
    id: MatchId
    round: int
    stage: Stage
    places: tuple[PlaceId, PlaceId]
    feeds: PlaceId | None = None
    """The place that its winner takes, if any."""
    status: MatchStatus = "pending"
    attempt: int = 0
    """Rises with every call, so that each call gets a room of its own."""
    first: EntryId | None = None
    """Who moves first in the game being played."""
    venue: Venue | None = None
    """The judge's choice for this match alone."""
    table: Table | None = None
    device: AtDevice | None = None
    """Its room is then played on that device, and it has no `table`."""
    last_device: int | None = None
    last_table: int | None = None
    """The number of the table that it was last called to."""
    called_at: int = 0
    table_changed_at: int = 0
    attention: Attention = Attention()
    games: tuple[GameResult, ...] = ()
    outcome: MatchOutcome | None = None
    """None until the match has finished."""
    forfeited_by: tuple[EntryId, ...] = ()
    """The players who lost it by walkover because they had left the cup."""

    @property
    def winner(self) -> EntryId | None:
        return self.outcome.winner if isinstance(self.outcome, Won | WalkedOver) else None

    @property
    def how(self) -> How | None:
        if self.outcome is None:
            return None
        return self.outcome.how if isinstance(self.outcome, Won | Tied) else "walkover"

    @property
    def tie_stands(self) -> bool:
        """Whether it is one game, for points. Any other match needs a winner."""
        return self.stage in ("swiss", "round_robin")

    @property
    def started(self) -> bool:
        return self.status in ("playing", "finished") or bool(self.games)

    @property
    def awaits_first_game(self) -> bool:
        return self.status == "called" and not self.games

    @property
    def live(self) -> bool:
        """Whether it is called or being played, and so keeps its players busy."""
        return self.status in ("called", "playing")

    @property
    def in_room(self) -> bool:
        return self.live and self.table is None

    @property
    def deadline(self) -> int | None:
        """When the turn being timed at a real table runs out."""
        if self.table and self.table.running and self.table.left is not None:
            return self.table_changed_at + self.table.left
        return None
