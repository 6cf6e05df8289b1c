"""The file that holds one reading's chances: a header, then rows of floats, each with a checksum.

A row is checked whenever it is read, so opening costs nothing and later damage is noticed too.
"""

import mmap
import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import platformdirs

from engine.chinczyk.positions import Position, Six, column_of, columns, row_of, rows

VERSION = 1
"""Raise it when the rules, the numbering of positions or this layout change."""

_CHANCE = struct.Struct("<f")
_CHECKSUM = struct.Struct("<I")


class Unusable(Exception):
    """The file is missing, damaged or of another version."""


def cache_path(six: Six) -> Path:
    folder = os.environ.get("PLANSZA_CACHE") or platformdirs.user_cache_dir("plansza", False)
    return Path(folder).expanduser() / f"chinczyk-{six}.odds"


def _header(six: Six) -> bytes:
    return f"plansza chinczyk {six} {VERSION}\n".encode()


def _checksum(number: int, chances: bytes) -> bytes:
    return _CHECKSUM.pack(zlib.crc32(chances, number))


def encode(six: Six, table_rows: Iterable[bytes]) -> Iterator[bytes]:
    yield _header(six)
    for number, chances in enumerate(table_rows):
        yield chances + _checksum(number, chances)


class MappedTable:
    """A Table in memory that all processes share. Opening or reading it may raise Unusable."""

    def __init__(self, path: Path, six: Six) -> None:
        self._six = six
        header = _header(six)
        self._first = len(header)
        self._stride = len(columns()) * _CHANCE.size + _CHECKSUM.size
        size = self._first + len(rows(six)) * self._stride
        try:
            with path.open("rb") as file:
                if os.fstat(file.fileno()).st_size != size or file.read(len(header)) != header:
                    raise Unusable(f"{path} is damaged, or of another version")
                self._map = mmap.mmap(file.fileno(), size, access=mmap.ACCESS_READ)
        except (OSError, ValueError) as error:
            raise Unusable(str(error)) from error

    def __call__(self, position: Position) -> float:
        row = self._row(row_of(self._six, position.mover, position.bound))
        chance: float = _CHANCE.unpack_from(row, column_of(position.other) * _CHANCE.size)[0]
        return chance

    def check(self) -> None:
        for number in range(len(rows(self._six))):
            self._row(number)

    def _row(self, number: int) -> bytes:
        # Touching a page that the file no longer has would kill the process.
        try:
            if self._map.size() < len(self._map):
                raise Unusable("the table has been cut short")
        except OSError as error:
            raise Unusable(str(error)) from error
        start = self._first + number * self._stride
        end = start + self._stride - _CHECKSUM.size
        chances = self._map[start:end]
        if _checksum(number, chances) != self._map[end : end + _CHECKSUM.size]:
            raise Unusable(f"row {number} of the table is damaged")
        return chances


def open_whole(path: Path, six: Six) -> MappedTable | None:
    try:
        table = MappedTable(path, six)
        table.check()
    except Unusable:
        return None
    return table
