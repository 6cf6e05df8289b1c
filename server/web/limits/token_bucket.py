"""Token buckets, and a throttle that makes callers wait in line for a token."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from engine.refusal import Refusal


class RateLimit(NamedTuple):
    each_second: float
    burst: int


class TokenBucket:
    def __init__(self, limit: RateLimit) -> None:
        self._each_second, self._burst = limit
        self._tokens = float(limit.burst)
        self._at = time.monotonic()

    @property
    def full(self) -> bool:
        return self._refill() >= self._burst

    def take(self) -> bool:
        """Takes one token, if there is one."""
        if self._refill() < 1:
            return False
        self._tokens -= 1
        return True

    def spend(self, amount: float) -> None:
        """Charges a cost that is known afterwards. It may leave a debt; less than 0 refunds."""
        self._tokens = self._refill() - amount

    def delay(self) -> float:
        """Seconds until there is a token; not positive if there is one now."""
        return (1 - self._refill()) / self._each_second

    def _refill(self) -> float:
        now = time.monotonic()
        left = self._tokens + (now - self._at) * self._each_second
        self._tokens, self._at = left if left < self._burst else self._burst, now
        return self._tokens


class Throttle:
    """Hands out tokens first come, first served.

    If callers were refused instead of kept waiting, whoever asked most often would get them all.
    """

    def __init__(self, limit: RateLimit) -> None:
        self.bucket = TokenBucket(limit)
        self.waiting = 0
        self._first_in_line = asyncio.Lock()

    def try_acquire(self) -> bool:
        """Takes a token if there is one and nobody is waiting."""
        return not self.waiting and self.bucket.take()

    async def acquire(self, most_waiting: int, gone: Callable[[], bool]) -> None:
        """Waits for a token. A caller that has `gone` leaves the line without using one."""
        if self.try_acquire():
            return
        if self.waiting >= most_waiting:
            raise Refusal("too_fast", "too many requests are waiting")
        self.waiting += 1
        try:
            async with self._first_in_line:
                while not gone():
                    if self.bucket.take():
                        return
                    await asyncio.sleep(self.bucket.delay())
            raise Refusal("too_fast", "the connection closed while it waited")
        finally:
            self.waiting -= 1
