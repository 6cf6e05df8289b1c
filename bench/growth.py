"""Cost grows with the work and no faster: larger cups, and a longer history."""

import asyncio
import secrets
import time
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

import msgpack

from bench.load import games
from bench.load.generator import each
from bench.load.plansza_pair import PlanszaPair
from bench.load.sockets import Socket
from bench.servers import data_folder, fresh_server, server_on
from plansza import Client
from server.store.database import Database
from server.store.interface import Append

ENTRANTS = (100, 1_000, 10_000)
TABLES = 20
FINISHED_GAMES = 100_000
_JUDGES = 10
"""The awards are spread over so many sockets, as each socket's rate of messages is limited."""


async def counting_watcher(port: int, stream: str, sizes: list[int]) -> Socket:
    socket = await Socket.open(f"ws://127.0.0.1:{port}/ws")
    socket.send(msgpack.packb({"type": "hello", "version": 1, "token": secrets.token_hex(16)}))
    socket.send(msgpack.packb({"type": "watch", "stream": stream}))
    socket.on_message = lambda message: sizes.append(len(message))
    return socket


def _is_finished(match: int, view: dict[str, Any]) -> bool:
    return bool(view["cups"][0]["matches"][match]["status"] == "finished")


async def whole_cup(entrants: int, venue: str) -> str:
    """The cost of a cup, from its draw to its podium, divided by the number of its results."""
    async with fresh_server() as server, Client(server.local_address, key=server.key) as organiser:
        cups = [{"rules": {"game": "checkers"}, "venue": venue}]
        stream = await organiser.send(
            None, "create_tournament", name="Cup", cups=cups, tables={"checkers": TABLES}
        )
        people = [{"name": f"Player {n}", "cups": [0], "present": True} for n in range(entrants)]
        for first in range(0, entrants, 200):
            await organiser.send(stream, "add_entries", people=people[first : first + 200])
        watch, sizes = await organiser.watch(stream), list[int]()
        watcher = await counting_watcher(server.port, stream, sizes)
        await asyncio.sleep(1)
        sizes.clear()
        cpu = server.cpu()
        await organiser.send(stream, "draw", cup=0)

        async def judge(matches: list[tuple[int, int]]) -> None:
            async with Client(server.local_address, key=server.key) as client:
                for match, winner in matches:
                    await client.send(stream, "award", cup=0, match=match, winner=winner)

        while (cup := watch.view["cups"][0])["status"] != "finished":
            if cup["next_round"] is not None:
                await organiser.send(stream, "start_round", cup=0, round=cup["next_round"])
            called = [
                (match["id"], min(side["entry"] for side in match["sides"]))
                for match in watch.view["cups"][0]["matches"]
                if match["status"] == "called"
            ]
            await each(partial(judge, called[n::_JUDGES]) for n in range(min(_JUDGES, len(called))))
            for match, _ in called:
                await watch.until(partial(_is_finished, match))
        await asyncio.sleep(1)
        watcher.close()
        return (
            f"{entrants:>6} entrants, {venue}: {(server.cpu() - cpu) / entrants * 1000:.2f} ms of "
            f"CPU a result, and {sum(sizes) / entrants:.0f} bytes to each watcher"
        )


async def _start_up(folder: Path) -> str:
    seconds, megabytes = [], []
    for _ in range(3):
        began = time.perf_counter()
        async with server_on(folder) as server:
            pair = PlanszaPair([server.port], [games.game(0)])
            await pair.seat()
            seconds.append(time.perf_counter() - began)
            megabytes.append(server.memory() / 1e6)
            pair.close()
    return f"a game starts {median(seconds):.2f} s after the server, in {median(megabytes):.0f} MB"


async def long_history() -> None:
    """Times a start with one finished game, and then with many copies of that game's log."""
    with data_folder() as folder:
        async with server_on(folder) as server:
            pair = PlanszaPair([server.port], [games.game(0)])
            await pair.seat()
            await pair.play_out()
            pair.close()
        print("With 1 finished game:", await _start_up(folder))
        database = Database(folder)
        rows = database.read(pair.rooms[0], 0)
        for _ in range(FINISHED_GAMES // 1_000):
            copies = [Append(f"r-{secrets.token_hex(6)}", 0, rows) for _ in range(1_000)]
            database.commit(copies, database.time or 0)
        database.close()
        print(f"With {FINISHED_GAMES} finished games:", await _start_up(folder))


async def run() -> None:
    for venue, entrants in product(("online", "table"), ENTRANTS):
        print(await whole_cup(entrants, venue), flush=True)
    await long_history()
