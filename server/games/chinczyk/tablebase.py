"""A tablebase's file: a header, then rows of floats, each with a checksum.

A row is checked whenever it is read, so opening costs nothing and later damage is noticed too.

One risk remains: a file cut short between that check and the read kills the process.
"""

import mmap
import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import platformdirs

from engine.chinczyk.positions import Position, SixRule, column_of, columns, row_of, rows

VERSION = 1
"""Raise it when the rules, the numbering of positions or this layout change."""

_CHANCE = struct.Struct("<f")
_CHECKSUM = struct.Struct("<I")


class UnusableFile(Exception):
    """The file is missing, damaged or of another version."""


def cache_path(six: SixRule) -> Path:
    folder = os.environ.get("PLANSZA_CACHE") or platformdirs.user_cache_dir("plansza", False)
    return Path(folder).expanduser() / f"chinczyk-{six}.odds"


def _header(six: SixRule) -> bytes:
    return f"plansza chinczyk {six} {VERSION}\n".encode()


def _checksum(number: int, chances: bytes) -> bytes:
    return _CHECKSUM.pack(zlib.crc32(chances, number))


def encode(six: SixRule, packed_rows: Iterable[bytes]) -> Iterator[bytes]:
    yield _header(six)
    for number, chances in enumerate(packed_rows):
        yield chances + _checksum(number, chances)


class MappedTablebase:
    """A tablebase whose memory all processes share. Opening or reading may raise UnusableFile."""

    def __init__(self, path: Path, six: SixRule) -> None:
        self._six = six
        header = _header(six)
        self._first = len(header)
        self._stride = len(columns()) * _CHANCE.size + _CHECKSUM.size
        size = self._first + len(rows(six)) * self._stride
        try:
            with path.open("rb") as file:
                if os.fstat(file.fileno()).st_size != size or file.read(len(header)) != header:
                    raise UnusableFile(f"{path} is damaged, or of another version")
                self._map = mmap.mmap(file.fileno(), size, access=mmap.ACCESS_READ)
        except (OSError, ValueError) as error:
            raise UnusableFile(str(error)) from error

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
                raise UnusableFile("the table has been cut short")
        except OSError as error:
            raise UnusableFile(str(error)) from error
        start = self._first + number * self._stride
        end = start + self._stride - _CHECKSUM.size
        chances = self._map[start:end]
        if _checksum(number, chances) != self._map[end : end + _CHECKSUM.size]:
            raise UnusableFile(f"row {number} of the table is damaged")
        return chances


def open_checked(path: Path, six: SixRule) -> MappedTablebase | None:
    """The tablebase, with every row checked; None if its file is unusable."""
    try:
        tablebase = MappedTablebase(path, six)
        tablebase.check()
    except UnusableFile:
        return None
    return tablebase
