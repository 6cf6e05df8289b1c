"""Allowances that refill with time, and waiting in line for one."""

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
        if self._refill() < 1:
            return False
        self._tokens -= 1
        return True

    def spend(self, amount: float) -> None:
        """For a cost that is known only afterwards. It may leave a debt; less than 0 gives back."""
        self._tokens = self._refill() - amount

    def delay(self) -> float:
        return (1 - self._refill()) / self._each_second

    def _refill(self) -> float:
        now = time.monotonic()
        left = self._tokens + (now - self._at) * self._each_second
        self._tokens, self._at = left if left < self._burst else self._burst, now
        return self._tokens


class Throttle:
    """First come, first served. Were the excess refused, whoever asks most would get it all."""

    def __init__(self, limit: RateLimit) -> None:
        self.bucket = TokenBucket(limit)
        self.waiting = 0
        self._first_in_line = asyncio.Lock()

    def try_acquire(self) -> bool:
        return not self.waiting and self.bucket.take()

    async def acquire(self, most_waiting: int, gone: Callable[[], bool]) -> None:
        """Someone who has `gone` leaves the line at no cost to those behind."""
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
