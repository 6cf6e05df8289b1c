"""Runs the jobs that streams name in workers, and sends their results back as commands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from engine.job import Choice, Job
from engine.refusal import Refusal
from engine.structs import Tagged
from server.work.lanes import SideLane, Workers
from server.work.pool import Lane, WorkFailed

log = logging.getLogger(__name__)

ATTEMPTS = 3


class Jobs:
    """A job that is dropped here is not lost: its stream stays due, and names it again."""

    def __init__(
        self,
        workers: Workers,
        choose: Callable[[Choice], Tagged],
        execute: Callable[[str, Tagged], Awaitable[object]],
    ) -> None:
        self._workers = workers
        self._choose = choose
        self._execute = execute
        self._running: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._closed = False

    def ensure(self, stream: str, job: Job) -> None:
        """Starts the job, unless it is running already."""
        name = (stream, job.key)
        if name not in self._running and not self._closed:
            task = self._running[name] = asyncio.create_task(self._do(stream, job))
            task.add_done_callback(lambda _: self._running.pop(name))

    async def close(self) -> None:
        self._closed = True
        await self.cancel()

    async def cancel(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _do(self, stream: str, job: Job) -> None:
        result, _ = await asyncio.gather(self._result(stream, job), pause(job.least_ms))
        if result:
            await self._execute(stream, result)

    async def _result(self, stream: str, job: Job) -> Tagged | None:
        lane: Lane | SideLane = getattr(self._workers, job.lane)
        work = job.work
        function, arguments = (self._choose, (work,)) if isinstance(work, Choice) else work
        for attempt in range(1, ATTEMPTS + 1):
            try:
                return job.done(await lane.run(function, *arguments))
            except WorkFailed as error:
                log.error("job %s of %s failed (attempt %d): %s", job.key, stream, attempt, error)
            except Refusal:  # the lane is full
                return None
        return job.failed


async def pause(ms: int) -> None:
    await asyncio.sleep(ms / 1000)
