"""The event log on Redis. Each method is one request to script.lua."""

import time
from collections.abc import Callable, Sequence
from typing import Self

from msgspec.structs import astuple

from server.store import log_damage
from server.store.clock import RedisClock
from server.store.interface import Append, Conflict, Erased, Log, Memory, Row, Unavailable
from server.store.redis.client import Connect, RedisClient
from server.store.redis.rows import rows_in, sealed

WRITTEN, CONFLICT, ERASED, FULL = range(4)


class RedisStore:
    # Redis is backed up and restored by its own tools, which tell no node.
    is_new = False
    restored = 0

    def __init__(self, client: RedisClient, clock: RedisClock) -> None:
        self.peers = client.peers
        self._client = client
        self._call = client.call
        self._clock = clock

    @classmethod
    async def open(
        cls, connect: Connect, address: str = "", steady: Callable[[], float] = time.monotonic
    ) -> Self:
        """`address` is this node's own, for `plansza admin-link`. Raises Unavailable."""
        clock = RedisClock(steady)
        client = RedisClient(connect, clock, address)
        await client.opened()
        return cls(client, clock)

    @property
    def secret(self) -> str:
        return self._client.secret

    @property
    def failing(self) -> bool:
        return self._client.fault is not None or self._client.full

    @property
    def full(self) -> bool:
        return self._client.fault is None and self._client.full

    async def memory(self) -> Memory | None:
        used, limit = await self._call("memory")
        return Memory(used, limit) if limit else None

    def now(self) -> int:
        return self._clock.now()

    def hold(self) -> int:
        return self._clock.hold()

    def retire(self) -> None:
        self._client.sends_heartbeats = False

    async def append_all(self, appends: Sequence[Append]) -> list[Exception | None]:
        faults: list[Exception | None] = []
        for answered in [self._call("append", *_arguments(append)) for append in appends]:
            try:
                _require_written(await answered)
            except (Conflict, Erased, Unavailable) as fault:
                faults.append(fault)
            else:
                faults.append(None)
        return faults

    async def read(self, stream: str, after: int) -> list[Row]:
        found = await self._call("read", stream, after)
        if found == CONFLICT:
            raise Conflict
        return log_damage.whole(stream, _log(stream, after, *found))

    async def salvage(self, streams: Sequence[str]) -> dict[str, Log]:
        logs = zip(streams, await self._call("read_all", streams), strict=True)
        return {stream: _log(stream, 0, *found) for stream, found in logs}

    async def restore(self, appends: Sequence[Append]) -> None:
        _require_written(await self._call("restore", list(map(_arguments, appends))))

    async def erase(self, streams: Sequence[str]) -> None:
        await self._call("erase", streams)

    async def find(self, prefix: str) -> str | None:
        found: bytes | None = await self._call("find", prefix)
        return found.decode() if found else None

    async def mentioning(self, prefix: str, text: str) -> list[str]:
        return [stream.decode() for stream in await self._call("mentioning", prefix, text)]

    async def resting(self, ms: int, limit: int) -> list[str]:
        return [stream.decode() for stream in await self._call("resting", ms, limit)]

    async def expire(self, verdicts: Sequence[tuple[str, int, bool]]) -> None:
        await self._call("expire", verdicts)

    async def count(self, prefix: str) -> int:
        return int(await self._call("count", prefix))

    async def count_waking(self) -> int:
        return int(await self._call("count_waking"))

    async def due(self, by: int, limit: int) -> list[str]:
        return [stream.decode() for stream in await self._call("due", by, limit)]

    async def listings(self, list_name: str, limit: int) -> list[bytes]:
        return list(await self._call("listings", list_name, limit))

    async def close(self) -> None:
        await self._client.close()


def _log(stream: str, after: int, head: int, packed: bytes) -> Log:
    return log_damage.examine(rows_in(stream, packed), after, head)


def _arguments(append: Append) -> tuple[object, ...]:
    stream, expected, rows, *derived = astuple(append)
    packed = [sealed(stream, row) for row in rows]
    return stream, expected, packed, *(False if each is None else each for each in derived)


def _require_written(outcome: int) -> None:
    if outcome == FULL:
        raise Unavailable("Redis is full")
    if outcome != WRITTEN:
        raise Erased if outcome == ERASED else Conflict
