"""What a room can be told to do, and what it tells its tournament."""

from typing import Annotated

from msgspec import Meta

from engine import games
from engine.games import Move, Rules
from engine.ids import EntryId
from engine.public_record import Note, Ruling
from engine.room.state import Official, Origin, Player, Setup
from engine.seats import MOST_SEATS, Seat, SeatOfTwo
from engine.structs import Number, Struct, Tagged, Text

Entropy = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]{0,64}\Z")]


class InviteFriend(Tagged):
    name: Text
    rules: Rules
    listed: bool = True


class PlayBot(Tagged):
    name: Text
    rules: Rules
    level: Text


class PlayTogether(Tagged):
    """A game for these people, around the device that sends it."""

    names: Annotated[tuple[Text, ...], Meta(min_length=2, max_length=MOST_SEATS)]
    rules: Rules
    level: Text | None = None
    """Of the bots in the spare seats. With none, the game has only as many seats as people."""
    listed: bool = True


class ForSeat(Tagged, kw_only=True):
    seat: Seat | None = None
    """Who gives the command. Only a device that holds several seats must say."""


class Sit(Tagged):
    name: Text


class StartEarly(Tagged):
    """The host waits for nobody else. Bots of this level take the free seats, or none do."""

    level: Text | None = None


class FreeSeat(Tagged):
    """The host takes the seat of somebody who is not ready."""

    seat: Seat


class Ready(ForSeat):
    entropy: Entropy = ""
    colour: Text | None = None
    age: Annotated[int, Meta(ge=1, le=120)] | None = None


class Play(Tagged):
    decision: Number
    move: Move


class Resign(ForSeat):
    pass


class OfferTie(ForSeat):
    pass


class AnswerTie(ForSeat):
    accept: bool


class Rematch(Tagged):
    pass


class CarryOn(Tagged):
    """The players are at the shared device again, so the clocks may run."""


class Abandon(Tagged):
    """Leave a friendly game that has not started. It is off, unless the others can play."""


class HideGame(Tagged):
    """The organiser takes a friendly game, and its rematches, off the list of live games."""


class EndGame(Tagged):
    """The organiser calls a friendly game off, whether or not it has started."""


class CallJudge(ForSeat):
    pass


class CancelCall(ForSeat):
    pass


class Say(ForSeat):
    text: Text
    to: SeatOfTwo | None = None
    """The judge names a player. A player writes to the judge."""


class Pause(Ruling):
    pass


class Resume(Ruling):
    """Also answers the players' calls."""


class AddTime(Ruling):
    seat: SeatOfTwo
    seconds: Annotated[int, Meta(ge=1, le=3600)]


class TakeBack(Ruling):
    decision: Number


class UndoLast(Ruling):
    """Undoes the last added time or take-back, which `ruling` numbers."""

    ruling: Number


RoomRuling = Pause | Resume | AddTime | TakeBack | UndoLast
Opening = InviteFriend | PlayBot | PlayTogether
InPlay = Resign | OfferTie | AnswerTie
Command = (
    InviteFriend
    | PlayBot
    | PlayTogether
    | Sit
    | StartEarly
    | FreeSeat
    | Ready
    | Play
    | InPlay
    | Rematch
    | CarryOn
    | Abandon
    | HideGame
    | EndGame
    | CallJudge
    | CancelCall
    | Say
    | RoomRuling
)


# Results of jobs, which only the server sends.


class Worked(Tagged):
    decision: int
    play: games.Play


class Chose(Tagged):
    decision: int
    move: Move


class WorkFailed(Tagged):
    decision: int


JobResult = Worked | Chose | WorkFailed


# Letters, which only streams send: first those to a room, then those from it.


class Open(Tagged):
    setup: Setup
    players: tuple[Player, ...]
    judge: Official | None = None


class Brief(Tagged):
    """Brings a room up to date with its cup: names, the judge, and a break."""

    players: tuple[Player, ...]
    judge: Official | None
    on_break: bool
    listed: bool
    title: str


class Cancel(Tagged):
    """A reseed withdraws the call, unless the game has started."""


class Close(Tagged):
    """A ruling has given the game to this player, whether or not it had started."""

    winner: EntryId


class Void(Tagged):
    """A ruling has called the game off, whether or not it had started."""


class GameStart(Struct):
    first: EntryId


class GameEnd(Struct):
    winner: EntryId | None
    """None is a tie."""
    reason: str


class NoShow(Struct):
    """The time to get ready has run out in a cup without a judge."""

    present: EntryId | None


class Cancellation(Struct):
    pass


class Attention(Struct):
    """What needs the judge in a room: who is missing, who is calling, and a pause."""

    missing: tuple[EntryId, ...] = ()
    calling: tuple[EntryId, ...] = ()
    paused: bool = False


News = GameStart | GameEnd | NoShow | Cancellation | Attention | Note


class Report(Tagged):
    """The letter in which a room tells its tournament what has happened."""

    origin: Origin
    news: News
