"""Memory under churn: people connect, play a whole game and leave, without end."""

import asyncio

from bench.load import games
from bench.load.plansza_pair import PlanszaPair
from bench.servers import fresh_server

AT_ONCE = 20
SECONDS_A_MOVE = 0.1
READINGS = 6


async def run(minutes: float) -> None:
    played, scripts = 0, [games.game(n) for n in range(500)]

    async def come_and_go(port: int) -> None:
        nonlocal played
        while True:
            played += 1
            pair = PlanszaPair([port], [scripts[played % len(scripts)]])
            await pair.seat()
            await pair.add_observer()
            await pair.play_out(SECONDS_A_MOVE)
            pair.close()

    async with fresh_server() as server, asyncio.TaskGroup() as group:
        tasks = [group.create_task(come_and_go(server.port)) for _ in range(AT_ONCE)]
        for reading in range(1, READINGS + 1):
            await asyncio.sleep(minutes * 60 / READINGS)
            print(
                f"After {minutes * reading / READINGS:g} minutes and {played} games: "
                f"{server.memory() / 1e6:.1f} MB",
                flush=True,
            )
        for task in tasks:
            task.cancel()
