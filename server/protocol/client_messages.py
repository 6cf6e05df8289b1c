"""All that a client may send on the socket."""

from typing import Annotated, Any

from msgspec import Meta

from engine.matchmaking import Seek
from engine.room.commands import Opening
from engine.server_settings import SettingsCommand
from engine.structs import Tagged
from engine.tournament.commands import CreateTournament
from engine.tournament.questions import Question

ID_LENGTH = 64

Id = Annotated[str, Meta(min_length=1, max_length=ID_LENGTH)]


class Hello(Tagged):
    version: int
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    key: Annotated[str, Meta(max_length=128)] | None = None
    pings: bool = False
    """A promise to ping every few seconds, so that a dead socket can be noticed sooner."""


class Ping(Tagged):
    strict: bool = False
    """Whether only messages are now signs of life. A browser answers WebSocket pings even for a
    page that is frozen or cut off."""


class Watch(Tagged):
    stream: Id
    seq: int | None = None
    """The number of the view that the client already has."""
    epoch: Annotated[str, Meta(max_length=ID_LENGTH)] = ""
    """That of the `welcome` after which it got that number."""


class Unwatch(Tagged):
    stream: Id


class Do(Tagged):
    id: Id
    command: dict[str, Any]
    """Checked in a second step, against the commands of its stream's kind."""
    stream: Id | None = None


class Ask(Tagged):
    id: Id
    stream: Id
    question: Question


ClientMessage = Hello | Ping | Watch | Unwatch | Do | Ask

StreamlessCommand = CreateTournament | Opening | Seek | SettingsCommand
"""The commands that are sent with no stream, because they create or find their own."""
