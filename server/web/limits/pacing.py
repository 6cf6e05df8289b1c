"""Allowances that refill with time, and waiting in line for one."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from engine.refusal import Refusal


class Pace(NamedTuple):
    each_second: float
    burst: int


class Rate:
    def __init__(self, pace: Pace) -> None:
        self._each_second, self._burst = pace
        self._allowance = float(pace.burst)
        self._at = time.monotonic()

    @property
    def full(self) -> bool:
        return self._left() >= self._burst

    def allows(self) -> bool:
        if self._left() < 1:
            return False
        self._allowance -= 1
        return True

    def spend(self, amount: float) -> None:
        """For a cost that is known only afterwards. It may leave a debt; less than 0 gives back."""
        self._allowance = self._left() - amount

    def delay(self) -> float:
        return (1 - self._left()) / self._each_second

    def _left(self) -> float:
        now = time.monotonic()
        left = self._allowance + (now - self._at) * self._each_second
        self._allowance, self._at = left if left < self._burst else self._burst, now
        return self._allowance


class Line:
    """First come, first served. Were the excess refused, whoever asks most would get it all."""

    def __init__(self, pace: Pace) -> None:
        self.rate = Rate(pace)
        self.waiting = 0
        self._front = asyncio.Lock()

    def passes(self) -> bool:
        return not self.waiting and self.rate.allows()

    async def turn(self, most_waiting: int, gone: Callable[[], bool]) -> None:
        """Someone who has `gone` leaves the line at no cost to those behind."""
        if self.passes():
            return
        if self.waiting >= most_waiting:
            raise Refusal("too_fast", "too many requests are waiting")
        self.waiting += 1
        try:
            async with self._front:
                while not gone():
                    if self.rate.allows():
                        return
                    await asyncio.sleep(self.rate.delay())
            raise Refusal("too_fast", "the connection closed while it waited")
        finally:
            self.waiting -= 1
