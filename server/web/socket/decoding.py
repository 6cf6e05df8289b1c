"""Reads a client's messages from untrusted bytes."""

from functools import cache
from typing import Any, get_args

import msgpack
import msgspec

from engine.kinds import kind_of
from engine.matchmaking import Seek, queue_id
from engine.refusal import Refusal
from engine.room.commands import InPlay, Play
from engine.server_settings import SETTINGS_ID, SettingsCommand
from engine.stream import Kind, stream_id
from engine.structs import Tagged
from engine.tournament.commands import CreateTournament
from server.codec import Converter
from server.protocol import VERSION
from server.protocol.client_messages import (
    ID_LENGTH,
    ClientMessage,
    Do,
    Hello,
    Id,
    Ping,
    StreamlessCommand,
)
from server.protocol.server_messages import Refused
from server.web.limits.limits import MESSAGE_BYTES

DETAIL_LENGTH = 200
FREQUENT_BYTES = 400
"""Enough for any move, and too few to nest as deep as Python's recursion limit."""

CLIENT_MESSAGE = Converter(ClientMessage)
_HELLO = Converter(Hello)
_STREAMLESS = Converter(StreamlessCommand)
_STREAMLESS_TYPES = frozenset(get_args(StreamlessCommand))


class DoInPlay(Tagged, tag="do"):
    """A `Do` in a running game, with its command already checked."""

    id: Id
    stream: Id
    command: Play | InPlay


_decode_frequent = msgspec.msgpack.Decoder(DoInPlay | Ping).decode


def frequent(frame: object) -> DoInPlay | Ping | None:
    """Reads a sound move or ping in one pass, in an eighth of the time that the steps below take.

    Anything else is None, and is left to those steps, which can say what is wrong with it.
    """
    if not isinstance(frame, bytes) or len(frame) > FREQUENT_BYTES:
        return None
    try:
        message: DoInPlay | Ping = _decode_frequent(frame)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
    return None if isinstance(message, DoInPlay) and message.stream[:2] != "r-" else message


def decode(frame: object) -> dict[str, Any]:
    """A frame as a map, with its fields unchecked, so that a later refusal can name its id."""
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
    hello: Hello = validated(raw, _HELLO)
    return hello


def validated(value: object, converter: Converter) -> Any:
    try:
        return converter.convert(value)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", str(error)[:DETAIL_LENGTH]) from None


def refused(refusal: Refusal, message: dict[str, Any]) -> Refused:
    """The refusal as a message, which echoes the `id` and `stream` of the message refused."""

    def echo(field: str) -> str | None:
        value = message.get(field)
        return value if isinstance(value, str) and len(value) <= ID_LENGTH else None

    return Refused(refusal.code, refusal.detail, echo("id"), echo("stream"))


@cache
def _commands(kind: Kind[Any]) -> Converter:
    return Converter(kind.commands)


def route(message: Do | DoInPlay, key: str) -> tuple[str, Tagged]:
    """A command's stream, and the checked command. A streamless one determines its own."""
    if isinstance(message, DoInPlay):
        return message.stream, message.command
    if message.stream is not None:
        command = validated(message.command, _commands(kind_of(message.stream)))
        if type(command) in _STREAMLESS_TYPES:
            raise Refusal("malformed", "this command takes no stream")
        return message.stream, command
    command = validated(message.command, _STREAMLESS)
    if isinstance(command, Seek):
        return queue_id(command.rules), command
    if isinstance(command, SettingsCommand):
        return SETTINGS_ID, command
    return stream_id("t" if isinstance(command, CreateTournament) else "r", key), command
