"""What can happen in a room. These are stored: never rename a class or a field."""

from msgspec import UNSET, UnsetType

from engine.game import Outcome
from engine.games import Move, Play
from engine.public_record import NoteKind, Signature
from engine.room.state import Message, Official, Player, Setup
from engine.seats import Seat
from engine.structs import Tagged


class Opened(Tagged):
    id: str
    setup: Setup
    players: tuple[Player, ...]
    seed: str
    at: int
    wall: int
    judge: Official | None = None


class Sat(Tagged):
    player: Player


class SeatFreed(Tagged):
    """Before the start. The later arrivals move up."""

    seat: Seat


class SeatsClosed(Tagged):
    """The game is for those who are seated, and its rules now say so."""


class Readied(Tagged):
    seat: Seat
    entropy: str
    colour: str | None
    age: int | None = None


class Started(Tagged):
    salt: str
    swap: bool
    at: int
    youngest_first: bool = False
    seating: tuple[int, ...] | UnsetType = UNSET
    """For each seat, its player in order of arrival. With two players `swap` says that."""

    @property
    def arrivals(self) -> tuple[int, ...]:
        return self.seating or ((1, 0) if self.swap else (0, 1))


class Began(Tagged):
    """A move that needs a worker. `Moved` follows, unless it is given or taken back."""

    seat: Seat
    move: Move
    at: int


class GivenBack(Tagged):
    """The workers failed at the pending move, so the player may move again."""

    at: int


class Moved(Tagged):
    seat: Seat
    play: Play
    at: int


class SeatLeft(Tagged):
    """A player has given up, on turn or not, in a game for more than two."""

    seat: Seat
    play: Play
    at: int


class TieOffered(Tagged):
    seat: Seat


class TieDeclined(Tagged):
    pass


class FellOverdue(Tagged):
    """Time to get ready ran out, and the matter went to the judge."""


class WentMissing(Tagged):
    seat: Seat
    at: int


class ReportedMissing(Tagged):
    seat: Seat


class CameBack(Tagged):
    seat: Seat


class Awaited(Tagged):
    """This decision has no clock: a bot's opponent is away, or the game has been restored."""

    at: int


class DeviceLost(Tagged):
    """The shared device has gone, or another has taken its place. The clocks stop as of `at`."""

    at: int


class CarriedOn(Tagged):
    at: int


class Ended(Tagged):
    outcome: Outcome
    at: int


class Cancelled(Tagged):
    at: int
    by_organiser: bool = False


class Hidden(Tagged):
    """The organiser took this friendly game off the list of live games."""


class RematchAsked(Tagged):
    seat: Seat


class Briefed(Tagged):
    players: tuple[Player, ...]
    judge: Official | None
    on_break: bool
    listed: bool
    title: str
    at: int


class JudgeCalled(Tagged):
    seat: Seat
    at: int


class CallEnded(Tagged):
    seat: Seat
    at: int


class Said(Tagged):
    message: Message


class HoldSet(Tagged):
    """The judge paused or resumed the game. Either way the calls are answered."""

    held: bool
    at: int


class TimeAdded(Tagged):
    seat: Seat
    ms: int


class TakenBack(Tagged):
    at: int


class Undone(Tagged):
    """The last added time or take-back no longer stands."""

    at: int


class Ruled(Tagged):
    kind: NoteKind
    signature: Signature
    seat: Seat | None
    seconds: int | None


Judging = (
    Briefed | JudgeCalled | CallEnded | Said | HoldSet | TimeAdded | TakenBack | Undone | Ruled
)
Event = (
    Opened
    | Sat
    | SeatFreed
    | SeatsClosed
    | Readied
    | Started
    | Began
    | GivenBack
    | Moved
    | SeatLeft
    | TieOffered
    | TieDeclined
    | FellOverdue
    | WentMissing
    | ReportedMissing
    | CameBack
    | Awaited
    | DeviceLost
    | CarriedOn
    | Ended
    | Cancelled
    | Hidden
    | RematchAsked
    | Judging
)
