"""Pings a silent socket, and cuts it off if it stays silent."""

import asyncio
import time

from server.web.limits import limits
from server.web.socket.connection import Connection


class Heartbeat:
    """Replaces aiohttp's heartbeat, which runs a callback for every message that arrives."""

    __slots__ = ("_connection", "_period", "_timer", "silent_since")

    def __init__(self, connection: Connection, quick: bool) -> None:
        self.silent_since: float | None = None
        """None while a message is being handled, since the socket is not read then."""
        self._connection = connection
        self._period = limits.QUICK_HEARTBEAT_SECONDS if quick else limits.HEARTBEAT_SECONDS
        self._check()

    def stop(self) -> None:
        self._timer.cancel()

    def _check(self) -> None:
        loop, since = asyncio.get_running_loop(), self.silent_since
        if since is None:
            self._timer = loop.call_later(self._period, self._check)
        elif (left := since + self._period - time.monotonic()) > 0:
            self._timer = loop.call_later(left, self._check)
        else:
            self._connection.ping()
            self._timer = loop.call_later(self._period / 2, self._abort_if_still_silent, since)

    def _abort_if_still_silent(self, since: float) -> None:
        if self.silent_since == since:
            self._connection.abort()
        else:
            self._check()
