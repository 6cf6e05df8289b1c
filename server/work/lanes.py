"""The lanes in which work waits, so that slow work never holds up urgent work."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from server.work.hurry import Hurry
from server.work.pool import Lane

T = TypeVar("T")

MOST_CORES = 8
MEMORY_A_CORE = 250_000_000
"""Bytes. A host of 512 MB gets the workers of two cores, however many it reports."""
URGENT_SECONDS = 30
SLOW_SECONDS = 90
REPLY_SECONDS = 2
"""How soon a searching bot should answer on a busy server, its wait for a worker included."""


def time_share(seconds_left: Sequence[float], workers: int) -> float:
    """The most that each search may take, if all are to end by their deadlines in this order."""
    return max(0, min(left / (1 + place // workers) for place, left in enumerate(seconds_left)))


class SearchLane(Lane):
    """Shares its time among those who wait. A function gets a `Hurry` as one more argument.

    A call that found a free worker has no time limit. So on a quiet server a bot has its full
    strength, and a seed repeats its moves.
    """

    def __init__(
        self, size: int, niceness: int, seconds: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(size, niceness, seconds)
        self._now = now
        self._deadlines: dict[object, float] = {}
        """Of the calls that have not begun, the oldest first."""

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        call, has_to_wait = object(), self.waiting >= self.size
        self._deadlines[call] = self._now() + REPLY_SECONDS

        def with_hurry() -> tuple[Any, ...]:
            now = self._now()
            left = [deadline - now for deadline in self._deadlines.values()]
            del self._deadlines[call]
            return *arguments, Hurry(time_share(left, self.size) if has_to_wait else None)

        try:
            return await self._run(function, with_hurry)
        finally:
            self._deadlines.pop(call, None)


class SideLane:
    """Uses another lane's workers, but holds only one place in its queue for each of them.

    So however many wait here, a call made there waits for one round of them at most.
    """

    def __init__(self, main: Lane) -> None:
        self.waiting = 0
        self._main = main
        self._places = asyncio.Semaphore(main.size)

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        self.waiting += 1
        try:
            async with self._places:
                return await self._main.run(function, *arguments)
        finally:
            self.waiting -= 1


class Workers:
    def __init__(self, cores: int, memory: int) -> None:
        cores = max(1, min(cores, memory // MEMORY_A_CORE, MOST_CORES))
        half = max(1, cores // 2)
        # Every lane has a lower priority than the event loop.
        self.urgent = Lane(cores, niceness=5, seconds=URGENT_SECONDS)
        """For moves that must be played out, such as strokes, in games between people."""
        self.practice = SideLane(self.urgent)
        """For such moves in games with bots."""
        self.quick = Lane(1, niceness=5, seconds=URGENT_SECONDS)
        """For the bots that choose in milliseconds."""
        self.search = SearchLane(half, niceness=10, seconds=SLOW_SECONDS)
        """For the bots that think for long."""
        self.slow = Lane(half, niceness=10, seconds=SLOW_SECONDS)
        """For reviews and files."""
        self.pairing = Lane(1, niceness=5, seconds=SLOW_SECONDS)
        """For Swiss rounds: a hall waits for them, and no game may wait behind them."""

    @property
    def bot_jobs(self) -> int:
        """The jobs of games with bots that are queued or running."""
        return self.practice.waiting + self.quick.waiting + self.search.waiting

    async def close(self) -> None:
        lanes = self.urgent, self.quick, self.search, self.slow, self.pairing
        await asyncio.gather(*(lane.close() for lane in lanes))
