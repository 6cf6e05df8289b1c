"""What a tournament can be told to do, grouped by who may give each command."""

from datetime import date
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.public_record import Ruling
from engine.structs import Number, Struct, Tagged, Text
from engine.tournament.state import (
    MOST_DETAILS,
    MOST_TABLES,
    CupSetup,
    Marks,
    NamedCategory,
    TableNumber,
    Teams,
    Venue,
    Year,
)

MOST_CUPS = 24
MOST_ENTRIES = 10_000
MOST_ENTRIES_EVER = 50_000
"""With the removed ones, each of which leaves an empty row in the view."""

Cups = Annotated[tuple[CupId, ...], Meta(max_length=MOST_CUPS)]
Tables = Annotated[
    dict[Text, Annotated[int, Meta(ge=0, le=MOST_TABLES)]], Meta(max_length=MOST_CUPS)
]
"""Wooden ones. A game with none is played on shared devices."""
Age = Annotated[int, Meta(ge=1, le=120)]
Entries = Annotated[tuple[EntryId, ...], Meta(max_length=MOST_ENTRIES)]
Mask = Annotated[str, Meta(pattern="^[0-9a-f]+$", max_length=MOST_ENTRIES_EVER // 4)]
"""More entries, as a hexadecimal number whose bit n is entry n. Any set fits in one message."""
Games = Annotated[tuple[Text, ...], Meta(max_length=MOST_CUPS)]
Details = Annotated[dict[Text, Text], Meta(max_length=MOST_DETAILS)]


# The organiser


class CreateTournament(Tagged):
    name: Text
    cups: Annotated[tuple[CupSetup, ...], Meta(min_length=1, max_length=MOST_CUPS)]
    listed: bool = False
    short_names: bool = False
    tables: Tables = field(default_factory=dict)
    distinct_tables: bool = False


class Configure(Tagged):
    """A field that is left out keeps its value."""

    name: Text | None = None
    listed: bool | None = None
    entries_open: bool | None = None
    approval: bool | None = None
    short_names: bool | None = None
    tables: Tables = field(default_factory=dict)
    show_groups: bool | None = None
    podiums: Annotated[tuple[NamedCategory, ...], Meta(max_length=MOST_CUPS)] | None = None
    teams: Teams | None = None
    distinct_tables: bool | None = None


class SetUpCup(Tagged):
    setup: CupSetup
    cup: CupId | None = None
    """None adds a cup."""


Categories = Annotated[tuple[NamedCategory, ...], Meta(min_length=1, max_length=MOST_CUPS)]


class SetCategories(Tagged):
    """Every game that has no drawn cup gets one cup for each of these, and no other."""

    categories: Categories


class RemoveCup(Tagged):
    cup: CupId


class RemoveLogo(Tagged):
    pass


class InviteJudge(Tagged):
    game: Text
    name: Text


class DismissJudge(Tagged):
    game: Text


class DismissReferees(Tagged):
    pass


class DeleteTournament(Tagged):
    pass


OrganiserCommand = (
    CreateTournament
    | Configure
    | SetUpCup
    | SetCategories
    | RemoveCup
    | RemoveLogo
    | InviteJudge
    | DismissJudge
    | DismissReferees
    | DeleteTournament
)


# Anyone


class AcceptInvitation(Tagged):
    code: Text


class Enter(Tagged):
    name: Text
    cups: Annotated[tuple[CupId, ...], Meta(min_length=1, max_length=MOST_CUPS)] | None = None
    """With neither cups nor games, they enter every cup that has not been drawn."""
    games: Games = ()
    """In each of these, they are sorted into a cup by `group` and `year`."""
    group: Text | None = None
    year: Year | None = None
    namesake: bool | None = None
    """False is refused if anybody has that name, None if the roster has, and True never."""
    another: bool = False
    """Whether this is one more person on the device, and not a change to its entry."""


class ClaimCard(Tagged):
    code: Text


class ForgetEntry(Tagged):
    """Takes an entry off this device. It stays in the tournament, and its card claims it."""

    entry: EntryId


class CheckIn(Tagged):
    present: bool = True


class GiveAge(Tagged):
    age: Age | None


SelfService = Enter | ClaimCard | ForgetEntry | CheckIn | GiveAge


class AskToPlay(Tagged):
    """Asks for an extra game. It ends the one that the entry is playing at a table."""

    games: Games = ()
    """Empty is any."""
    entry: EntryId | None = None
    """A judge may ask for somebody else."""


class StopWaiting(Tagged):
    entry: EntryId | None = None


class EndExtraGame(Tagged):
    """From a judge, from its shared device, or from one of its players at a wooden table."""

    number: Number


PlayingOnCommand = AskToPlay | StopWaiting | EndExtraGame


class Withdraw(Ruling):
    cup: CupId
    entry: EntryId
    disqualify: bool = False


# Any judge of the tournament


class NewEntry(Struct):
    name: Text
    cups: Cups
    born: date | None = None
    group: Text | None = None
    present: bool = False
    year: Year | None = None
    details: Details = field(default_factory=dict)
    no_phone: bool | None = None
    games: Games | None = None
    """The games that the roster gives them. None is those of `cups`."""
    placed_in: Cups = ()
    """Those of `cups` that a judge chose, which need not fit."""
    entry: EntryId | None = None
    """The entry that this row brings up to date. None adds one."""


class AddEntries(Tagged):
    people: Annotated[tuple[NewEntry, ...], Meta(max_length=MOST_ENTRIES)]
    remove: Entries = ()


class EditEntries(Tagged):
    """Changes all of these entries, or none."""

    entries: Entries
    present: bool | None = None
    approve: bool = False
    no_phone: bool | None = None
    move_to: Cups = ()
    """Each takes those who are in another cup of its game."""
    add_to: Cups = ()
    """The same, and also those who were not in its game."""
    take_from: Cups = ()
    remove: bool = False
    place_in: Cups = ()
    """Each takes those who are misfits in its game."""
    namesake: bool = False
    """Says that they are not a second entry of somebody with the same name."""
    mask: Mask = "0"


class UndoListEdit(Tagged):
    edit: Number


class UpdateEntry(Ruling):
    """A field that is left out keeps its value."""

    entry: EntryId
    name: Text | None = None
    cups: Cups | None = None
    approved: bool | None = None
    marks: Marks | None = None
    age: Age | UnsetType | None = UNSET
    group: Text | UnsetType | None = UNSET
    year: Year | UnsetType | None = UNSET
    details: Details | None = None


class MarkPresent(Tagged):
    present: bool
    entries: tuple[EntryId, ...] | None = None
    """None is everybody."""
    mask: Mask = "0"


class RemoveEntry(Tagged):
    entry: EntryId


class NewCard(Ruling):
    entry: EntryId


class Announce(Tagged):
    text: Text
    """Empty takes the announcement down."""


class DismissFlood(Tagged):
    pass


class Undo(Ruling):
    """Takes back a line of the public record. A line about a cup needs that cup's judge."""

    line: Number
    voids: tuple[MatchId, ...] = ()


DeskCommand = (
    AddEntries | EditEntries | UndoListEdit | UpdateEntry | MarkPresent | RemoveEntry | NewCard
)


# The judge of a cup's game


class Draw(Tagged):
    cup: CupId
    phrase: Text = ""
    take_advice: bool = False
    """If the format or its rounds do not suit the field, take the nearest setting that does. A
    timed draw always does.
    """


class StartRound(Tagged):
    cup: CupId
    round: Number


class SetPace(Tagged):
    cup: CupId
    waits_for_judge: bool


class SetBreak(Ruling):
    cup: CupId
    on_break: bool


class Redraw(Ruling):
    """Like a swap, it is acknowledged when it is asked. Its result is a line of the record."""

    cup: CupId
    round: Number
    phrase: Text = ""


class Swap(Ruling):
    cup: CupId
    places: tuple[PlaceId, PlaceId]


class Seen(Struct):
    """A match as the judge saw it. If it has changed since, the ruling is refused."""

    players: tuple[EntryId, EntryId]
    started: bool


class Walkover(Ruling):
    cup: CupId
    match: MatchId
    winner: EntryId | None
    """None means that both are absent, and both leave the cup."""
    seen: Seen | None = None


class Award(Ruling):
    cup: CupId
    match: MatchId
    winner: EntryId | None
    """None is a tie."""
    seen: Seen | None = None


class OrderReplay(Ruling):
    cup: CupId
    match: MatchId
    attempt: Number


class SetVenue(Ruling):
    cup: CupId
    match: MatchId
    venue: Venue


class MoveToDevice(Ruling):
    """Moves a match's room to this table's device, with its position and its clocks."""

    cup: CupId
    match: MatchId
    attempt: Number
    table: TableNumber


class Correct(Ruling):
    cup: CupId
    match: MatchId
    winner: EntryId | None
    """None has the match played again."""
    voids: tuple[MatchId, ...]
    """The matches that the preview listed, so that none is voided that the judge has not seen."""
    tie: bool = False
    """With no winner: the match is tied, and is not played again."""


class LateEntry(Ruling):
    cup: CupId
    entry: EntryId | None = None
    name: Text = ""
    group: Text | None = None
    namesake: bool | None = None
    """True adds an entry whoever has that name. Otherwise the name finds its entry; if that is
    in the cup already, False is refused and None adds one."""


class Reinstate(Ruling):
    cup: CupId
    entry: EntryId
    voids: tuple[MatchId, ...] = ()
    """The matches that the preview listed."""


class UndoResult(Ruling):
    cup: CupId
    match: MatchId
    voids: tuple[MatchId, ...] = ()


class BreakTie(Tagged):
    cup: CupId
    by: Literal["replay", "lot"]
    phrase: Text = ""


class SetRounds(Ruling):
    cup: CupId
    rounds: Number


class SitOut(Ruling):
    cup: CupId
    entry: EntryId
    round: Number
    out: bool = True


class PairRound(Ruling):
    cup: CupId
    round: Number
    rematches: bool = False


JudgeCommand = (
    Draw
    | StartRound
    | SetPace
    | SetBreak
    | Redraw
    | Swap
    | Walkover
    | Award
    | OrderReplay
    | SetVenue
    | MoveToDevice
    | Correct
    | LateEntry
    | Reinstate
    | UndoResult
    | BreakTie
    | SetRounds
    | SitOut
    | PairRound
)


# At a real table: its players, a referee's phone, or the judge


class ReportResult(Ruling):
    cup: CupId
    match: MatchId
    attempt: Number
    winner: EntryId | None
    """None is a tie."""


class Referee(Tagged):
    cup: CupId
    match: MatchId
    attempt: Number
    turn: Number
    action: Literal["start", "stop", "next", "fell", "undo"]
    left: Number | None = None
    """The milliseconds that the phone showed, for the judge to see if the tap arrives too late.
    Without it, such a tap is `too_late`.
    """


# Shared devices


class InviteDevices(Tagged):
    """Gives the desk a code with which devices become tables. A second one only renews it."""

    games: Games
    """What they will serve. With none they are spares."""


class StopInvitingDevices(Tagged):
    pass


class SetUpDevice(Tagged):
    table: TableNumber
    games: Games


class RevokeDevice(Tagged):
    table: TableNumber


class BecomeTable(Tagged):
    code: Text


class ReportIn(Tagged):
    """A table's device says that it is online again."""


class PlayHere(Tagged):
    """A table's device starts an extra game for the two who sit at it."""

    players: tuple[EntryId, EntryId]
    game: Text


AboutDevices = InviteDevices | StopInvitingDevices | SetUpDevice | RevokeDevice
FromDevice = BecomeTable | ReportIn | PlayHere

Command = (
    OrganiserCommand
    | AboutDevices
    | FromDevice
    | AcceptInvitation
    | SelfService
    | PlayingOnCommand
    | Withdraw
    | DeskCommand
    | Announce
    | DismissFlood
    | Undo
    | JudgeCommand
    | ReportResult
    | Referee
)
