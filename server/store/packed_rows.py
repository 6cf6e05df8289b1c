"""Rows that wait compressed, as an import holds all its logs until they are stored together."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import msgpack

from server.codec import pack
from server.store.interface import Row


class PackedRows(Sequence[Row]):
    def __init__(self, rows: Sequence[Row]) -> None:
        self._count = len(rows)
        self._packed = zlib.compress(pack(rows), 1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Row]:
        return map(Row._make, msgpack.unpackb(zlib.decompress(self._packed)))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]
