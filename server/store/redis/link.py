"""A node's two connections to Redis: one for calls, and a subscriber. They end together."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from importlib.resources import files
from typing import Any, Protocol

import msgpack
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from server.store.interface import Unavailable
from server.store.redis.url import TIMEOUT_SECONDS, RedisUrl

SCRIPT = (files(__package__) / "script.lua").read_text(encoding="utf-8")

Request = tuple[Any, ...]
"""The name of one of the script's `ops`, and its arguments, with False for a missing one."""
OnMessage = Callable[[str, bytes | None], None]
"""Takes a stream ("" for all nodes) and its message, or None when its subscription starts."""


class Link(Protocol):
    """Every method raises Unavailable once the link is broken."""

    run_id: str
    """Changes when Redis restarts."""

    async def call(self, node: str, requests: Sequence[Request], seconds: float) -> list[Any]: ...

    async def subscribe(self, add: Collection[str], drop: Collection[str]) -> None: ...

    async def listen(self, on_message: OnMessage) -> None:
        """Passes on every published message, for as long as the link lasts."""

    async def scrub(self) -> None:
        """Asks Redis to rewrite its files without the erased events, where that is allowed."""


class RedisLink:
    def __init__(self, url: RedisUrl) -> None:
        self.run_id = ""
        self._url = url
        self._calls = url.connection()
        self._subscriber = url.connection()
        self._channels = f"plansza:{url.database}:"  # channels ignore the database's number
        self._sha = b""
        self._pinged_at = time.monotonic()
        self._unanswered_pings = 0

    @classmethod
    @contextlib.asynccontextmanager
    async def opened(cls, url: RedisUrl) -> AsyncIterator["RedisLink"]:
        link = cls(url)
        try:
            await link._prepare()
            yield link
        finally:
            await link._calls.disconnect(nowait=True)
            await link._subscriber.disconnect(nowait=True)

    async def call(self, node: str, requests: Sequence[Request], seconds: float) -> list[Any]:
        if time.monotonic() - self._pinged_at >= 1:
            await self._ping_subscriber()
        # Redis's msgpack knows no binary type.
        batch = msgpack.packb((node, self._channels, requests), use_bin_type=False)
        results: list[Any] = await self._ask(self._calls, ("EVALSHA", self._sha, 0, batch), seconds)
        return results

    async def command(self, *words: str) -> Any:
        """Runs a plain command. None means that Redis refused it, as hosted ones do CONFIG."""
        try:
            return await self._ask(self._calls, words)
        except Unavailable as error:
            if isinstance(error.__cause__, ResponseError):
                return None
            raise

    async def info(self) -> dict[str, str]:
        lines = (await self.command("INFO") or b"").decode(errors="replace").splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)

    async def subscribe(self, add: Collection[str], drop: Collection[str]) -> None:
        for verb, streams in (("UNSUBSCRIBE", drop), ("SUBSCRIBE", add)):
            if streams:
                await self._send_on_subscriber(
                    verb, *(self._channels + stream for stream in streams)
                )

    async def listen(self, on_message: OnMessage) -> None:
        with self._errors_as_unavailable():
            while True:
                kind, channel, *rest = await self._subscriber.read_response()
                self._unanswered_pings = 0
                if kind in (b"message", b"subscribe"):
                    stream = channel[len(self._channels) :].decode()
                    on_message(stream, rest[0] if kind == b"message" else None)

    async def scrub(self) -> None:
        if (await self.info()).get("aof_enabled") == "1":
            await self.command("BGREWRITEAOF")
        if await self.command("CONFIG", "GET", "save") != [b"save", b""]:
            await self.command("BGSAVE", "SCHEDULE")

    async def _prepare(self) -> None:
        self._sha = await self._ask(self._calls, ("SCRIPT", "LOAD", SCRIPT))
        await self._ask(self._subscriber, ("SUBSCRIBE", self._channels))
        self.run_id = (await self.info()).get("run_id", "")

    async def _ping_subscriber(self) -> None:
        """Checks the subscriber: a connection that only listens never notices that it is dead."""
        self._pinged_at = time.monotonic()
        self._unanswered_pings += 1
        if self._unanswered_pings > TIMEOUT_SECONDS:
            raise Unavailable("it does not answer")
        await self._send_on_subscriber("PING")

    async def _send_on_subscriber(self, *words: str) -> None:
        with self._errors_as_unavailable():
            # redis-py would connect anew, without the subscriptions.
            if not self._subscriber.is_connected:
                raise ConnectionError("the connection was lost")
            async with _stall_proof_timeout(TIMEOUT_SECONDS):
                await self._subscriber.send_command(*words)

    async def _ask(
        self, connection: AbstractConnection, words: Request, seconds: float = TIMEOUT_SECONDS
    ) -> Any:
        with self._errors_as_unavailable():
            async with _stall_proof_timeout(seconds):
                await connection.send_command(*words)
                return await connection.read_response()

    @contextlib.contextmanager
    def _errors_as_unavailable(self) -> Iterator[None]:
        try:
            yield
        except (RedisError, OSError) as error:
            raise Unavailable(self._url.explain(error)) from error


@contextlib.asynccontextmanager
async def _stall_proof_timeout(seconds: float) -> AsyncIterator[None]:
    """A timeout that counts a second at a time, so Redis is not blamed for this node's stalls."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def count(left: float) -> None:
        nonlocal timer
        if left > 0:
            timer = loop.call_later(min(left, 1), count, left - 1)
        else:
            timeout.reschedule(loop.time())

    async with asyncio.timeout(None) as timeout:
        timer = loop.call_later(1, count, seconds - 1)
        try:
            yield
        finally:
            timer.cancel()
