"""Removes finished friendly games after a set time, so that Redis's memory levels off."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from server.live.salvage import rebuild
from server.store.interface import Log, Unavailable

POLL_SECONDS = 1
MOST_AT_ONCE = 20


@runtime_checkable
class Expiring(Protocol):
    """A store that knows since when each stream has rested: with no wake time, and in no list."""

    async def resting(self, ms: int, limit: int) -> list[str]:
        """Streams that came to rest at least so long ago, and have had no verdict since."""

    async def salvage(self, streams: Sequence[str]) -> dict[str, Log]: ...

    async def expire(self, verdicts: Sequence[tuple[str, int, bool]]) -> None:
        """A verdict is a stream, its head, and whether to remove it. It is void if the log grew."""


async def run(store: Expiring, seconds: int) -> None:
    while True:
        with contextlib.suppress(Unavailable):
            while await sweep(store, seconds) == MOST_AT_ONCE:
                pass
        await asyncio.sleep(POLL_SECONDS)


async def sweep(store: Expiring, seconds: int) -> int:
    """Keeps or removes a few resting streams, and returns how many it looked at."""
    if not (streams := await store.resting(seconds * 1000, MOST_AT_ONCE)):
        return 0
    verdicts = []
    for stream, log in (await store.salvage(streams)).items():
        verdicts.append((stream, log.head, _expires(stream, log)))
        await asyncio.sleep(0)  # moves go first
    await store.expire(verdicts)
    return len(verdicts)


def _expires(stream: str, log: Log) -> bool:
    snapshot, damaged = rebuild(stream, log)
    if damaged or snapshot.state is None or snapshot.outbox:
        return False
    return snapshot.kind.may_expire(snapshot.state)
