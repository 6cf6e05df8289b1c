"""Finds damage to the structure of a SQLite file.

Such a file is left untouched, for whoever tries to recover it.
"""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath

from server.errors import UserError

MOST_CHECKED_BYTES = 64 * 2**20
"""Checking a larger file would slow the start, so its damage is found only when it is read."""


class Damaged(sqlite3.DatabaseError):
    """SQLite read the file, but what it found there cannot be right."""


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class UnusableDataFile(UserError):
    """The server cannot start, because its data file is damaged or empty."""


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.absolute())}?mode=ro", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows share goes in its path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def check_quickly(path: Path) -> None:
    if path.stat().st_size <= MOST_CHECKED_BYTES:
        check(path, "quick_check")


def check(path: Path, pragma: str = "integrity_check") -> None:
    with closing(read_only(path)) as database:
        (finding,) = database.execute(f"PRAGMA {pragma}(1)").fetchone()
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
