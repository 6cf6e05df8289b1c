"""The default store: SQLite on one thread, with group commit."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

from server.store.clock import HEARTBEAT_MS, LocalClock
from server.store.database import Database
from server.store.interface import Append, Log, Memory, Row, Unavailable

T = TypeVar("T")
Faults = list[Exception | None]
log = logging.getLogger(__name__)


class SqliteStore:
    peers = None
    full = False

    def __init__(self, database: Database, thread: ThreadPoolExecutor) -> None:
        self._database = database
        self._thread = thread
        self._loop = asyncio.get_running_loop()  # asking for it costs a system call
        self._clock = LocalClock(database.time)
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[Faults]]] = []
        self._work = asyncio.Event()
        self._closing = self._retired = False
        self.failing = False
        self._writer = asyncio.create_task(self._write())

    @classmethod
    async def open(cls, folder: Path) -> Self:
        thread = ThreadPoolExecutor(1, "sqlite")
        try:
            database = await asyncio.get_running_loop().run_in_executor(thread, Database, folder)
        except BaseException:
            thread.shutdown()
            raise
        return cls(database, thread)

    @property
    def secret(self) -> str:
        return self._database.secret

    @property
    def is_new(self) -> bool:
        return self._database.is_new

    @property
    def restored(self) -> int:
        return self._database.restored

    @property
    def path(self) -> Path:
        return self._database.path

    @property
    def appends(self) -> int:
        return self._database.appends

    @property
    def damaged(self) -> bool:
        return self._database.damage is not None

    def now(self) -> int:
        return self._clock.now()

    def hold(self) -> int:
        return self._clock.hold()

    def retire(self) -> None:
        self._retired = True
        self._clock.stop(self.now())

    async def append_all(self, appends: Sequence[Append]) -> Faults:
        if self._closing:
            raise Unavailable("the store is closed")
        if not self._waiting:
            self._work.set()
        written: asyncio.Future[Faults] = self._loop.create_future()
        self._waiting.append((appends, written))
        return await written

    async def read(self, stream: str, after: int) -> list[Row]:
        return await self._call(self._database.read, stream, after)

    async def salvage(self, streams: Sequence[str]) -> dict[str, Log]:
        return await self._call(self._database.salvage, streams)

    async def restore(self, appends: Sequence[Append]) -> None:
        await self._call(self._database.restore, appends)

    async def erase(self, streams: Sequence[str]) -> None:
        await self._call(self._database.erase, streams)

    async def find(self, prefix: str) -> str | None:
        return await self._call(self._database.find, prefix)

    async def mentioning(self, prefix: str, text: str) -> list[str]:
        return await self._call(self._database.mentioning, prefix, text)

    async def memory(self) -> Memory | None:
        return None

    async def count(self, prefix: str) -> int:
        return await self._call(self._database.count, prefix)

    async def count_waking(self) -> int:
        return await self._call(self._database.count_waking)

    async def due(self, by: int, limit: int) -> list[str]:
        return await self._call(self._database.due, by, limit)

    async def listings(self, list_name: str, limit: int) -> list[bytes]:
        return await self._call(self._database.listings, list_name, limit)

    async def close(self) -> None:
        await self._close_file()
        self._thread.shutdown()

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """Closes the file, so that it can be replaced, and then opens it as at a start.

        Meanwhile every call raises Unavailable.
        """
        await self._close_file()
        try:
            yield
        finally:
            self.failing = True  # for good, if it does not open
            folder = self.path.parent
            self._database = await self._loop.run_in_executor(self._thread, Database, folder)
            self._clock = LocalClock(self._database.time)
            self._closing = self.failing = False
            self._writer = asyncio.create_task(self._write())

    async def _close_file(self) -> None:
        self._closing = True
        self._work.set()
        await self._writer
        await self._call(self._database.close)

    async def _call(self, function: Callable[..., T], *arguments: object) -> T:
        run = self._database.run
        return await self._loop.run_in_executor(self._thread, run, function, *arguments)

    async def _write(self) -> None:
        """Commits in a loop. Appends that arrive during one commit share the next.

        With none to write, an empty commit stores the game time as a heartbeat.
        """
        while self._waiting or not self._closing:
            heartbeat = self._loop.call_later(HEARTBEAT_MS / 1000, self._work.set)
            await self._work.wait()
            heartbeat.cancel()
            self._work.clear()
            batch, self._waiting = self._waiting, []
            faults = iter(await self._commit([each for appends, _ in batch for each in appends]))
            for appends, written in batch:
                theirs = list(islice(faults, len(appends)))
                if not written.cancelled():
                    written.set_result(theirs)

    async def _commit(self, appends: list[Append]) -> Faults:
        time = self._clock.now()
        try:
            faults = await self._call(self._database.commit, appends, time, self.failing)
        except Unavailable as error:
            if not self.failing:
                log.error("cannot write to the database, so every game is on hold: %s", error)
                if self.damaged:
                    log.error("restore a backup in the console")
            self.failing = True
            self._clock.stop(time)
            return [Unavailable(str(error)) for _ in appends]
        if self.failing:
            log.warning("the database takes writes again")
        self.failing = False
        if not self._retired:
            self._clock.confirm(time)
        return faults
