"""Structs to msgpack and back, for the wire and the store alike."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgpack
import msgspec

pack: Callable[[object], bytes] = msgspec.msgpack.Encoder().encode
"""Encodes structs directly, which is five times as fast as turning them into dicts first."""


class Converter:
    """Checks plain values against one type, and turns them into it.

    msgspec analyses a union again at each call, unless it is a struct's field, so it is boxed.
    """

    def __init__(self, type: Any) -> None:
        self._type = type
        self._box: Any = msgspec.defstruct("Box", [("value", type)], array_like=True)

    def convert(self, value: object) -> Any:
        try:
            return msgspec.convert((value,), self._box).value
        except msgspec.ValidationError:
            return msgspec.convert(value, self._type)  # for an error that does not mention the box

    def unpack(self, data: bytes) -> Any:
        return self.convert(msgpack.unpackb(data))


_converter_for = cache(Converter)


def unpack(data: bytes, type: Any) -> Any:
    return _converter_for(type).unpack(data)
