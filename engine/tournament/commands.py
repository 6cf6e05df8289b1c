"""What a tournament can be asked."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.record import Number, Tagged, Text
from engine.tournament.public_record import Reason
from engine.tournament.state import CupSetup

MOST_CUPS = 24
MOST_ENTRIES = 10_000


class CreateTournament(Tagged):
    name: Text
    cups: Annotated[tuple[CupSetup, ...], Meta(min_length=1, max_length=MOST_CUPS)]
    listed: bool = False


class SetListed(Tagged):
    listed: bool


class InviteJudge(Tagged):
    game: Text
    name: Text


class DismissJudge(Tagged):
    game: Text


class AcceptInvitation(Tagged):
    code: Text


class Enter(Tagged):
    name: Text
    cups: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=MOST_CUPS)] | None = None
    """None enters every cup that has not been drawn."""


class Withdraw(Tagged):
    cup: Number
    entry: Number
    reason: Reason = "own_request"


class Draw(Tagged):
    cup: Number
    phrase: Text = ""


class StartRound(Tagged):
    cup: Number
    round: Number


class SetPace(Tagged):
    cup: Number
    waits_for_judge: bool


class Redraw(Tagged):
    cup: Number
    round: Number
    phrase: Text = ""
    reason: Reason = "other"


class Swap(Tagged):
    cup: Number
    places: tuple[Number, Number]
    reason: Reason = "other"


class Walkover(Tagged):
    cup: Number
    match: Number
    winner: Number | None
    """None means that both are absent, and both leave the cup."""
    reason: Reason = "absent"


class BreakTie(Tagged):
    cup: Number
    by: Literal["replay", "lot"]
    phrase: Text = ""


JudgeCommand = Draw | StartRound | SetPace | Redraw | Swap | Walkover | BreakTie
OrganiserCommand = CreateTournament | SetListed | InviteJudge | DismissJudge
Command = OrganiserCommand | JudgeCommand | AcceptInvitation | Enter | Withdraw


class PreviewReseed(Tagged):
    """A question, not a command: which places would a reseed of this round move?"""

    cup: Number
    round: Number
