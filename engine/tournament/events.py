"""What can happen in a tournament. These records are stored."""

from engine.public_record import Note
from engine.room.commands import Attention
from engine.structs import Tagged
from engine.tournament.state import CupSetup, Entry, How, Reseed, Settings, Table, Venue


class Created(Tagged):
    id: str
    settings: Settings
    referee_code: str
    wall: int


class Configured(Tagged):
    settings: Settings
    concerns_rooms: bool


class Announced(Tagged):
    text: str


class Deleted(Tagged):
    """The tombstone: nothing more happens here, and the erasure is due."""


class RefereeArrived(Tagged):
    person: str


class RefereesReset(Tagged):
    code: str


class CupAdded(Tagged):
    setup: CupSetup
    seed: str


class CupRemoved(Tagged):
    cup: int


class JudgeInvited(Tagged):
    game: str
    name: str
    code: str


class JudgeArrived(Tagged):
    game: str
    person: str


class JudgeDismissed(Tagged):
    game: str


class Registered(Tagged):
    """A new entry, or new details for an old one."""

    entry: int
    record: Entry
    concerns_rooms: bool = False


class Noted(Tagged):
    note: Note


class CupEvent(Tagged):
    cup: int


class Entered(CupEvent):
    entry: int


class Left(CupEvent):
    entry: int
    disqualified: bool = False


class Reinstated(CupEvent):
    entry: int


class CupConfigured(CupEvent):
    setup: CupSetup


class BreakSet(CupEvent):
    on_break: bool


class EnteredLate(CupEvent):
    entry: int
    place: int | None
    """The place whose holder it meets. None makes a third finalist."""


class Reopened(CupEvent):
    """A correction took the podium back, and with it the final's replays after this round."""

    last_round: int


class SeedRenewed(CupEvent):
    seed: str


class Drawn(CupEvent):
    layout: tuple[tuple[int, ...], ...]
    """For each place of round 1, its entry, or the two who play for it."""


class RoundStarted(CupEvent):
    round: int


class PaceSet(CupEvent):
    waits_for_judge: bool


class ReseedAsked(CupEvent):
    reseed: Reseed


class Reseeded(CupEvent):
    moves: tuple[tuple[int, int], ...]
    """From which place to which. Empty if the reseed was dropped."""


class FinalTied(CupEvent):
    pass


class FinalReplayed(CupEvent):
    pass


class CupEnded(CupEvent):
    podium: tuple[int, ...]


class MatchEvent(CupEvent):
    match: int


class Called(MatchEvent):
    table: Table | None
    at: int
    youngest: int | None = None
    """The entry that starts online, if age decides that."""


class CallCancelled(MatchEvent):
    """The call, and the game if it had started, count for nothing."""

    closes_room: bool = False


class Voided(MatchEvent):
    """The match is as if it had never been played."""

    closes_room: bool


class VenueSet(MatchEvent):
    venue: Venue


class TableChanged(MatchEvent):
    table: Table
    at: int


class AttentionSet(MatchEvent):
    attention: Attention


class GameStarted(MatchEvent):
    first: int


class GameEnded(MatchEvent):
    winner: int | None
    reason: str
    at: int


class Decided(MatchEvent):
    winner: int | None
    how: How
    closes_room: bool = False


OfMatch = (
    Called
    | CallCancelled
    | Voided
    | VenueSet
    | TableChanged
    | AttentionSet
    | GameStarted
    | GameEnded
    | Decided
)
OfCup = (
    Entered
    | Left
    | Reinstated
    | CupConfigured
    | BreakSet
    | EnteredLate
    | Reopened
    | SeedRenewed
    | Drawn
    | RoundStarted
    | PaceSet
    | ReseedAsked
    | Reseeded
    | FinalTied
    | FinalReplayed
    | CupEnded
    | OfMatch
)
Event = (
    Created
    | Configured
    | Announced
    | Deleted
    | RefereeArrived
    | RefereesReset
    | CupAdded
    | CupRemoved
    | JudgeInvited
    | JudgeArrived
    | JudgeDismissed
    | Registered
    | Noted
    | OfCup
)
