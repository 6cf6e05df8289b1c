"""A server in a process of its own, and what it costs over all its threads and children."""

import asyncio
import contextlib
import os
import socket
import subprocess
from collections.abc import AsyncIterator, Sequence

import psutil


class Server:
    def __init__(self, command: Sequence[str]) -> None:
        """Its port is added to the command."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self._command = (*command, str(self.port))

    async def start(self) -> None:
        environment = os.environ | {"NODE_ENV": "production"}
        self._process = await asyncio.create_subprocess_exec(
            *self._command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment
        )
        assert self._process.stderr
        self._said = asyncio.create_task(self._process.stderr.read())
        while self._process.returncode is None:
            with contextlib.suppress(OSError):
                (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
                return
            await asyncio.sleep(0.02)
        raise RuntimeError(f"{self._command} did not start:\n{(await self._said).decode()}")

    async def kill(self) -> None:
        if self._process.returncode is None:
            for each in self._family():  # the environment's `node` is a script that starts Node
                with contextlib.suppress(psutil.NoSuchProcess):
                    each.kill()
        await self._process.wait()

    def cpu(self) -> float:
        """Seconds so far."""
        return sum(sum(each.cpu_times()[:4]) for each in self._family())

    def memory(self) -> int:
        """Resident bytes."""
        return sum(each.memory_info().rss for each in self._family())

    def _family(self) -> list[psutil.Process]:
        process = psutil.Process(self._process.pid)
        return [process, *process.children(recursive=True)]


@contextlib.asynccontextmanager
async def running(*command: str) -> AsyncIterator[Server]:
    server = Server(command)
    await server.start()
    try:
        yield server
    finally:
        await server.kill()
