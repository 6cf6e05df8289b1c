"""Has every pair move on its own steady beat, and measures the servers meanwhile."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from random import Random
from statistics import quantiles
from typing import NamedTuple

from bench.load.pair import Pair
from harness.process import Process


class Measured(NamedTuple):
    cpus: list[float]
    """Seconds of CPU, for each server."""
    moves: int
    delivered: int
    p99_ms: float

    @property
    def cpu(self) -> float:
        return sum(self.cpus)

    @property
    def us_a_move(self) -> float:
        return self.cpu / self.moves * 1e6


async def each(jobs: Iterable[Callable[[], Awaitable[object]]], at_once: int = 50) -> None:
    """Runs all the jobs, so many at once."""
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()

    await asyncio.gather(*(work() for _ in range(at_once)))


async def _beat(pair: Pair, start: float, period: float, end: float, waits: list[float]) -> None:
    loop = asyncio.get_running_loop()
    done = loop.create_future()
    due, since = start, start

    def send() -> None:
        nonlocal since
        since = time.perf_counter()
        pair.play()

    def confirmed() -> None:
        nonlocal due, since
        now = time.perf_counter()
        waits.append(now - since)
        due += period
        if due >= end or now >= end:
            done.set_result(None)
        elif due > now:
            loop.call_later(due - now, send)
        else:  # a move that had to wait for the last one's answer counts that wait too
            since = due
            pair.play()

    pair.on_confirmed = confirmed
    loop.call_later(start - time.perf_counter(), send)
    await done


async def drive(
    servers: Sequence[Process], pairs: Sequence[Pair], period: float, seconds: float
) -> Measured:
    random, waits = Random(0), list[float]()
    cpus, delivered = [server.cpu() for server in servers], sum(pair.delivered for pair in pairs)
    now = time.perf_counter() + 0.05 + len(pairs) / 50_000  # time to set them all going
    beats = (_beat(t, now + random.random() * period, period, now + seconds, waits) for t in pairs)
    gc.disable()  # the generator's own pauses would be counted against the server
    try:
        await asyncio.wait_for(asyncio.gather(*beats), seconds + 30)
    except TimeoutError:
        faults = [fault for pair in pairs for fault in pair.faults]
        raise RuntimeError(f"some moves were never confirmed: {faults[:3]}") from None
    finally:
        gc.enable()
    await asyncio.sleep(0.2)  # the last deliveries
    return Measured(
        [server.cpu() - before for server, before in zip(servers, cpus, strict=True)],
        len(waits),
        sum(pair.delivered for pair in pairs) - delivered,
        quantiles(waits, n=100, method="inclusive")[-1] * 1000,
    )
