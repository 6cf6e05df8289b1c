"""A lane: a queue of calls, and the worker processes that answer them."""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import Callable
from typing import Any, TypeVar

from engine.refusal import Refusal
from server.work.worker import LENGTH, framed

T = TypeVar("T")

MOST_WAITING = 2_000
IDLE_SECONDS = 300

_ONE_THREAD = {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# On Windows a priority class replaces `nice`, and a new process group keeps Ctrl+C from a worker.
if sys.platform == "win32":
    _SPAWNING: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _SPAWNING: dict[str, Any] = {}


class WorkFailed(Exception):
    """The function raised, or its worker died or timed out."""


class Lane:
    """A pool of workers, first come, first served. They start on demand, and end when long idle."""

    def __init__(self, size: int, niceness: int, seconds: float) -> None:
        self.size = size
        self.seconds = seconds
        self.waiting = 0
        """Calls that are queued or running."""
        self.processes: set[Process] = set()
        self._niceness = niceness
        self._slots = asyncio.Semaphore(size)
        self._idle: dict[Process, asyncio.TimerHandle] = {}

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises WorkFailed, or the Refusal that the function raised."""
        return await self._run(function, lambda: arguments)

    async def _run(self, function: Callable[..., T], arguments: Callable[[], tuple[Any, ...]]) -> T:
        """Asks for the arguments only when the call's turn has come."""
        if self.waiting >= MOST_WAITING:
            raise Refusal("too_fast", "the server's workers are busy")
        self.waiting += 1
        try:
            async with self._slots:
                status, value = await self._call(framed((function, arguments())))
        finally:
            self.waiting -= 1
        if status == "refused":
            raise Refusal(*value)
        if status == "failed":
            raise WorkFailed(value)
        result: T = value
        return result

    async def close(self) -> None:
        processes = list(self.processes)
        for process in processes:
            self._end(process)
        await asyncio.gather(*(process.wait() for process in processes))

    async def _call(self, request: bytes) -> tuple[str, Any]:
        process = None
        try:
            process = self._take_idle() or await self._start()
            assert process.stdin and process.stdout
            async with asyncio.timeout(self.seconds):
                process.stdin.write(request)
                (size,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
                answer: tuple[str, Any] = pickle.loads(await process.stdout.readexactly(size))
            loop = asyncio.get_running_loop()
            self._idle[process] = loop.call_later(IDLE_SECONDS, self._end, process)
            return answer
        except TimeoutError:
            raise WorkFailed(f"a worker took more than {self.seconds} s") from None
        except (EOFError, OSError, RuntimeError) as error:  # the last is uvloop's closed pipe
            raise WorkFailed(f"a worker died, or could not start: {error!r}") from error
        finally:
            if process and process not in self._idle:
                self._end(process)

    def _take_idle(self) -> Process | None:
        while self._idle:
            process, timer = self._idle.popitem()
            timer.cancel()
            if process.returncode is None:
                return process
            self._end(process)
        return None

    async def _start(self) -> Process:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "server.work.worker", str(self._niceness)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
            **_SPAWNING,
        )
        self.processes.add(process)
        return process

    def _end(self, process: Process) -> None:
        self.processes.discard(process)
        if timer := self._idle.pop(process, None):
            timer.cancel()
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
