"""The list of stream kinds, by the prefix of their ids."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from engine.matchmaking import QUEUE
from engine.refusal import Refusal
from engine.room.kind import ROOM
from engine.server_settings import SERVER_SETTINGS
from engine.stream import Kind
from engine.tournament.kind import TOURNAMENT

_KINDS: Mapping[str, Kind[Any]] = MappingProxyType(
    {"r-": ROOM, "t-": TOURNAMENT, "q-": QUEUE, "s-": SERVER_SETTINGS}
)


def kind_of(stream: str) -> Kind[Any]:
    try:
        return _KINDS[stream[:2]]
    except KeyError:
        raise Refusal("not_found", "no such stream") from None
