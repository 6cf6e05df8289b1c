"""Gives streams their turns in batches: all decide, one call stores their events, all publish.

A batch shares a task and a commit, and runs while the code is warm in the processor's caches. On a
busy node it waits a moment for more streams to join, and on a quiet one it starts at once.

Blocking the loop while a batch gathers saved about a tenth, but it delays everything else, and a
saturated node has no time to wait. Smaller SQLite pages or fewer statements saved 4 µs at most, and
compiling the engine would make installing need a C compiler.
"""

import asyncio
import time
from collections.abc import Coroutine
from typing import Protocol

from server.store.interface import Append, Store

BATCH_SECONDS = 0.012
BUSY_STREAMS = 4
"""A node is busy when this many streams are waiting for the store, or were in the last batch."""


class TakesTurns(Protocol):
    def begin_turn(self, now: int, wall: int) -> Append | None:
        """Decides the waiting commands at this game time and Unix time, both in milliseconds.

        None means that the batch has nothing to store for it.
        """

    def end_turn(self, fault: Exception | None) -> None:
        """Publishes and answers, now that the append is stored or has failed."""


class StreamBatcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[TakesTurns] = []
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._storing = self._last_batch = 0

    def schedule(self, stream: TakesTurns) -> None:
        """Puts the stream in the next batch."""
        if not self._waiting:
            if max(self._storing, self._last_batch) < BUSY_STREAMS:
                self.spawn(self._run_waiting())
            else:
                self._timer = asyncio.get_running_loop().call_later(BATCH_SECONDS, self._start)
        self._waiting.append(stream)

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        """Runs a task that `finish` will wait for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        """Waits for the commands that have been submitted so far."""
        if self._timer:
            self._timer.cancel()
            self._start()
        while self._tasks:
            await asyncio.gather(*self._tasks)

    def _start(self) -> None:
        self._timer = None
        self.spawn(self._run_waiting())

    async def _run_waiting(self) -> None:
        streams, self._waiting = self._waiting, []
        self._last_batch = len(streams)
        await self.run(streams)

    async def run(self, streams: list[TakesTurns]) -> None:
        """Gives these streams a turn now."""
        now, wall = self._store.now(), int(time.time() * 1000)
        appends = {stream: append for stream in streams if (append := stream.begin_turn(now, wall))}
        if not appends:
            return
        self._storing += len(appends)
        faults: list[Exception | None]
        try:
            faults = await self._store.append_all(list(appends.values()))
        except Exception as error:  # each stream refuses its commands, or they would wait for ever
            faults = [error] * len(appends)
        self._storing -= len(appends)
        for stream, fault in zip(appends, faults, strict=True):
            stream.end_turn(fault)
