"""What can happen in a tournament. These records are stored."""

from engine.record import Tagged
from engine.tournament.public_record import Note, Reason
from engine.tournament.state import CupSetup, How, Reseed


class Created(Tagged):
    id: str
    name: str
    listed: bool
    wall: int


class ListingSet(Tagged):
    listed: bool


class CupAdded(Tagged):
    setup: CupSetup
    seed: str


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
    """A new entry, or a new name for an old one."""

    entry: int
    person: str
    name: str


class Noted(Tagged):
    note: Note


class CupEvent(Tagged):
    cup: int


class Entered(CupEvent):
    entry: int


class Left(CupEvent):
    entry: int
    reason: Reason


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
    pass


class CallCancelled(MatchEvent):
    pass


class MissingSet(MatchEvent):
    entries: tuple[int, ...]


class GameStarted(MatchEvent):
    first: int


class GameEnded(MatchEvent):
    winner: int | None
    reason: str


class Decided(MatchEvent):
    winner: int | None
    how: How
    closes_room: bool = False


OfMatch = Called | CallCancelled | MissingSet | GameStarted | GameEnded | Decided
OfCup = (
    Entered
    | Left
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
    | ListingSet
    | CupAdded
    | JudgeInvited
    | JudgeArrived
    | JudgeDismissed
    | Registered
    | Noted
    | OfCup
)
