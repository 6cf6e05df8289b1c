"""Detects a damaged SQLite file, and leaves it untouched for whoever tries to recover it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

MOST_CHECKED_BYTES = 64 * 2**20
"""Checking a larger file would slow the start, so its damage is found only when it is read."""


class Damaged(sqlite3.DatabaseError):
    """SQLite read the file, but what it found there cannot be right."""


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def describe(path: Path, error: sqlite3.Error) -> str:
    return (
        f"{path} is damaged ({error}), and is left as it is: restore a backup, or copy the "
        "folder and try sqlite3's .recover"
    )


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def check(path: Path) -> None:
    if 0 < path.stat().st_size <= MOST_CHECKED_BYTES:
        with closing(read_only(path)) as database:
            (finding,) = database.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise Damaged(finding.splitlines()[-1])


def close_untouched(database: sqlite3.Connection, path: Path) -> None:
    """Closes without a checkpoint, by keeping a read-only connection open until last.

    The last connection to close would copy the WAL into the file, unless it is read-only.
    """
    with closing(read_only(path)) as last:
        with suppress(sqlite3.Error):
            last.execute("PRAGMA user_version")
        database.close()
