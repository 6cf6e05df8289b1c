"""Erases deleted tournaments from the backups. Every call here blocks.

A deletion first leaves a note in the folder, so the erasure resumes after a crash.
"""

import logging
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote, unquote

from server.backups.folder import BackupFolder
from server.store import damage, data_file

log = logging.getLogger(__name__)

_NOTE = ".to-erase"
# A backup may hold rooms that the tournament no longer knows of, and its log may be damaged.
# So its rooms are found by their first events, which name it.
_ITS_STREAMS = """
SELECT number FROM streams WHERE head > 0 AND id = :id
UNION
SELECT number FROM streams JOIN events ON stream = number AND seq = 1
WHERE id LIKE 'r-%' AND instr(CAST(data AS BLOB), CAST(:id AS BLOB))
"""


def note(folder: BackupFolder, tournament: str) -> None:
    if folder.path.exists():
        (folder.path / f"{quote(tournament, safe='')}{_NOTE}").touch()
        data_file.sync_folder(folder.path)


def finish(folder: BackupFolder) -> None:
    """Carries out the notes. A backup that cannot be rewritten is removed."""
    notes = list(folder.path.glob(f"*{_NOTE}"))
    if not notes:
        return
    for backup in folder.backups():
        try:
            _erase(folder.file(backup), [unquote(each.stem) for each in notes])
        except (sqlite3.Error, OSError) as error:
            log.warning("removing backup %s, which cannot be rewritten: %s", backup.id, error)
            folder.file(backup).unlink()
    if folder.damaged.exists():
        shutil.rmtree(folder.damaged)
    data_file.sync_folder(folder.path)
    for each in notes:
        each.unlink()


def _erase(path: Path, tournaments: list[str]) -> None:
    with closing(damage.read_only(path)) as backup:
        streams = [row for id in tournaments for row in backup.execute(_ITS_STREAMS, {"id": id})]
    if not streams:
        return
    made = path.stat().st_mtime
    with data_file.replacing(path) as new:
        shutil.copyfile(path, new)
        with closing(sqlite3.connect(new)) as backup:
            backup.execute("PRAGMA journal_mode = OFF")
            backup.execute("PRAGMA synchronous = OFF")
            backup.executemany("DELETE FROM events WHERE stream = ?", streams)
            backup.executemany("DELETE FROM streams WHERE number = ?", streams)
            backup.commit()
            backup.execute("VACUUM")  # deleted rows linger in free pages
        os.utime(new, (made, made))
