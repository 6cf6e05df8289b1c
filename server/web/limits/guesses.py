"""Short codes are tried at a pace that makes guessing hopeless, and still locks nobody out."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from server.web.limits import limits
from server.web.limits.pacing import Line, Pace


class Guesses:
    """Addresses take turns, so a guesser holds one place in the line however often it asks."""

    def __init__(self, pace: Pace) -> None:
        self._line = Line(pace)
        self._addresses: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def passes(self) -> bool:
        return self._line.passes()

    async def turn(self, address: str, gone: Callable[[], bool]) -> None:
        async with self._addresses.setdefault(address, asyncio.Lock()):
            await self._line.turn(limits.ADDRESSES, gone)

    def was_right(self) -> None:
        self._line.rate.spend(-1)
