"""Throttles tries at short codes, so that guessing is hopeless and nobody is locked out."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit, Throttle


class GuessLimiter:
    """Addresses take turns, so a guesser holds one spot in the line however often it asks."""

    def __init__(self, limit: RateLimit) -> None:
        self._throttle = Throttle(limit)
        self._addresses: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def try_acquire(self) -> bool:
        return self._throttle.try_acquire()

    async def acquire(self, address: str, gone: Callable[[], bool]) -> None:
        async with self._addresses.setdefault(address, asyncio.Lock()):
            await self._throttle.acquire(limits.ADDRESSES, gone)

    def refund(self) -> None:
        """Gives the token back after a right code, so that only wrong ones count."""
        self._throttle.bucket.spend(-1)
