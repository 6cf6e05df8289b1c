"""A private redis-server on loopback."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from redis.asyncio import Redis

from harness.process import LOOPBACK, DidNotStart, Process, free_port
from harness.programs import REDIS

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
_RETRIES = 4


class RedisServer(Process):
    """`settings` are redis-server's flags. Without any, it keeps nothing on disk."""

    READY = b"Ready to accept"

    def __init__(self, folder: Path, *settings: object, tls: bool = False) -> None:
        super().__init__()
        self.folder = folder
        self._settings = settings
        self._tls = tls

    @property
    def url(self) -> str:
        return f"{'rediss' if self._tls else 'redis'}://{LOOPBACK}:{self.port}"

    def command_line(self) -> Sequence[object]:
        ports = ("--port", 0, "--tls-port", self.port) if self._tls else ("--port", self.port)
        storage = ("--dir", self.folder, "--save", "")
        return (REDIS.require(), "--bind", LOOPBACK, *ports, *storage, *self._settings)

    async def start(self, **options: Any) -> None:
        """Redis takes port 0 to mean no port, so this picks one, and retries if it is taken."""
        self.folder.mkdir(parents=True, exist_ok=True)
        earlier = self.port
        for _ in range(_RETRIES):
            self.port = earlier or free_port()
            with contextlib.suppress(DidNotStart):
                return await super().start(**options)
        return await super().start(**options)

    async def command(self, *words: object) -> Any:
        async with Redis.from_url(self.url, protocol=2) as client:
            return await client.execute_command(*words)  # type: ignore[no-untyped-call]
