"""A stream's view, kept up to date."""

import asyncio
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


class Refused(Exception):
    """The server said no. `code` is one of those in docs/programmer/protocol.md."""

    def __init__(self, code: str, detail: str = "", advice: Json | None = None) -> None:
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code = code
        self.detail = detail
        self.advice = advice


class Watch:
    """`view` and `you` are changed in place as the server pushes."""

    def __init__(self, stream: str) -> None:
        self.stream = stream
        self.seq = -1
        self.view: Json = {}
        self.you: Json = {}
        self.watching = 0
        self.online: list[bool] = []
        self.odds: float | None = None
        self._epoch = ""
        self._changed = asyncio.Event()
        self._error: Exception | None = None

    async def until(self, condition: Callable[[Json], object]) -> Json:
        """Wait for a view of which `condition` is true, and return it."""
        while self.seq < 0 or not condition(self.view):
            if self._error:
                raise self._error
            await self._changed.wait()
        return self.view

    async def reach(self, seq: int) -> Json:
        """Wait until the view is at least as new as another watch's `seq`."""
        return await self.until(lambda _: self.seq >= seq)

    def _resumption(self) -> Json:
        message = {"type": "watch", "stream": self.stream, "seq": self.seq}
        return message | {"epoch": self._epoch} if self._epoch else message  # 0.1 knows of none

    def _receive(self, message: Json, epoch: str = "") -> None:
        if message["type"] == "presence":
            self.watching, self.online = message["watching"], message["online"]
        elif message["type"] == "odds":
            self.odds = message["chance"]
        else:
            self.seq, self._epoch = message["seq"], epoch
            self.you = message.get("you", self.you)
            self.view = message.get("view", self.view)
            for path, value in message.get("changes", ()):
                self._put(path, value)
        self._wake()

    def _put(self, path: list[Any], value: Any) -> None:
        if not path:
            self.view = value
            return
        parent: Any = self.view
        for step in path[:-1]:
            parent = parent[step]
        if isinstance(parent, list) and path[-1] == len(parent):
            parent.append(value)
        else:
            parent[path[-1]] = value

    def _fail(self, error: Exception) -> None:
        self._error = error
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()
