"""Checks a backup, and makes a copy of it ready to be served. Every call here blocks."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from engine.kinds import kind_of
from engine.refusal import Refusal
from engine.tournament.state import Tournament
from server.errors import UserError
from server.live.arrival import hold, needs_holding
from server.live.snapshot import Snapshot
from server.protocol.backups import TournamentSize
from server.store import damage, data_file
from server.store.database import FILE_NAME, Database
from server.store.interface import FORMAT, DamagedLog

_DISK_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_EVER = 2**63 - 1

Heads = dict[str, tuple[int, int]]
"""For each stream, its last event's number and hash. Two logs can differ at the same number."""


class Candidate(NamedTuple):
    file: Path
    heads: Heads
    tournaments: dict[str, tuple[str, TournamentSize]]
    """Each one's name and size, by id."""
    damaged: int


def prepare(backup: Path, scratch: Path, secret: str) -> Candidate:
    """The copy is of today's format, with its games held up.

    It has this server's secret, so that the organiser's link goes on working.
    """
    file = scratch / FILE_NAME
    try:
        with closing(damage.read_only(backup)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Refusal("unsupported_version", "the backup is from a newer Plansza")
            data_file.copy(database, file)
        with closing(sqlite3.connect(file)) as database, database:
            if database.execute("UPDATE meta SET secret = ?", (secret,)).rowcount != 1:
                raise damage.Damaged("its table `meta` is not one row")
        heads = read_heads(file)
        with closing(Database(scratch)) as served:
            return _check_and_hold(served, heads, has_checksums=version > 1)
    except (sqlite3.Error, UserError) as error:
        cause = error.__cause__ or error
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in _DISK_FAULTS:
            raise cause from None
        raise Refusal("bad_file", f"not a whole backup: {cause}"[:200]) from None


def read_heads(file: Path) -> Heads:
    query = (
        "SELECT id, head, CAST(data AS BLOB) FROM streams "
        "LEFT JOIN events ON stream = number AND seq = head WHERE head > 0"
    )
    with closing(damage.read_only(file)) as database:
        return {id: (head, hash(data)) for id, head, data in database.execute(query)}


def size_of(tournament: Tournament) -> TournamentSize:
    results = sum(cup.decided for cup in tournament.active_cups)
    return TournamentSize(len(tournament.entry_by_card), results)


def _check_and_hold(database: Database, heads: Heads, has_checksums: bool) -> Candidate:
    """Counts the damaged streams, sizes up the tournaments, and stores the holding events."""
    now, damaged, tournaments, appends = database.time or 0, 0, {}, []
    waking = set(database.due(_EVER, len(heads)))
    for stream in heads:
        try:
            rows = database.read(stream, 0)
            if has_checksums and not needs_holding(stream, stream in waking):
                continue
            snapshot, _ = Snapshot(kind_of(stream)).after_rows(stream, rows)
        except (DamagedLog, Refusal):
            damaged += 1
            continue
        if isinstance(state := snapshot.state, Tournament):
            if state.deleted:
                continue
            tournaments[stream] = state.settings.name, size_of(state)
        snapshot, rows = hold(stream, snapshot, now)
        if rows:
            appends.append(snapshot.to_append(stream, rows, now))
    for fault in filter(None, database.commit(appends, now)):
        raise fault
    return Candidate(database.path, heads, tournaments, damaged)
