"""Memory under churn: people connect, play a whole game and leave, without end."""

import asyncio
from collections.abc import Awaitable, Callable

from bench.load import games
from bench.load.plansza_pair import PlanszaPair
from bench.servers import data_folder, fresh_server
from harness.redis_server import DURABLE, RedisServer

AT_ONCE = 20
SECONDS_A_MOVE = 0.1
READINGS = 6
KEPT = "10s"


async def _churn(port: int, minutes: float, reading: Callable[[], Awaitable[str]]) -> None:
    played, scripts = 0, [games.game(n) for n in range(500)]

    async def come_and_go() -> None:
        nonlocal played
        while True:
            played += 1
            pair = PlanszaPair([port], [scripts[played % len(scripts)]])
            await pair.seat()
            await pair.add_observer()
            await pair.play_out(SECONDS_A_MOVE)
            pair.close()

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(come_and_go()) for _ in range(AT_ONCE)]
        for number in range(1, READINGS + 1):
            await asyncio.sleep(minutes * 60 / READINGS)
            when = f"After {minutes * number / READINGS:g} minutes and {played} games"
            print(f"{when}: {await reading()}", flush=True)
        for task in tasks:
            task.cancel()


async def run(minutes: float) -> None:
    async with fresh_server() as server:

        async def memory() -> str:
            return f"{server.memory() / 1e6:.1f} MB"

        await _churn(server.port, minutes, memory)


async def run_with_expiry(minutes: float) -> None:
    """Redis's own count of its memory, so ids, tombstones and indexes are in it."""
    with data_folder() as folder:
        async with (
            RedisServer(folder, *DURABLE) as redis,
            fresh_server("--redis", redis.url, "--expire-friendly-games", KEPT) as server,
        ):

            async def memory() -> str:
                used = (await redis.command("INFO", "memory"))["used_memory"]
                keys, ids = (
                    await redis.command("DBSIZE"),
                    await redis.command("ZCARD", "plansza:ids"),
                )
                return f"Redis has {used / 1e6:.2f} MB, {keys} keys and {ids} ids"

            await _churn(server.port, minutes, memory)
