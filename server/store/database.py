"""The SQLite file: its layout and its statements. Every call here blocks."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from server.errors import UserError
from server.store import checksums, damage, data_file, log_damage
from server.store.interface import FORMAT, Append, Conflict, Erased, Log, Row, Unavailable

T = TypeVar("T")

FILE_NAME = "plansza.sqlite3"
LOCK_NAME = "plansza.lock"
_TOMBSTONE = -1

# `shelf` is the name of the list that a stream is in, and `card` is its listing there.
# A tombstone's `card` is the id of the first stream that was erased with it.
_LAYOUT = f"""
BEGIN;
CREATE TABLE meta (secret TEXT NOT NULL, time INTEGER, unscrubbed INTEGER NOT NULL);
CREATE TABLE streams (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    head INTEGER NOT NULL,
    wake INTEGER,
    shelf TEXT,
    card BLOB
);
CREATE INDEX streams_by_wake ON streams (wake) WHERE wake IS NOT NULL;
CREATE INDEX streams_by_shelf ON streams (shelf, number) WHERE shelf IS NOT NULL;
CREATE TABLE events (
    stream INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    command TEXT,
    data BLOB NOT NULL,
    checksum INTEGER,
    UNIQUE (stream, seq)
);
PRAGMA user_version = {FORMAT};
"""
_RESTORED = """
BEGIN;
DROP TABLE IF EXISTS restored;
CREATE TABLE restored AS SELECT {at} AS at;
COMMIT;
"""


class Database:
    def __init__(self, folder: Path) -> None:
        self._lock = lock_folder(folder)
        self.damage: str | None = None
        """A description of the damage, if any has been found. Nothing is written after that."""
        self.appends = 0
        """How many appends have brought events since it was opened."""
        self.path = path = folder / FILE_NAME
        with ExitStack() as undoing:
            undoing.callback(self._lock.release)
            try:
                self.is_new = not path.exists()
                if self.is_new:
                    _create(path)
                data_file.require_usable(path)
                is_backup = data_file.is_copy(path)
                self._db = sqlite3.connect(path, isolation_level=None)
                self._checkpoints = data_file.Checkpoints(self._db)
                undoing.callback(self._disconnect)
                damage.check_quickly(path)
                self._prepare(path, is_backup)
                self.restored = self._last_restore()
                with suppress(sqlite3.OperationalError):  # a full disk must not stop the start
                    self._scrub()  # in case a crash interrupted the last one
                meta = self._db.execute("SELECT secret, time FROM meta").fetchone()
            except (sqlite3.Error, OSError, UnicodeError) as error:  # a table's name may be garbled
                self._note_damage(error)
                if self.damage:
                    raise damage.UnusableDataFile(self.damage) from error
                raise UserError(f"cannot open {path}, which is left as it is: {error}") from error
            undoing.pop_all()
        self.secret: str = meta[0]
        self.time: int | None = meta[1]

    def run(self, statement: Callable[..., T], *arguments: object) -> T:
        """Calls one of the methods below, and turns SQLite's errors into Unavailable."""
        try:
            return statement(*arguments)
        except sqlite3.Error as error:
            self._note_damage(error)
            raise Unavailable(self.damage or str(error)) from error

    def _note_damage(self, error: Exception) -> None:
        if not self.damage and isinstance(error, sqlite3.Error) and damage.is_damage(error):
            self.damage = f"{self.path} is damaged ({error}), and is left as it is"

    def _prepare(self, path: Path, is_backup: bool) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise UserError(
                f"{path} has format {version}, from a newer Plansza: upgrade to open it"
            )
        if version == 0 and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise UserError(f"{path} is not a Plansza database")
        if version == 0:
            raise data_file.nothing_in(path)
        if is_backup:
            self._db.executescript(_RESTORED.format(at=int(time.time() * 1000)))
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
        self._db.execute("PRAGMA wal_autocheckpoint = 4000")  # high, as the same pages recur
        if version == 1:
            with self._transaction():
                checksums.migrate(self._db)
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # it holds every event again

    def _last_restore(self) -> int:
        if not self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'restored'").fetchone():
            return 0
        return int(self._db.execute("SELECT at FROM restored").fetchone()[0])

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        if self.damage:
            raise Unavailable(self.damage)
        self._db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self._db.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.execute("ROLLBACK")

    def commit(
        self, appends: Sequence[Append], time: int, force_write: bool = False
    ) -> list[Exception | None]:
        """Writes all appends in one transaction. Returns, for each, why it was not written."""
        with self._transaction():
            faults = [self._append(append) for append in appends]
            self._db.execute("UPDATE meta SET time = ?", (time,))
            if force_write:  # an unchanged time writes nothing, and would succeed on a full disk
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
        self._checkpoints.after_commit(idle=not appends)
        return faults

    def restore(self, appends: Sequence[Append]) -> None:
        with self._transaction():
            erased_with_it = (appends[0].stream, _TOMBSTONE)
            self._db.execute("DELETE FROM streams WHERE card = ? AND head = ?", erased_with_it)
            for append in appends:
                tombstone = (append.stream, _TOMBSTONE)
                self._db.execute("DELETE FROM streams WHERE id = ? AND head = ?", tombstone)
                if fault := self._append(append):
                    raise fault

    def erase(self, streams: Sequence[str]) -> None:
        try:
            self._erase(streams)
        except sqlite3.Error as error:
            if not damage.is_damage(error):
                raise
            self._db.execute("REINDEX events")  # mends it if only the index is damaged
            self._erase(streams)
        self._scrub()

    def _erase(self, streams: Sequence[str]) -> None:
        with self._transaction():
            for stream in streams:
                self._db.execute(
                    "DELETE FROM events WHERE stream = (SELECT number FROM streams WHERE id = ?)",
                    (stream,),
                )
                tombstone = (stream, _TOMBSTONE, streams[0])
                self._db.execute(
                    "REPLACE INTO streams (id, head, card) VALUES (?, ?, ?)", tombstone
                )
            self._db.execute("UPDATE meta SET unscrubbed = 1")

    def _scrub(self) -> None:
        """Wipes erased events from the disk: deleted rows linger in free pages and in the WAL."""
        if self._db.execute("SELECT unscrubbed FROM meta").fetchone()[0]:
            self._db.execute("VACUUM")
            blocked, *_ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._db.execute("UPDATE meta SET unscrubbed = ?", (blocked,))

    def _append(self, append: Append) -> Exception | None:
        query = "SELECT number, head, wake, shelf, card FROM streams WHERE id = ?"
        found = self._db.execute(query, (append.stream,)).fetchone()
        number, head = found[:2] if found else (None, 0)
        if head != append.expected:
            return Erased() if head == _TOMBSTONE else Conflict()
        if append.rows:
            self._checkpoints.behind = True
            self.appends += 1
        head += len(append.rows)
        derived = (append.wake, append.list_name, append.listing)
        if number is None:
            number = self._db.execute(
                "INSERT INTO streams (head, wake, shelf, card, id) VALUES (?, ?, ?, ?, ?)",
                (head, *derived, append.stream),
            ).lastrowid
        elif derived == found[2:]:  # SQLite rewrites an index even for a column's same value
            self._db.execute("UPDATE streams SET head = ? WHERE number = ?", (head, number))
        else:
            self._db.execute(
                "UPDATE streams SET head = ?, wake = ?, shelf = ?, card = ? WHERE number = ?",
                (head, *derived, number),
            )
        rows = [(number, *row, checksums.checksum(append.stream, *row)) for row in append.rows]
        self._db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", rows)
        if append.keep is not None:
            trimmed = (number, head - append.keep)
            self._db.execute("DELETE FROM events WHERE stream = ? AND seq <= ?", trimmed)
        return None

    def read(self, stream: str, after: int) -> list[Row]:
        return log_damage.whole(stream, self._log(stream, after))

    def _log(self, stream: str, after: int) -> Log:
        found = self._db.execute("SELECT number, head FROM streams WHERE id = ?", (stream,))
        number, head = found.fetchone() or (None, 0)
        if after > max(head, 0):
            raise Conflict
        if after >= head:
            return Log([], after, None)
        columns = f"seq, {checksums.AS_BYTES}, CAST(checksum AS INTEGER)"
        query = f"SELECT {columns} FROM events WHERE stream = ? AND seq > ? ORDER BY seq"
        stored = self._db.execute(query, (number, after))
        return log_damage.examine([checksums.verified(stream, *row) for row in stored], after, head)

    def salvage(self, streams: Sequence[str]) -> dict[str, Log]:
        return {stream: self._log(stream, 0) for stream in streams}

    def find(self, prefix: str) -> str | None:
        query = "SELECT id FROM streams WHERE id BETWEEN ? AND ? AND head > 0 ORDER BY number DESC"
        found = self._db.execute(query, (prefix, f"{prefix}~")).fetchone()
        return found[0] if found else None

    def mentioning(self, prefix: str, text: str) -> list[str]:
        query = (
            "SELECT id FROM streams JOIN events ON stream = number AND seq = 1 "
            "WHERE id BETWEEN ? AND ? AND instr(CAST(data AS BLOB), ?)"
        )
        return [id for (id,) in self._db.execute(query, (prefix, f"{prefix}~", text.encode()))]

    def count(self, prefix: str) -> int:
        query = "SELECT count(*) FROM streams WHERE id BETWEEN ? AND ? AND head > 0"
        return int(self._db.execute(query, (prefix, f"{prefix}~")).fetchone()[0])

    def count_waking(self) -> int:
        query = "SELECT count(*) FROM streams WHERE wake IS NOT NULL"
        return int(self._db.execute(query).fetchone()[0])

    def due(self, by: int, limit: int) -> list[str]:
        query = "SELECT id FROM streams WHERE wake <= ? ORDER BY wake LIMIT ?"
        return [stream for (stream,) in self._db.execute(query, (by, limit))]

    def listings(self, list_name: str, limit: int) -> list[bytes]:
        query = "SELECT card FROM streams WHERE shelf = ? ORDER BY number DESC LIMIT ?"
        return [listing for (listing,) in self._db.execute(query, (list_name, limit))]

    def close(self) -> None:
        if not self.damage:  # closing does the same, unless a backup is reading
            with suppress(sqlite3.Error):
                self._checkpoints.run()
        self._disconnect()
        self._lock.release()

    def _disconnect(self) -> None:
        if self.damage:
            damage.close_untouched(self._db, self.path)
        else:
            self._db.close()


def _create(path: Path) -> None:
    """The file never exists empty, so an empty one is known to be a failed copy."""
    data_file.remove_wal(path)
    with data_file.replacing(path) as new, closing(sqlite3.connect(new)) as database:
        database.executescript(_LAYOUT)
        database.execute("INSERT INTO meta VALUES (?, NULL, 0)", (secrets.token_hex(32),))
        database.commit()
        database.execute("PRAGMA journal_mode = WAL")


def lock_folder(folder: Path) -> FileLock:
    """Keeps a second server out: in many systems' SQLite, two writers can corrupt the WAL."""
    lock = FileLock(folder / LOCK_NAME, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError(f"another Plansza server is using the data folder {folder}") from None
    except OSError as error:
        raise UserError(
            f"cannot write to the data folder {folder} ({error.strerror}); try --data DIR"
        ) from error
    return lock
