"""What can happen in a tournament. These are stored: never rename a class or a field."""

from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.public_record import Note
from engine.room.commands import Attention
from engine.structs import Struct, Tagged
from engine.tournament.state import (
    AtDevice,
    CupSetup,
    DeviceInvitation,
    DoubleWalkover,
    Entry,
    ExtraGame,
    GameResult,
    How,
    Link,
    ListEditKind,
    Logo,
    MatchOutcome,
    MatchRef,
    NoPairing,
    Reseed,
    Settings,
    Source,
    Stage,
    Table,
    Tied,
    Venue,
    WalkedOver,
    Wish,
    Won,
)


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


class LogoSet(Tagged):
    logo: Logo | None


class Deleted(Tagged):
    """A tombstone: the tournament takes no more commands, and the server will erase it."""


class RefereeArrived(Tagged):
    person: str


class RefereesReset(Tagged):
    code: str


class CupAdded(Tagged):
    setup: CupSetup
    seed: str


class CupRemoved(Tagged):
    cup: CupId


class JudgeInvited(Tagged):
    game: str
    name: str
    code: str


class JudgeArrived(Tagged):
    game: str
    person: str


class JudgeDismissed(Tagged):
    game: str


class DevicesInvited(Tagged):
    invitation: DeviceInvitation | None


class DeviceSet(Tagged):
    """A device has become this table, or serves other games. With no person, it is revoked."""

    table: int
    person: str
    games: tuple[str, ...]


class LinkChanged(Tagged):
    table: int
    link: Link
    at: int


OfDevices = DevicesInvited | DeviceSet | LinkChanged


class Registered(Tagged):
    """A new entry, or new details for an old one."""

    entry: EntryId
    record: Entry
    concerns_rooms: bool = False


class ListEditBegun(Tagged):
    """The events from here to `ListEditEnded` are one edit of the list, which can be undone."""

    kind: ListEditKind


class ListEditEnded(Tagged):
    people: int


class ListEditUndone(Tagged):
    edit: int


OfListEdit = ListEditBegun | ListEditEnded | ListEditUndone


class GameWished(Tagged):
    wish: Wish


class WishDropped(Tagged):
    entry: EntryId


class ExtraGameBegun(Tagged):
    game: ExtraGame
    youngest: EntryId | None = None


class ExtraGameEnded(Tagged):
    number: int
    closes_room: bool = False


OfPlayingOn = GameWished | WishDropped | ExtraGameBegun | ExtraGameEnded


class Noted(Tagged):
    note: Note


class Repeated(Tagged):
    """What this line of the public record tells of has happened again."""

    line: int


class FloodNoticed(Tagged):
    """Too many people have entered themselves between these two wall times."""

    since: int
    wall: int


class FloodDismissed(Tagged):
    wall: int


class CheckpointOpened(Tagged):
    """The events from here to `CheckpointClosed` are one ruling or result, which can be undone."""


class CheckpointClosed(Tagged):
    line: int | None
    match: MatchRef | None
    person: str
    at: int


class CupEvent(Tagged):
    cup: CupId


class Entered(CupEvent):
    entry: EntryId


class Left(CupEvent):
    entry: EntryId
    disqualified: bool = False
    absent: bool = False
    """Whether the draw left them out, as they had not checked in."""


class Reinstated(CupEvent):
    entry: EntryId


class CupConfigured(CupEvent):
    setup: CupSetup


class BreakSet(CupEvent):
    on_break: bool


class Reopened(CupEvent):
    """A correction took the podium back, and dropped the rounds after `last_round`."""

    last_round: int


class SeedRenewed(CupEvent):
    seed: str


class NewPlace(Struct):
    round: int
    source: Source


class NewMatch(Struct):
    round: int
    stage: Stage
    places: tuple[PlaceId, PlaceId]


class MatchesAdded(CupEvent, kw_only=True):
    """Carries the matches that a format made, so that loading a log never runs the format.

    New places and matches take the cup's next ids, in order.
    """

    places: tuple[NewPlace, ...] = ()
    matches: tuple[NewMatch, ...] = ()
    """Empty in the oldest logs, which apply/legacy.py reads."""
    new_sources: tuple[tuple[PlaceId, Source], ...] = ()
    """For places that the cup had already."""


class Drawn(MatchesAdded):
    layout: tuple[tuple[EntryId, ...], ...]
    """The draw as the public record gives it: each place of round 1 with its entry, or with the
    two who play for it."""


class EnteredLate(MatchesAdded):
    entry: EntryId
    place: PlaceId | None
    """The place whose holder the late entrant meets. None makes a third finalist, or one more
    player of a round robin."""
    renumbers: bool = False
    """Whether every existing round first moves up by one, to make room for a new first round."""


class FinalReplayed(MatchesAdded):
    """Equals play for the podium, in a new round that starts at once: a final, or a play-off."""


