"""The checksum of a row in SQLite, and the migration that adds it to format 1."""

import sqlite3
from zlib import crc32

from server.store.interface import Row

# Damage may change a value's type, or leave text that is not UTF-8.
AS_BYTES = "CAST(command AS BLOB), CAST(data AS BLOB)"


def checksum(stream: str, seq: int, command: str | None, data: bytes) -> int:
    """It covers the stream and the number, so a sound event in the wrong place fails too."""
    return crc32(data, crc32(f"{stream} {seq} {command or ''}".encode()))


def verified(
    stream: str, seq: int, command: bytes | None, data: bytes | None, stored: object
) -> Row | None:
    row = _row(seq, command, data)
    return row if checksum(stream, *row) == stored else None


def migrate(database: sqlite3.Connection) -> None:
    """From format 1 to 2. The caller holds the transaction."""

    def of_stored(stream: str, seq: int, command: bytes | None, data: bytes | None) -> int:
        return checksum(stream, *_row(seq, command, data))

    database.create_function("checksum_of", 4, of_stored, deterministic=True)
    database.execute("ALTER TABLE events ADD COLUMN checksum INTEGER")
    stream = "(SELECT id FROM streams WHERE number = stream)"
    database.execute(f"UPDATE events SET checksum = checksum_of({stream}, seq, {AS_BYTES})")
    database.execute("PRAGMA user_version = 2")


def _row(seq: int, command: bytes | None, data: bytes | None) -> Row:
    return Row(seq, None if command is None else command.decode(errors="replace"), data or b"")
