"""What a room can be asked, and what it tells its tournament."""

from typing import Annotated

from msgspec import Meta

from engine.games import Move, Rules
from engine.record import Number, Record, Tagged, Text
from engine.room.state import Origin, Player, Setup

Entropy = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]{0,64}\Z")]


class InviteFriend(Tagged):
    name: Text
    rules: Rules
    listed: bool = True


class Sit(Tagged):
    name: Text


class Ready(Tagged):
    entropy: Entropy = ""
    colour: Text | None = None


class Play(Tagged):
    decision: Number
    move: Move


class Resign(Tagged):
    pass


class OfferTie(Tagged):
    pass


class AnswerTie(Tagged):
    accept: bool


class Rematch(Tagged):
    pass


class Abandon(Tagged):
    """Call off a friendly game that has not started."""


Command = InviteFriend | Sit | Ready | Play | Resign | OfferTie | AnswerTie | Rematch | Abandon


# Letters, which only other streams send.


class Open(Tagged):
    setup: Setup
    players: tuple[Player, Player]


class Cancel(Tagged):
    """Withdraw the call, unless the game has started."""


class Close(Tagged):
    """A ruling has decided the match: stop, started or not."""

    winner: int | None


class GameStart(Record):
    first: int


class GameEnd(Record):
    winner: int | None
    reason: str


class Cancellation(Record):
    pass


class Absence(Record):
    """The entries that the judge should now know to be missing."""

    entries: tuple[int, ...]


News = GameStart | GameEnd | Cancellation | Absence


class Report(Tagged):
    origin: Origin
    news: News
