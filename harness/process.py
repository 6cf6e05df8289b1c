"""A server in a process of its own: starting it, killing it, and measuring it."""

import asyncio
import contextlib
import socket
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Self

import psutil

LOOPBACK = "127.0.0.1"


class DidNotStart(RuntimeError):
    pass


def free_port() -> int:
    """For a program that cannot pick a port itself. Somebody else may still take it first."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


class Process(ABC):
    """Runs within `async with`, where it can be killed and started again on the same port.

    A `quiet` server's standard error is shown only if it fails to start. Other options, here and in
    `start`, go to `asyncio.create_subprocess_exec`.
    """

    READY: bytes
    """What the server prints once it takes connections."""

    def __init__(self, *, quiet: bool = False, **options: Any) -> None:
        self.port = 0
        self.banner = ""
        """Its standard output, up to and including `READY`."""
        self._quiet = quiet
        self._options = options

    @abstractmethod
    def command_line(self) -> Sequence[object]:
        """The command line that listens on `self.port`, which is 0 before the first start."""

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def start(self, **options: Any) -> None:
        command = [str(word) for word in self.command_line()]
        with tempfile.TemporaryFile() as log:
            options = {"stderr": log if self._quiet else None} | self._options | options
            self.process = await asyncio.create_subprocess_exec(
                *command, stdout=subprocess.PIPE, **options
            )
            assert self.process.stdout
            try:
                self.banner = (await self.process.stdout.readuntil(self.READY)).decode()
            except asyncio.IncompleteReadError as ended:
                _, piped = await self.process.communicate()
                log.seek(0)
                output = (ended.partial + (piped or log.read())).decode(errors="replace")
                raise DidNotStart(f"{command[0]} did not start:\n{output}") from None
            except asyncio.CancelledError:
                await self.kill()
                raise

    async def kill(self) -> None:
        """Sends SIGKILL to the server alone, as in a crash: its children must notice and end."""
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate()

    def children(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    def cpu(self) -> float:
        """Seconds of CPU so far, in all its threads and children."""
        return sum(sum(each.cpu_times()[:4]) for each in self._with_children())

    def memory(self) -> int:
        """Resident bytes, its children's included."""
        return sum(each.memory_info().rss for each in self._with_children())

    def _with_children(self) -> list[psutil.Process]:
        return [psutil.Process(self.process.pid), *self.children()]
