"""Writes the files that anyone may ask for, so that a crowd costs little more than one person."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable

REST = 4
"""Times as long as the writing took: a thread that writes competes with the event loop."""


class Press:
    """One file at a time. All who ask for it before the writing begins share the one copy."""

    def __init__(self) -> None:
        self._ordered: dict[Hashable, asyncio.Task[bytes]] = {}
        self._busy = asyncio.Lock()
        self._rested_at = 0.0

    async def copy(self, name: Hashable, write: Callable[[], Awaitable[bytes]]) -> bytes:
        if name not in self._ordered:
            self._ordered[name] = asyncio.create_task(self._write(name, write))
        return await asyncio.shield(self._ordered[name])

    async def _write(self, name: Hashable, write: Callable[[], Awaitable[bytes]]) -> bytes:
        async with self._busy:
            await asyncio.sleep(self._rested_at - time.monotonic())
            del self._ordered[name]
            began = time.monotonic()
            body = await write()
            ended = time.monotonic()
            self._rested_at = ended + REST * (ended - began)
            return body
