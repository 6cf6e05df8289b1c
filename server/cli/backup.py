"""`plansza backup`: copy the database, even while a server is using it."""

import sqlite3
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

from server.cli.data_folder import reading_database
from server.errors import UserError
from server.store.database import FILE_NAME


def back_up(folder: Path, redis: str | None, target: Path | None) -> None:
    if redis:
        raise UserError(
            "the data is in Redis, which makes its own backups: run `redis-cli --rdb FILE`, or use "
            "your host's snapshots. To keep one tournament, export it from the organiser's console"
        )
    name = f"plansza-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    target = Path(name) if target is None else target / name if target.is_dir() else target
    with reading_database(folder) as database:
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
