"""Pings a silent socket, and cuts it off if it stays silent."""

import asyncio
import time

from server.web import limits
from server.web.connection import Connection


class Pulse:
    """aiohttp's heartbeat does the same, but runs a callback for every message that arrives."""

    __slots__ = ("_connection", "_period", "_timer", "heard_at")

    def __init__(self, connection: Connection) -> None:
        self.heard_at = time.monotonic()
        self._connection = connection
        self._period = limits.HEARTBEAT_SECONDS
        self._look()

    def stop(self) -> None:
        self._timer.cancel()

    def _look(self) -> None:
        loop, left = asyncio.get_running_loop(), self.heard_at + self._period - time.monotonic()
        if left > 0:
            self._timer = loop.call_later(left, self._look)
        else:
            self._connection.ping()
            self._timer = loop.call_later(self._period / 2, self._require_news, self.heard_at)

    def _require_news(self, since: float) -> None:
        if self.heard_at == since:
            self._connection.abort()
        else:
            self._look()
