"""A running server's backups. One thing at a time is done to them, on a thread of its own."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    closing,
    contextmanager,
    suppress,
)
from pathlib import Path
from typing import TypeVar

from engine.refusal import Refusal
from engine.server_settings import SETTINGS_ID, SetPublicAddress
from engine.stream import ORGANISER
from server.backups import erasure
from server.backups.candidate import Candidate, prepare
from server.backups.folder import BackupFolder, NoRoom
from server.backups.preview import preview
from server.backups.schedule import Schedule
from server.errors import UserError
from server.live.hub import Hub
from server.protocol.backups import Backup, BackupList, BackupProblem, BackupReason, RestorePreview
from server.store import damage, data_file
from server.store.database import lock_folder
from server.store.sqlite import SqliteStore

T = TypeVar("T")
log = logging.getLogger(__name__)

POLL_SECONDS = 1


class Backups:
    def __init__(self, hub: Hub, store: SqliteStore) -> None:
        self.folder = BackupFolder(store.path)
        self._hub = hub
        self._store = store
        self._problem: BackupProblem | None = None
        self._lock = asyncio.Lock()
        self._under_way: set[asyncio.Task[object]] = set()
        self._copying: sqlite3.Connection | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Makes backups as they fall due. On leaving, it waits for a restore that has begun."""
        self._hub.erasing = self._erasing
        self.folder.clear_leftovers()
        self._resume_erasure()
        timer = asyncio.create_task(self._keep_schedule())
        try:
            yield
        finally:
            timer.cancel()
            if copying := self._copying:
                with suppress(sqlite3.ProgrammingError):  # it has just finished
                    copying.interrupt()
            await asyncio.wait([timer, *self._under_way])

    async def list(self) -> BackupList:
        backups = await asyncio.to_thread(self.folder.backups)
        return BackupList(True, backups, self._problem, self._store.restored)

    async def make(self, reason: BackupReason) -> Backup:
        try:
            backup = await self._in_thread(self._copy, reason)
        except Exception as error:
            cause = error.__cause__
            self._problem = cause.problem if isinstance(cause, NoRoom) else "failed"
            raise
        self._problem = None
        return backup

    async def find(self, id: str) -> Backup:
        """It waits its turn, so that no download holds a tournament that has been deleted."""
        return await self._in_thread(self.folder.find, id)

    async def add(self, size: int, receive: Callable[[Path], Awaitable[None]]) -> Backup:
        """Has `receive` write a file of so many bytes, and lists it if it is a whole backup."""

        def keep(upload: Path) -> Backup:
            prepare(upload, upload.parent, self._store.secret).file.unlink()
            with closing(damage.read_only(upload)) as database:
                return self._write(database, "uploaded")

        await self._in_thread(self.folder.make_room, size, 2 * size)
        with self.folder.scratch() as scratch:
            await receive(upload := scratch / "upload")
            return await self._in_thread(keep, upload)

    async def preview(self, id: str) -> RestorePreview:
        async def work() -> RestorePreview:
            async with self._candidate(id) as candidate:
                return await preview(self._hub, self._store.path, candidate)

        return await self._in_turn(work)

    async def restore(
        self,
        id: str,
        despite_damage: bool,
        without_sockets: Callable[[], AbstractAsyncContextManager[None]],
    ) -> None:
        async def work() -> None:
            async with self._candidate(id) as candidate:
                if candidate.damaged and not despite_damage:
                    raise Refusal("bad_file", f"{candidate.damaged} of its streams are damaged")
                await asyncio.to_thread(self.folder.make_room, self._store.path.stat().st_size)
                async with without_sockets(), self._keeping_public_address(), self._store.closed():
                    try:
                        await asyncio.to_thread(self._swap, candidate.file)
                    finally:
                        await self._hub.forget_all()
            log.warning("restored backup %s", id)

        await self._in_turn(work)

    def _enqueue(self, work: Callable[[], Awaitable[T]]) -> asyncio.Task[T]:
        """Runs the work in its turn, once deleted tournaments have been erased from the backups."""

        async def run() -> T:
            async with self._lock:
                with _as_refusal():
                    await asyncio.to_thread(erasure.finish, self.folder)
                    return await work()

        def ended(task: asyncio.Task[T]) -> None:
            self._under_way.discard(task)
            if not task.cancelled():
                task.exception()  # its caller may have gone, and a fault of the disk is logged

        self._under_way.add(task := asyncio.create_task(run()))
        task.add_done_callback(ended)
        return task

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        """The work goes on even if its caller is cancelled, since a thread cannot be."""
        return await asyncio.shield(self._enqueue(work))

    async def _in_thread(self, function: Callable[..., T], *arguments: object) -> T:
        return await self._in_turn(lambda: asyncio.to_thread(function, *arguments))

    def _resume_erasure(self) -> None:
        """Enqueues no work of its own, since every turn begins with the erasures that are due."""
        self._enqueue(lambda: asyncio.sleep(0))

    @asynccontextmanager
    async def _erasing(self, streams: Sequence[str]) -> AsyncIterator[None]:
        # No backup may be reading meanwhile, or the store could not empty its WAL.
        async with self._lock:
            with suppress(Refusal), _as_refusal():  # the store's own erasure must go ahead
                for tournament in (each for each in streams if each.startswith("t-")):
                    await asyncio.to_thread(erasure.note, self.folder, tournament)
            yield
        self._resume_erasure()

    async def _keep_schedule(self) -> None:
        schedule = Schedule(self._store.appends)
        while True:
            await asyncio.sleep(POLL_SECONDS)
            appends, began = self._store.appends, time.monotonic()
            try:
                schedule.observe(self._hub.cached("t-"))
                if self._store.failing:
                    await self._in_thread(self.folder.yield_to_games)
                elif reason := schedule.due(appends):
                    await self.make(reason)
                    schedule.saved(appends, time.monotonic() - began)
            except Exception as error:  # one fault must not end the day's backups
                if not isinstance(error, Refusal):
                    log.exception("a backup failed")
                schedule.failed()

    @asynccontextmanager
    async def _keeping_public_address(self) -> AsyncIterator[None]:
        """A backup's address may be a tunnel that has closed, and cards would carry it."""
        address = None
        with suppress(Refusal):  # a damaged file is when a restore is needed most
            address = (await self._hub.settings()).public_address
        yield
        if (await self._hub.settings()).public_address != address:
            await self._hub.execute(SETTINGS_ID, SetPublicAddress(address), actor=ORGANISER)

    @asynccontextmanager
    async def _candidate(self, id: str) -> AsyncIterator[Candidate]:
        backup = await asyncio.to_thread(self.folder.find, id)
        with self.folder.scratch() as scratch:
            file, secret = self.folder.file(backup), self._store.secret
            await asyncio.to_thread(self.folder.require_free, 2 * backup.bytes)
            yield await asyncio.to_thread(prepare, file, scratch, secret)

    # These block.

    def _copy(self, reason: BackupReason) -> Backup:
        self.folder.make_room(self._store.path.stat().st_size)
        with closing(damage.read_only(self._store.path)) as self._copying:
            return self._write(self._copying, reason)

    def _write(self, database: sqlite3.Connection, reason: BackupReason) -> Backup:
        data_file.copy(database, file := self.folder.new_file(reason))
        self.folder.rotate()
        return self.folder.find(file.stem)

    def _swap(self, candidate: Path) -> None:
        """One rename replaces the closed data file, so a crash leaves the old or the new."""
        data = self._store.path
        lock = lock_folder(data.parent)
        try:
            try:
                self._copy("before_restore")
                if data_file.has_wal(data) and not self._store.damaged:
                    raise Refusal("storage_unavailable", "another program has the data file open")
            except sqlite3.Error as error:
                if not damage.is_damage(error):
                    raise
                self.folder.set_aside_data()
            data_file.remove_wal(data)
            data_file.move(candidate, data)
        finally:
            lock.release()


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except (NoRoom, sqlite3.Error, OSError, UserError) as error:
        log.warning("cannot work on the backups: %s", error)
        raise Refusal("storage_unavailable", str(error)[:200]) from error