class RoundPaired(MatchesAdded):
    """A Swiss round. It replaces that round, if there is one."""

    round: int
    pairs: tuple[tuple[EntryId, EntryId], ...]
    bye: EntryId | None


class RoundDropped(CupEvent):
    """The pairs of a Swiss round that has not begun are gone, so it can be paired afresh."""

    round: int
    rematches: bool = False


class PairingStopped(CupEvent):
    why: NoPairing


class RoundsSet(CupEvent):
    """If the cup had ended, its podium is decided again."""

    rounds: int


class JoinedLate(CupEvent):
    """A late entrant of a Swiss cup, who has no place until a round is paired."""

    entry: EntryId


class SatOut(CupEvent):
    entry: EntryId
    round: int
    out: bool


class LotsKept(CupEvent):
    orders: tuple[tuple[EntryId, ...], ...]


class Membership(Struct):
    entry: EntryId
    entered: bool
    left: bool
    disqualified: bool


class Rewound(MatchesAdded):
    """An undoing puts back who is in the cup, its places, and the round that is open.

    It keeps the first so many places and matches, renumbers the rounds, and then adds its own.
    """

    members: tuple[Membership, ...]
    places_kept: int
    matches_kept: int
    rounds_moved: int
    open_round: int | None


class RoundStarted(CupEvent):
    round: int


class PaceSet(CupEvent):
    waits_for_judge: bool


class ReseedAsked(CupEvent):
    reseed: Reseed


class Reseeded(CupEvent):
    moves: tuple[tuple[PlaceId, PlaceId], ...]
    """In each pair, the first place's source moves to the second. A dropped reseed has none."""


class FinalTied(CupEvent):
    """The podium waits for the judge to break a tie."""


class CupEnded(CupEvent):
    podium: tuple[EntryId, ...]


class MatchEvent(CupEvent):
    match: MatchId


class Called(MatchEvent):
    table: Table | None
    at: int
    youngest: EntryId | None = None
    """The entry that starts online, if age decides that."""
    device: AtDevice | None = None


class MovedToDevice(MatchEvent):
    device: AtDevice


class CallCancelled(MatchEvent):
    """The call, and the game if it had started, count for nothing."""

    closes_room: bool = False


class Voided(MatchEvent):
    """The match is as if it had never been played."""

    closes_room: bool


class ResultRestored(MatchEvent):
    """An undoing gives a match without a result the games and the outcome that it once had."""

    games: tuple[GameResult, ...]
    outcome: MatchOutcome | None


class VenueSet(MatchEvent):
    venue: Venue | None


class TableChanged(MatchEvent):
    table: Table
    at: int


class AttentionSet(MatchEvent):
    attention: Attention


class GameStarted(MatchEvent):
    first: EntryId


class GameEnded(MatchEvent):
    winner: EntryId | None
    reason: str
    at: int
    wall: int | None = None
    """Unix milliseconds. None if a ruling cut it short, and in older logs."""


class Decided(MatchEvent):
    winner: EntryId | None
    how: How
    closes_room: bool = False

    @classmethod
    def of(
        cls, cup: CupId, match: MatchId, outcome: MatchOutcome, closes_room: bool = False
    ) -> "Decided":
        match outcome:
            case Won(winner, how):
                return cls(cup, match, winner, how, closes_room)
            case Tied(tied_by):
                return cls(cup, match, None, tied_by, closes_room)
            case WalkedOver(winner):
                return cls(cup, match, winner, "walkover", closes_room)
            case DoubleWalkover():
                return cls(cup, match, None, "walkover", closes_room)

    @property
    def outcome(self) -> MatchOutcome:
        if self.winner is None:
            tied = Tied("played" if self.how == "played" else "ruling")
            return DoubleWalkover() if self.how == "walkover" else tied
        return WalkedOver(self.winner) if self.how == "walkover" else Won(self.winner, self.how)


ResultEvent = Decided | Voided | ResultRestored
"""These change a match's outcome, and so who takes the place that it feeds."""
SwissEvent = RoundPaired | RoundDropped | PairingStopped | RoundsSet | JoinedLate | SatOut
OfMatch = (
    Called
    | MovedToDevice
    | CallCancelled
    | Voided
    | ResultRestored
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
    | Rewound
    | SeedRenewed
    | Drawn
    | RoundStarted
    | PaceSet
    | ReseedAsked
    | Reseeded
    | FinalTied
    | FinalReplayed
    | CupEnded
    | SwissEvent
    | LotsKept
    | OfMatch
)
Event = (
    Created
    | Configured
    | Announced
    | LogoSet
    | Deleted
    | RefereeArrived
    | RefereesReset
    | CupAdded
    | CupRemoved
    | JudgeInvited
    | JudgeArrived
    | JudgeDismissed
    | OfDevices
    | Registered
    | OfListEdit
    | OfPlayingOn
    | Noted
    | Repeated
    | FloodNoticed
    | FloodDismissed
    | CheckpointOpened
    | CheckpointClosed
    | OfCup
)
