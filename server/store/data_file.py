"""The data file as one file: keeping it whole without its WAL, and copying it. Every call blocks.

A served file is in WAL mode and a copy is not, which is how a restored backup is recognised.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from server.errors import UserError
from server.store import damage

QUIET_SECONDS = 2
"""The least time between checkpoints. Each waits for a moment with nothing to write."""
BUSY_SECONDS = 10
"""A checkpoint waits no longer than this for such a moment."""
PARTIAL = ".partial"

_HEADER = b"SQLite format 3\0"
_JOURNAL_MODE_BYTE = 18
_WITHOUT_WAL = b"\1"


class Checkpoints:
    """Moves commits from the WAL into the file soon, because people copy the file alone."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.behind = True
        """Whether the WAL holds events. Game time alone is not worth a checkpoint."""
        self._database = database
        self._last = time.monotonic()

    def after_commit(self, idle: bool) -> None:
        pause = QUIET_SECONDS if idle else BUSY_SECONDS
        if self.behind and time.monotonic() - self._last >= pause:
            self.run()

    def run(self) -> None:
        self._last = time.monotonic()
        with suppress(sqlite3.OperationalError):  # on a full disk the WAL keeps it all
            _, frames, moved = self._database.execute("PRAGMA wal_checkpoint").fetchone()
            self.behind = moved < frames


def wal_files(path: Path) -> tuple[Path, Path]:
    return Path(f"{path}-wal"), Path(f"{path}-shm")


def has_wal(path: Path) -> bool:
    wal, _ = wal_files(path)
    return wal.exists() and wal.stat().st_size > 0


def remove_wal(path: Path) -> None:
    for each in wal_files(path):
        each.unlink(missing_ok=True)


def is_copy(path: Path) -> bool:
    """Call it only with the file closed: on POSIX, closing it here would drop SQLite's locks."""
    with path.open("rb") as file:
        header = file.read(_JOURNAL_MODE_BYTE + 1)
    return header.startswith(_HEADER) and header[_JOURNAL_MODE_BYTE:] == _WITHOUT_WAL


def require_usable(path: Path) -> None:
    """Refuses what SQLite would open in silence, as an empty database or a mix of two."""
    if path.stat().st_size == 0:
        raise nothing_in(path)
    if is_copy(path) and has_wal(path):
        raise UserError(
            f"{path} is a backup, but {wal_files(path)[0].name} beside it belongs to the file "
            "that it replaced: move that out of the folder, and start again"
        )


def nothing_in(path: Path) -> UserError:
    return damage.UnusableDataFile(
        f"{path} holds no data: it was cut short, or copied without its -wal file"
    )


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """An empty file to fill. It takes the target's name once it is whole and on the disk."""
    partial = Path(f"{target}{PARTIAL}")
    leftovers = (partial, Path(f"{partial}-journal"), *wal_files(partial))
    try:
        for each in leftovers:
            each.unlink(missing_ok=True)
        partial.touch(mode=0o600, exist_ok=False)  # it holds seeds and the organiser's key
        yield partial
        move(partial, target)
    finally:
        for each in leftovers:
            with suppress(OSError):
                each.unlink()


def move(source: Path, target: Path) -> None:
    """Renames a file so that even a power cut leaves the old target or the whole new one."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":  # it cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # nor can every file system sync one
            os.fsync(descriptor)
        os.close(descriptor)


def copy(database: sqlite3.Connection, target: Path) -> None:
    """Copies a database as of one moment, without holding up its writer: whole, or not at all."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'meta'").fetchone():
        raise damage.Damaged("it holds no Plansza data")
    with replacing(target) as partial:
        database.execute("VACUUM INTO ?", (str(partial.resolve()),))
        damage.check(partial)
