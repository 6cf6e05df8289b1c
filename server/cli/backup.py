"""`plansza backup`: copy the database, even while a server is using it."""

import sqlite3
import sys
from datetime import datetime
from pathlib import Path

from server.cli.data_folder import reading_database
from server.errors import UserError
from server.store import data_file
from server.store.database import FILE_NAME


def back_up(folder: Path, redis: str | None, target: Path | None) -> None:
    if redis:
        raise UserError(
            "the data is in Redis, which makes its own backups: run `redis-cli --rdb FILE`, or use "
            "your host's snapshots. To keep one tournament, export it from the organiser's console"
        )
    name = f"plansza-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    target = Path(name) if target is None else target / name if target.is_dir() else target
    if target.exists():
        raise UserError(f"cannot write {target}: File exists")
    with reading_database(folder) as database:
        try:
            data_file.copy(database, target)
        except OSError as error:
            raise UserError(f"cannot write {target}: {error.strerror}") from error
        except sqlite3.Error as error:
            raise UserError(f"the backup of {folder} to {target} failed: {error}") from error
    print(target)
    print(
        "It holds secrets and people's ages. Restore it under Backups in the organiser's console, "
        f"or copy it into an empty folder as {FILE_NAME}, and serve that folder with --data",
        file=sys.stderr,
    )
