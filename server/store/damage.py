"""Finds damage: to one log, in any store, and to the structure of a SQLite file.

Such a file is left untouched, for whoever tries to recover it.
"""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path, PurePath

from server.errors import UserError
from server.store.interface import DamagedLog, Log, Row

MOST_CHECKED_BYTES = 64 * 2**20
"""Checking a larger file would slow the start, so its damage is found only when it is read."""


def examine(found: Sequence[Row | None], after: int, head: int) -> Log:
    """Checks that a log's rows run up to its head. None is a row that fails its checksum."""
    first = head - len(found) + 1  # a trimmed log starts late
    if found and found[0]:
        first = min(first, found[0].seq)
    rows = [row for row in found if row]
    expected = max(first, after + 1) if found else after + 1
    for row in found:
        if row is None or row.seq != expected or expected > head:
            return Log(rows, head, expected)
        expected += 1
    return Log(rows, head, expected if expected <= head else None)


def whole(stream: str, log: Log) -> list[Row]:
    if log.damaged:
        raise DamagedLog(stream, log.damaged)
    return log.rows


class Damaged(sqlite3.DatabaseError):
    """SQLite read the file, but what it found there cannot be right."""


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class UnusableFile(UserError):
    """The server cannot start, because its data file is damaged or empty."""


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.resolve())}?mode=ro", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows share goes in its path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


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
