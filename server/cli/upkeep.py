"""`plansza backup` and `plansza admin-link`. They only read, so the server may be running."""

import asyncio
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from server.errors import UserError
from server.store.damage import read_only
from server.store.database import FILE_NAME
from server.web.identity import organiser_key

ADDRESS_FILE = "address.txt"
"""Where the server last listened, as its own machine reaches it."""


def admin_link(address: str, key: str) -> str:
    return f"{address}/admin#{quote(key)}"


@contextmanager
def _reading(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    if not path.is_file():
        raise UserError(f"there is no Plansza data in {folder}; name its folder with --data")
    try:
        with closing(read_only(path)) as database:
            yield database
    except sqlite3.Error as error:
        raise UserError(f"cannot read {path}: {error}") from error


def print_admin_link(folder: Path, redis: str | None) -> None:
    if redis:
        from server.store.redis.opening import read_identity  # redis-py is slow to import

        secret, address = asyncio.run(read_identity(redis))
    else:
        with _reading(folder) as database:
            (secret,) = database.execute("SELECT secret FROM meta").fetchone()
        known = folder / ADDRESS_FILE
        address = known.read_text("utf-8").strip() if known.exists() else "http://localhost:8000"
    print(admin_link(address, organiser_key(secret)))


def back_up(folder: Path, redis: str | None, target: Path | None) -> None:
    if redis:
        raise UserError(
            "the data is in Redis, which makes its own backups: run `redis-cli --rdb FILE`, or use "
            "your host's snapshots. To keep one tournament, export it from the organiser's console"
        )
    name = f"plansza-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    target = Path(name) if target is None else target / name if target.is_dir() else target
    with _reading(folder) as database:
        try:
            target.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise UserError(f"cannot write {target}: {error.strerror}") from error
        try:
            with closing(sqlite3.connect(target)) as copy:
                database.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        except sqlite3.Error as error:
            target.unlink()
            raise UserError(f"the backup to {target} failed: {error}") from error
    print(target)
    print(
        f"It holds secrets and people's ages. To restore it, copy it into an empty folder as "
        f"{FILE_NAME}, and run: plansza serve --data THAT_FOLDER",
        file=sys.stderr,
    )
