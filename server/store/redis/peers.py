"""What the nodes on one Redis tell each other: new events, and who is connected."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import msgpack

from server.store.interface import Attendance, Listener, Row, Standing
from server.store.redis.link import Request


def rows_in(packed: bytes) -> list[Row]:
    return list(map(Row._make, msgpack.unpackb(packed)))


class RedisPeers:
    def __init__(
        self, call: Callable[..., Awaitable[Any]], send: Callable[[Request | None], None]
    ) -> None:
        self.listener: Listener | None = None
        self._call = call
        self._send = send
        self._followed: dict[str, None] = {}
        self._changes: dict[str, bool] = {}
        """Subscriptions to make or to end."""
        self._standings: dict[tuple[str, str], Standing] = {}

    def follow(self, stream: str) -> None:
        self._followed[stream] = None
        self._changes[stream] = True
        self._send(None)

    def unfollow(self, stream: str) -> None:
        del self._followed[stream]
        self._changes[stream] = False

    def stand(self, stream: str, person: str, standing: Standing | None) -> None:
        if standing:
            self._standings[stream, person] = standing
        else:
            del self._standings[stream, person]
        self._send(("stand", stream, person, standing or False))

    async def attendance(self, stream: str, people: Sequence[str]) -> Attendance:
        observers, present = await self._call("attendance", stream, people)
        return Attendance(observers, list(map(bool, present)))

    async def observers(self, streams: Sequence[str]) -> list[int]:
        return list(await self._call("observers", streams))

    def hear(self, stream: str, message: bytes | None) -> None:
        if self.listener is None:
            return
        if message is None:
            self.listener.missed(stream)
        elif not stream:
            self.listener.replaced(msgpack.unpackb(message))
        elif message:
            self.listener.appended(stream, rows_in(message))
        else:
            self.listener.attended(stream)

    def take_changes(self) -> tuple[list[str], list[str]]:
        changes, self._changes = self._changes, {}
        add = [stream for stream, wanted in changes.items() if wanted]
        return add, [stream for stream, wanted in changes.items() if not wanted]

    def relinked(self) -> None:
        self._changes = dict.fromkeys(self._followed, True)
        self._send(None)
        if self.listener:
            self.listener.replaced(None)

    def stand_again(self) -> None:
        """Redis has forgotten this node's people."""
        for (stream, person), standing in self._standings.items():
            self._send(("stand", stream, person, standing))
