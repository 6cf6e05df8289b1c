"""Records to msgpack and back, for the wire and the store alike."""

from typing import Any

import msgpack
import msgspec


def pack(value: object) -> bytes:
    return msgpack.packb(msgspec.to_builtins(value))


def unpack(data: bytes, shape: Any) -> Any:
    return msgspec.convert(msgpack.unpackb(data), shape)
