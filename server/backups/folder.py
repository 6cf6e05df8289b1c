"""The folder of backups: their names, and which to keep. Every call here blocks."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.refusal import Refusal
from server.protocol.backups import Backup, BackupProblem, BackupReason
from server.store.data_file import PARTIAL, wal_files

KEPT: dict[BackupReason, int] = {
    "timed": 12,
    "round": 24,
    "manual": 3,
    "uploaded": 2,
    "before_restore": 5,
}
MOST_BYTES = 2**30
RESERVE_BYTES = 64 * 2**20
"""Left free for the games, beside twice the data's size, which a deletion needs."""

SUFFIX = ".sqlite3"
_TIME = "%Y-%m-%d-%H%M%SZ"
_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d-\d{{6}}Z)-({'|'.join(KEPT)})")
_SCRATCH = "scratch-"


class NoRoom(Exception):
    def __init__(self, problem: BackupProblem, detail: str) -> None:
        super().__init__(detail)
        self.problem = problem


class BackupFolder:
    """Backups are ordered by the numbers in their names, since a laptop's clock may be wrong."""

    def __init__(self, data: Path) -> None:
        self.path = data.parent / "backups"
        self.damaged = self.path / "damaged"
        """Where a restore leaves a data file that was too damaged to be backed up."""
        self._data = data

    def backups(self) -> list[Backup]:
        """The newest first."""
        found = []
        for path in self.path.glob(f"*{SUFFIX}"):
            if name := _NAME.fullmatch(path.stem):
                with suppress(FileNotFoundError, ValueError):  # just dropped, or no date
                    at = datetime.strptime(name[2], _TIME).replace(tzinfo=UTC).timestamp()
                    reason = next(each for each in KEPT if each == name[3])
                    found.append(Backup(path.stem, int(at) * 1000, reason, path.stat().st_size))
        return sorted(found, key=_number, reverse=True)

    def find(self, id: str) -> Backup:
        for backup in self.backups():
            if backup.id == id:
                return backup
        raise Refusal("not_found", "no such backup")

    def file(self, backup: Backup) -> Path:
        return self.path / f"{backup.id}{SUFFIX}"

    def new_file(self, reason: BackupReason) -> Path:
        number = max(map(_number, self.backups()), default=0) + 1
        return self.path / f"{number:05}-{datetime.now(UTC):{_TIME}}-{reason}{SUFFIX}"

    def make_room(self, lasting: int, temporary: int = 0) -> None:
        """Drops old backups, for a new one of `lasting` bytes and `temporary` bytes beside it.

        It drops none unless that is enough, and never the newest.
        """
        self.path.mkdir(mode=0o700, exist_ok=True)
        backups = self.backups()
        reserve = RESERVE_BYTES + 2 * self._data.stat().st_size
        over_budget = sum(each.bytes for each in backups) + lasting - MOST_BYTES
        short_of_disk = lasting + temporary + reserve - self._free()
        expendable = _expendable(backups)
        most = sum(each.bytes for each in expendable)
        if over_budget > most:
            raise NoRoom("too_large", f"two backups would take more than {MOST_BYTES >> 20} MB")
        if short_of_disk > most:
            raise _disk_needs(short_of_disk)
        self._drop(expendable, max(over_budget, short_of_disk))

    def require_free(self, temporary: int) -> None:
        """Unlike `make_room` it drops nothing, since the oldest backup may be the one wanted."""
        if (short := temporary + RESERVE_BYTES - self._free()) > 0:
            raise _disk_needs(short)

    def rotate(self) -> None:
        seen: Counter[BackupReason] = Counter()
        for backup in self.backups():
            seen[backup.reason] += 1
            if seen[backup.reason] > KEPT[backup.reason]:
                with suppress(PermissionError):  # Windows keeps one that is being downloaded
                    self.file(backup).unlink()

    def yield_to_games(self) -> None:
        """On a full disk, drops old backups so that the games can go on."""
        if backups := self.backups():
            self._drop(_expendable(backups), RESERVE_BYTES - self._free())

    def set_aside_data(self) -> None:
        """Copies the closed data file and its WAL as they are."""
        shutil.rmtree(self.damaged, ignore_errors=True)
        self.damaged.mkdir()
        for file in filter(Path.exists, (self._data, *wal_files(self._data))):
            shutil.copy(file, self.damaged)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        self.path.mkdir(mode=0o700, exist_ok=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=self.path, ignore_cleanup_errors=True) as name:
            yield Path(name)

    def clear_leftovers(self) -> None:
        """Removes what a crash left half done."""
        for path in self.path.glob(f"{_SCRATCH}*"):
            shutil.rmtree(path, ignore_errors=True)
        for path in self.path.glob(f"*{PARTIAL}*"):
            with suppress(OSError):
                path.unlink()

    def _free(self) -> int:
        return shutil.disk_usage(self.path).free

    def _drop(self, backups: list[Backup], wanted: int) -> None:
        for backup in backups:
            if wanted <= 0:
                return
            self.file(backup).unlink()
            wanted -= backup.bytes


def _disk_needs(more: int) -> NoRoom:
    return NoRoom("no_room", f"the disk needs {(more >> 20) + 1} MB more")


def _number(backup: Backup) -> int:
    return int(backup.id.partition("-")[0])


def _expendable(backups: list[Backup]) -> list[Backup]:
    """All but the newest, oldest first. The one that takes back the last restore goes last."""
    undo = next((each for each in backups if each.reason == "before_restore"), None)
    return sorted(backups[1:], key=lambda each: (each is undo, _number(each)))
