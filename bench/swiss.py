"""The largest Swiss cup: how long a round takes to pair, and what its results cost."""

import asyncio
import time
from random import Random
from statistics import median
from typing import Any

from bench.growth import counting_watcher
from bench.servers import fresh_server
from plansza import Client, Watch

PLAYERS = 500
ROUNDS = 9
_JUDGES = 10
"""The results are spread over so many sockets, as each socket's rate of messages is limited."""
_PROBE_SECONDS = 0.02


async def _longest_wait(probe: Client, stream: str, watch: Watch) -> float:
    """Of a question about another tournament, for as long as the round is being paired."""
    longest = 0.0
    while watch.view["cups"][0]["pairing"]:
        began = time.perf_counter()
        await probe.ask(stream, "desk")
        longest = max(longest, time.perf_counter() - began)
        await asyncio.sleep(_PROBE_SECONDS)
    return longest


async def run() -> None:
    random, sizes = Random(0), list[int]()
    async with fresh_server() as server, Client(server.local_address, key=server.key) as organiser:
        setup = {"rules": {"game": "checkers"}, "venue": "table", "format": "swiss"}
        settings: dict[str, Any] = {"name": "Cup", "cups": [setup | {"rounds": ROUNDS}]}
        other = await organiser.send(None, "create_tournament", **settings)
        tables = {"checkers": PLAYERS // 2}
        stream = await organiser.send(None, "create_tournament", tables=tables, **settings)
        people = [{"name": f"Player {n}", "cups": [0], "present": True} for n in range(PLAYERS)]
        for first in range(0, PLAYERS, 100):
            await organiser.send(stream, "add_entries", people=people[first : first + 100])
        await organiser.send(stream, "draw", cup=0)
        watch = await organiser.watch(stream)
        watcher = await counting_watcher(server.port, stream, sizes)

        async def award(client: Client, match: dict[str, Any]) -> None:
            winner = random.choice([*(side["entry"] for side in match["sides"] * 2), None])
            await client.send(stream, "award", cup=0, match=match["id"], winner=winner)

        for round_ in range(1, ROUNDS):
            sizes.clear()
            await organiser.send(stream, "start_round", cup=0, round=round_)
            last, *called = watch.view["cups"][0]["matches"][-PLAYERS // 2 :]
            before = server.cpu()
            for n in range(_JUDGES):  # one at a time, so that each result has a patch of its own
                async with Client(server.local_address, key=server.key) as judge:
                    for match in called[n::_JUDGES]:
                        await award(judge, match)
            result_ms = (server.cpu() - before) / len(called) * 1000
            result_bytes = median(sizes)
            began, before = time.perf_counter(), server.cpu()
            await award(organiser, last)
            async with Client(server.local_address, key=server.key) as probe:
                stall = await _longest_wait(probe, other, watch)
            seconds, cpu = time.perf_counter() - began, server.cpu() - before
            await asyncio.sleep(0.2)
            print(
                f"Round {round_} of {PLAYERS} players: {result_ms:.1f} ms of CPU a result; to each "
                f"watcher {result_bytes:.0f} bytes a result, {sum(sizes) / 1000:.0f} KB in all. "
                f"The next is paired in {seconds:.2f} s ({cpu:.2f} s of CPU), while another "
                f"request waits at most {stall * 1000:.0f} ms",
                flush=True,
            )
        watcher.close()
