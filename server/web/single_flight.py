"""Single flight: callers who ask for the same thing at once share one computation."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from engine.refusal import Refusal

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Runs `work` once for all callers with the same key.

    By default flights run side by side, and a caller may join one until it ends. That suits an
    answer which its key fixes for good. The last `keep` answers are cached, except None.

    With `one_at_a_time`, flights wait in line, and a caller may join only one that has not started.
    Nobody then gets an answer that is older than their request. After each flight the line rests
    for `rest` times as long as that flight took.

    When `most` flights are open to callers, another is refused with the detail `too_many`.
    """

    def __init__(
        self,
        *,
        most: int | None = None,
        too_many: str = "",
        keep: int = 0,
        one_at_a_time: bool = False,
        rest: float = 0,
    ) -> None:
        self._most = most
        self._too_many = too_many
        self._keep = keep
        self._rest = rest
        self._line = asyncio.Lock() if one_at_a_time else None
        self._rested_at = 0.0
        self._open: dict[Hashable, asyncio.Task[T]] = {}
        self._cache: OrderedDict[Hashable, T] = OrderedDict()

    async def run(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        if key not in self._open:
            if self._most is not None and len(self._open) >= self._most:
                raise Refusal("too_fast", self._too_many)
            flight = self._in_line(key, work, self._line) if self._line else self._now(key, work)
            self._open[key] = asyncio.create_task(flight)
        # Not shielded: only a shutdown cancels a request, and that should end the work too.
        return await self._open[key]

    async def _now(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        try:
            answer = await work()
        finally:
            del self._open[key]
        if answer is not None:
            self._cache[key] = answer
            if len(self._cache) > self._keep:
                self._cache.popitem(last=False)
        return answer

    async def _in_line(
        self, key: Hashable, work: Callable[[], Awaitable[T]], line: asyncio.Lock
    ) -> T:
        async with line:
            await asyncio.sleep(self._rested_at - time.monotonic())
            del self._open[key]
            began = time.monotonic()
            answer = await work()
            ended = time.monotonic()
            self._rested_at = ended + self._rest * (ended - began)
            return answer
