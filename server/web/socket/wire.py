"""The messages of docs/protocol.md, and reading them from untrusted bytes."""

from functools import cache
from typing import Annotated, Any, get_args

import msgpack
import msgspec
from msgspec import Meta

from engine.kinds import kind_of
from engine.matchmaking import Seek, queue_id
from engine.refusal import Code, MoveCode, Refusal
from engine.room.commands import InviteFriend, PlayBot
from engine.stream import Kind, stream_id
from engine.structs import Tagged
from engine.tournament.commands import CreateTournament, Question
from server.codec import Shape
from server.web.limits.limits import MESSAGE_BYTES

VERSION = 1
ID_LENGTH = 64
DETAIL_LENGTH = 200

Id = Annotated[str, Meta(min_length=1, max_length=ID_LENGTH)]


class Hello(Tagged):
    version: int
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    key: Annotated[str, Meta(max_length=128)] | None = None


class Ping(Tagged):
    pass


class Watch(Tagged):
    stream: Id
    seq: int | None = None


class Unwatch(Tagged):
    stream: Id


class Do(Tagged):
    id: Id
    command: dict[str, Any]
    stream: Id | None = None


class Ask(Tagged):
    id: Id
    stream: Id
    question: Question


Incoming = Hello | Ping | Watch | Unwatch | Do | Ask
INCOMING = Shape(Incoming)
_HELLO = Shape(Hello)
_Founding = CreateTournament | InviteFriend | PlayBot | Seek
_FOUNDING, _FOUNDING_TYPES = Shape(_Founding), frozenset(get_args(_Founding))


class Welcome(Tagged):
    version: int
    organiser: bool
    address: str
    now: int
    hold: int
    missing: dict[str, str]
    stalled: bool
    """Nothing can be stored just now."""


class Pong(Tagged):
    now: int
    hold: int
    stalled: bool


class Ack(Tagged):
    id: str
    stream: str
    seq: int


class Answer(Tagged):
    id: str
    answer: object


class Refused(Tagged):
    code: Code | MoveCode
    detail: str
    id: str | None
    stream: str | None


def decode(frame: object) -> dict[str, Any]:
    """A frame as a map, before its shape is checked: a refusal can then name its id."""
    if not isinstance(frame, bytes):
        raise Refusal("malformed", "messages are msgpack, in binary frames")
    if len(frame) > MESSAGE_BYTES:
        raise Refusal("too_large", f"a message has at most {MESSAGE_BYTES} bytes")
    try:
        message = msgpack.unpackb(frame)
    except (ValueError, TypeError, OverflowError):
        raise Refusal("malformed", "not valid msgpack") from None
    if not isinstance(message, dict):
        raise Refusal("malformed", "a message is a map")
    return message


def greeting(frame: object) -> Hello:
    raw = decode(frame)
    if raw.get("type") != "hello":
        raise Refusal("malformed", "the first message is hello")
    if raw.get("version") != VERSION:
        raise Refusal("unsupported_version", f"this server speaks version {VERSION}")
    hello: Hello = shaped(raw, _HELLO)
    return hello


def shaped(value: object, shape: Shape) -> Any:
    try:
        return shape.convert(value)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", str(error)[:DETAIL_LENGTH]) from None


def refused(refusal: Refusal, message: dict[str, Any]) -> Refused:
    def echo(field: str) -> str | None:
        value = message.get(field)
        return value if isinstance(value, str) and len(value) <= ID_LENGTH else None

    return Refused(refusal.code, refusal.detail, echo("id"), echo("stream"))


@cache
def _commands(kind: Kind[Any]) -> Shape:
    return Shape(kind.commands)


def route(message: Do, key: str) -> tuple[str, Tagged]:
    """The stream that a command goes to. Some commands find, or make, their own."""
    if message.stream is not None:
        command = shaped(message.command, _commands(kind_of(message.stream)))
        if type(command) in _FOUNDING_TYPES:
            raise Refusal("malformed", "this command takes no stream")
        return message.stream, command
    command = shaped(message.command, _FOUNDING)
    if isinstance(command, Seek):
        return queue_id(command.rules), command
    return stream_id("t" if isinstance(command, CreateTournament) else "r", key), command
