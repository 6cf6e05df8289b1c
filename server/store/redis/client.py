"""Sends a node's requests to Redis in batches, each also a heartbeat, and reconnects."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from server.store.clock import HEARTBEAT_MS, HOLD_MS, LEAD_MS, RedisClock
from server.store.interface import FORMAT, Unavailable
from server.store.redis.link import Link, Request
from server.store.redis.peers import RedisPeers
from server.store.redis.url import TIMEOUT_SECONDS

log = logging.getLogger(__name__)

SILENCE_MS = 5_000
"""A node that has not called for this long loses its claims, and its people count as gone."""
RETRY_SECONDS = 0.25
CLOSING_SECONDS = 2
MOST_IN_BATCH = 500
BULK_SECONDS = 60
MIGRATION_SECONDS = 600
_BULK = frozenset(("read_all", "restore", "erase", "mentioning"))

Connect = Callable[[], AbstractAsyncContextManager[Link]]


class RedisClient:
    """Never sends a request twice.

    When a link breaks, every waiting request fails, and every cache is invalidated before the next
    link is used: Redis may have come back with less than it had.
    """

    def __init__(self, connect: Connect, clock: RedisClock, address: str) -> None:
        self.secret = secrets.token_hex(32)
        self.peers = RedisPeers(self.call, self._send)
        self.fault: str | None = "not connected yet"
        self.full = False
        """Whether Redis was beyond its `maxmemory` at the last call."""
        self.sends_heartbeats = True
        self._connect = connect
        self._clock = clock
        self._address = address
        self._node = _new_name()
        self._born = 0
        """When the store was created. Another value means that its data has been deleted."""
        self._last_call = 0
        """When this node last called, by Redis's clock."""
        self._waiting: list[tuple[Request, asyncio.Future[Any] | None]] = []
        self._work = asyncio.Event()
        self._closing = False
        self._opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._task = asyncio.create_task(self._stay_connected())

    async def opened(self) -> None:
        try:
            await self._opened
        except BaseException:
            await self.close()
            raise

    def call(self, *request: object) -> asyncio.Future[Any]:
        """Queues a request to script.lua. Raises Unavailable while there is no link."""
        if self.fault or self._closing:
            raise Unavailable(self.fault or "the store is closed")
        answered = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answered))
        self._work.set()
        return answered

    async def close(self) -> None:
        self._send(("leave", SILENCE_MS))
        self._closing = True
        if not self.fault:
            await asyncio.wait([self._task], timeout=CLOSING_SECONDS)
        self._task.cancel()
        await asyncio.wait([self._task])

    def _send(self, request: Request | None) -> None:
        """Queues a request whose result nobody needs. None only triggers the next batch."""
        if not (self.fault or self._closing):
            if request:
                self._waiting.append((request, None))
            self._work.set()

    async def _stay_connected(self) -> None:
        while not self._closing:
            fault = "the store is closed"
            try:
                async with self._connect() as link, asyncio.TaskGroup() as tasks:
                    await self._join(link)
                    listening = tasks.create_task(link.listen(self.peers.on_message))
                    await self._send_batches(link)
                    listening.cancel()
            except* Unavailable as errors:
                fault = _first_message(errors)
            except* Exception as errors:  # without this task the node could never recover
                log.exception("the link to Redis failed")
                fault = _first_message(errors)
            finally:
                self._fail_all(fault)
            if not self._closing:
                await asyncio.sleep(RETRY_SECONDS)

    async def _join(self, link: Link) -> None:
        node = _new_name()
        joining = ("join", self._node, FORMAT, self.secret, link.run_id, self._address)
        heartbeat = ("heartbeat", False, 0, LEAD_MS, HOLD_MS, SILENCE_MS)
        if not self._opened.done():
            await link.call(node, [("migrate",)], MIGRATION_SECONDS)
        asked_at = self._clock.steady_ms()
        joined, reply = await link.call(node, [joining, heartbeat], TIMEOUT_SECONDS)
        born, secret, last_call = joined
        if self._opened.done():
            log.warning("Redis is back")
            if born != self._born or 0 < last_call < self._last_call:
                log.error("Redis has lost writes, so games go on from what it kept")
        else:
            self._opened.set_result(None)
        self._node, self._born, self.secret, self.fault = node, born, secret.decode(), None
        self._confirm(reply, asked_at)
        self.peers.reconnected()

    async def _send_batches(self, link: Link) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting or not self._closing:
            if not self._waiting:
                heartbeat = loop.call_later(HEARTBEAT_MS / 1000, self._work.set)
                await self._work.wait()
                heartbeat.cancel()
            self._work.clear()
            if not (self.sends_heartbeats or self._waiting):
                continue
            await link.subscribe(*self.peers.take_subscription_changes())
            await self._call_batch(link)

    async def _call_batch(self, link: Link) -> None:
        batch = self._waiting[:MOST_IN_BATCH]  # they stay listed, for `_fail_all` to find
        requests = [request for request, _ in batch]
        kinds = {request[0] for request in requests}
        used = self._clock.now() if "append" in kinds else 0
        heartbeat = ("heartbeat", self._born, used, LEAD_MS, HOLD_MS, SILENCE_MS)
        seconds = TIMEOUT_SECONDS if kinds.isdisjoint(_BULK) else BULK_SECONDS
        asked_at = self._clock.steady_ms()
        reply, *results = await link.call(self._node, [heartbeat, *requests], seconds)
        self._confirm(reply, asked_at)
        if "erase" in kinds:
            await link.scrub()
        del self._waiting[: len(batch)]
        for (_, answered), result in zip(batch, results, strict=True):
            if answered and not answered.done():
                answered.set_result(result)

    def _confirm(self, reply: list[int], asked_at: int) -> None:
        time, hold, self._last_call, is_new, full = reply
        if full and not self.full:
            log.error("Redis is full, so games are on hold: delete a tournament, or give it memory")
        elif self.full and not full:
            log.warning("Redis has room again")
        self.full = bool(full)
        self._clock.confirm(time, hold, asked_at)
        if is_new:
            self.peers.resend_presence()

    def _fail_all(self, fault: str) -> None:
        if not self._opened.done():
            self._opened.set_exception(Unavailable(fault))
        elif not (self.fault or self._closing):
            log.error("Redis is away, so nothing is acknowledged: %s", fault)
        self.fault = fault
        self._clock.stop()
        waiting, self._waiting = self._waiting, []
        for _, answered in waiting:
            if answered and not answered.done():
                answered.set_exception(Unavailable(fault))


def _new_name() -> str:
    """A node's name for one link, since a request on a broken link may still arrive later."""
    return secrets.token_hex(8)


def _first_message(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
