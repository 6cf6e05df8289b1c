"""What the nodes on one Redis tell each other: new events, and who is connected."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import msgpack

from server.store.interface import Attendance, Listener, Role
from server.store.redis.link import Request
from server.store.redis.rows import rows_in


class RedisPeers:
    def __init__(
        self, call: Callable[..., Awaitable[Any]], send: Callable[[Request | None], None]
    ) -> None:
        self.listener: Listener | None = None
        self._call = call
        self._send = send
        self._followed: dict[str, None] = {}
        self._changes: dict[str, bool] = {}
        """By stream: True to subscribe, False to unsubscribe."""
        self._roles: dict[tuple[str, str], Role] = {}

    def follow(self, stream: str) -> None:
        self._followed[stream] = None
        self._changes[stream] = True
        self._send(None)

    def unfollow(self, stream: str) -> None:
        del self._followed[stream]
        self._changes[stream] = False

    def set_presence(self, stream: str, person: str, role: Role | None) -> None:
        if role:
            self._roles[stream, person] = role
        else:
            del self._roles[stream, person]
        self._send(("set_presence", stream, person, role or False))

    async def attendance(self, stream: str, people: Sequence[str]) -> Attendance:
        observers, present = await self._call("attendance", stream, people)
        return Attendance(observers, list(map(bool, present)))

    async def observers(self, streams: Sequence[str]) -> list[int]:
        return list(await self._call("observers", streams))

    def on_message(self, stream: str, message: bytes | None) -> None:
        if self.listener is None:
            return
        if message is None:
            self.listener.subscribed(stream)
        elif not stream:
            self.listener.invalidate(msgpack.unpackb(message))
        elif message:
            found = rows_in(stream, message)
            if None in found:
                self.listener.invalidate([stream])
            else:
                self.listener.appended(stream, [row for row in found if row])
        else:
            self.listener.presence_changed(stream)

    def take_subscription_changes(self) -> tuple[list[str], list[str]]:
        changes, self._changes = self._changes, {}
        add = [stream for stream, wanted in changes.items() if wanted]
        return add, [stream for stream, wanted in changes.items() if not wanted]

    def reconnected(self) -> None:
        self._changes = dict.fromkeys(self._followed, True)
        self._send(None)
        if self.listener:
            self.listener.invalidate(None)

    def resend_presence(self) -> None:
        """Reports this node's people again, after Redis has taken the node for dead."""
        for (stream, person), role in self._roles.items():
            self._send(("set_presence", stream, person, role))
