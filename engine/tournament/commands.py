"""What a tournament can be asked."""

from datetime import date
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from engine.public_record import Ruling
from engine.structs import Number, Struct, Tagged, Text
from engine.tournament.state import CupSetup, Marks, TableNumber, Venue

MOST_CUPS = 24
MOST_ENTRIES = 10_000

Cups = Annotated[tuple[Number, ...], Meta(max_length=MOST_CUPS)]
Tables = Annotated[dict[Text, TableNumber], Meta(max_length=MOST_CUPS)]
Age = Annotated[int, Meta(ge=1, le=120)]


# The organiser


class CreateTournament(Tagged):
    name: Text
    cups: Annotated[tuple[CupSetup, ...], Meta(min_length=1, max_length=MOST_CUPS)]
    listed: bool = False
    short_names: bool = False
    tables: Tables = field(default_factory=dict)


class Configure(Tagged):
    """What is left out stays as it is."""

    name: Text | None = None
    listed: bool | None = None
    entries_open: bool | None = None
    approval: bool | None = None
    short_names: bool | None = None
    tables: Tables = field(default_factory=dict)


class SetUpCup(Tagged):
    setup: CupSetup
    cup: Number | None = None
    """None adds a cup."""


class RemoveCup(Tagged):
    cup: Number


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
    | RemoveCup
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
    cups: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=MOST_CUPS)] | None = None
    """None enters every cup that has not been drawn."""


class ClaimCard(Tagged):
    code: Text


class CheckIn(Tagged):
    present: bool = True


class GiveAge(Tagged):
    age: Age | None


SelfService = Enter | ClaimCard | CheckIn | GiveAge


class Withdraw(Ruling):
    cup: Number
    entry: Number
    disqualify: bool = False


# Any judge of the tournament


class NewEntry(Struct):
    name: Text
    cups: Cups
    born: date | None = None
    group: Text | None = None
    present: bool = False


class AddEntries(Tagged):
    people: Annotated[tuple[NewEntry, ...], Meta(max_length=MOST_ENTRIES)]


class UpdateEntry(Ruling):
    """What is left out stays as it is."""

    entry: Number
    name: Text | None = None
    cups: Cups | None = None
    approved: bool | None = None
    marks: Marks | None = None
    age: Age | UnsetType | None = UNSET


class MarkPresent(Tagged):
    present: bool
    entries: tuple[Number, ...] | None = None
    """None is everybody."""


class RemoveEntry(Tagged):
    entry: Number


class NewCard(Ruling):
    entry: Number


class Announce(Tagged):
    text: Text
    """Empty takes the announcement down."""


DeskCommand = AddEntries | UpdateEntry | MarkPresent | RemoveEntry | NewCard


# The judge of a cup's game


class Draw(Tagged):
    cup: Number
    phrase: Text = ""


class StartRound(Tagged):
    cup: Number
    round: Number


class SetPace(Tagged):
    cup: Number
    waits_for_judge: bool


class SetBreak(Ruling):
    cup: Number
    on_break: bool


class Redraw(Ruling):
    cup: Number
    round: Number
    phrase: Text = ""


class Swap(Ruling):
    cup: Number
    places: tuple[Number, Number]


class Seen(Struct):
    """A match as the judge saw it. If it has changed since, the ruling is refused."""

    players: tuple[Number, Number]
    started: bool


class Walkover(Ruling):
    cup: Number
    match: Number
    winner: Number | None
    """None means that both are absent, and both leave the cup."""
    seen: Seen | None = None


class Award(Ruling):
    cup: Number
    match: Number
    winner: Number
    seen: Seen | None = None


class OrderReplay(Ruling):
    cup: Number
    match: Number
    attempt: Number


class SetVenue(Ruling):
    cup: Number
    match: Number
    venue: Venue


class Correct(Ruling):
    cup: Number
    match: Number
    winner: Number | None
    """None has the match played again."""
    voids: tuple[Number, ...]
    """As the preview listed them: nothing is voided that the judge has not seen."""


class LateEntry(Ruling):
    cup: Number
    entry: Number | None = None
    name: Text = ""
    """For somebody who has no entry yet."""


class BreakTie(Tagged):
    cup: Number
    by: Literal["replay", "lot"]
    phrase: Text = ""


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
    | Correct
    | LateEntry
    | BreakTie
)


# At a real table: its players, a referee's phone, or the judge


class ReportResult(Ruling):
    cup: Number
    match: Number
    attempt: Number
    winner: Number | None
    """None is a tie."""


class Referee(Tagged):
    cup: Number
    match: Number
    attempt: Number
    turn: Number
    action: Literal["start", "stop", "next", "fell"]


Command = (
    OrganiserCommand
    | AcceptInvitation
    | SelfService
    | Withdraw
    | DeskCommand
    | Announce
    | JudgeCommand
    | ReportResult
    | Referee
)


# Questions, which change nothing


class PreviewReseed(Tagged):
    cup: Number
    round: Number


class PreviewCorrection(Tagged):
    cup: Number
    match: Number


class Desk(Tagged):
    """All that only the judges see."""


Question = PreviewReseed | PreviewCorrection | Desk
