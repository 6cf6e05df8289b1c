"""A checkers move's latency while ten towers are in play: python -m bench.jenga_load.

The towers' players never pause, so the workers are as busy as ten games can make them. Linux only.
"""

import argparse
import asyncio
import json
import re
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from bench.friendly import friendly
from bench.servers import fresh_server
from harness.process import Process
from plansza import Client
from server.games.extras import extras_of

TOWERS = BOARDS = 10


async def play_for_ever(address: str, game: str, pause: float, waits: list[float]) -> None:
    script, random = extras_of(game).script, Random(len(asyncio.all_tasks()))
    async with Client(address) as host, Client(address) as guest:
        while True:
            async with friendly(host, guest, game) as seats:
                while turn := seats[0][1].view["turn"]:
                    client, room = seats[turn["seat"]]
                    move = script.choose(room.view["position"], random)
                    began = time.perf_counter()
                    await client.play(room, move)
                    waits.append(time.perf_counter() - began)
                    for _, watch in seats:
                        await watch.reach(room.seq)
                    await asyncio.sleep(pause * random.uniform(0.5, 1.5))


def workers_peak_mb(server: Process) -> int:
    statuses = "".join(Path(f"/proc/{child.pid}/status").read_text() for child in server.children())
    return max(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) // 1024


def milliseconds(waits: list[float]) -> dict[str, float]:
    p50, p99 = median(waits), quantiles(waits, n=100)[-1]
    return {"count": len(waits), "median": round(p50 * 1000, 1), "p99": round(p99 * 1000, 1)}


async def main(seconds: int) -> None:
    moves: list[float] = []
    strokes: list[float] = []
    async with fresh_server() as server:
        address = server.local_address
        games = [play_for_ever(address, "jenga", 0, strokes) for _ in range(TOWERS)]
        games += [play_for_ever(address, "checkers", 0.2, moves) for _ in range(BOARDS)]
        playing = asyncio.gather(*games)
        try:
            if (await asyncio.wait([playing], timeout=seconds))[0]:
                playing.result()
            peak = workers_peak_mb(server)
        finally:
            playing.cancel()
            await asyncio.gather(playing, return_exceptions=True)
    figures = {"checkers_ms": milliseconds(moves), "stroke_ms": milliseconds(strokes)}
    print(json.dumps(figures | {"worker_mb": peak}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    asyncio.run(main(parser.parse_args().seconds))
