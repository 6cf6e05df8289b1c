"""The data folder, for commands that read it while a server may be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from server.errors import UserError
from server.store.damage import read_only
from server.store.database import FILE_NAME, LOCK_NAME

ADDRESS_FILE = "address.txt"
"""Where the server last listened, as its own machine reaches it."""


def last_address(folder: Path) -> str | None:
    with suppress(OSError, UnicodeError):
        return (folder / ADDRESS_FILE).read_text("utf-8").strip() or None
    return None


def is_served(folder: Path) -> bool:
    try:
        with FileLock(folder / LOCK_NAME, blocking=False):
            return False
    except Timeout:
        return True


@contextmanager
def reading_database(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    if not path.is_file():
        raise UserError(f"there is no Plansza data in {folder}; name its folder with --data")
    try:
        with closing(read_only(path)) as database:
            yield database
    except sqlite3.Error as error:
        raise UserError(f"cannot read {path}: {error}") from error
