"""A row as Redis holds it: msgpack, and then a checksum."""

from collections.abc import Sequence
from hashlib import sha1

import msgpack

from server.codec import pack
from server.store.interface import Row

CHECKSUM_BYTES = 4


def sealed(stream: str, row: Row) -> bytes:
    body = pack(row)
    return body + _checksum(stream, body)


def verified(stream: str, stored: bytes) -> Row | None:
    body = stored[:-CHECKSUM_BYTES]
    if stored[-CHECKSUM_BYTES:] != _checksum(stream, body):
        return None
    try:
        return Row(*msgpack.unpackb(body))
    except (ValueError, TypeError):  # damaged in format 1, before it had a checksum
        return None


def rows_in(stream: str, packed: bytes) -> Sequence[Row | None]:
    """The rows of a reply or a message, with None for each damaged one."""
    return [verified(stream, stored) for stored in msgpack.unpackb(packed, raw=True)]


def _checksum(stream: str, body: bytes) -> bytes:
    """SHA-1 is the only hash in Redis's Lua, where the migration runs."""
    return sha1(stream.encode() + body, usedforsecurity=False).digest()[:CHECKSUM_BYTES]
