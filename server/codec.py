"""Records to msgpack and back, for the wire and the store alike."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgpack
import msgspec

pack: Callable[[object], bytes] = msgspec.msgpack.Encoder().encode
"""Straight from records, which is five times as fast as by way of dicts."""


def unpack(data: bytes, shape: Any) -> Any:
    return convert(msgpack.unpackb(data), shape)


def convert(value: object, shape: Any) -> Any:
    """msgspec studies a union anew at each call, unless it is the field of a struct."""
    try:
        return msgspec.convert((value,), _box(shape)).value
    except msgspec.ValidationError:
        return msgspec.convert(value, shape)  # for an error that does not mention the box


@cache
def _box(shape: Any) -> Any:
    return msgspec.defstruct("Box", [("value", shape)], array_like=True)
