"""Times a player's commands while one client floods the server: `python bench/flood.py`.

Each flood is timed for 10 s after 30 s, since an address's first 20 s of views are hardly held
back: a hall that reconnects looks the same.
"""

import argparse
import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable
from multiprocessing.synchronize import Event
from statistics import median
from typing import NamedTuple

import aiohttp
import msgpack
from websockets.asyncio.client import connect

from bench.servers import fresh_server
from plansza import Client

RULES = {"game": "checkers"}
ENTRIES = 500
# The server trusts loopback as a proxy, so this header makes the flooder a remote, limited client.
STRANGER = {"X-Forwarded-For": "203.0.113.1"}


class Target(NamedTuple):
    address: str
    tournament: str


def frame(payload: bytes, opcode: int = 2) -> bytes:
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


async def pour(target: Target, data: bytes, reads: bool = True) -> None:
    """Writes as fast as the server lets it, and comes back whenever it is cut off."""
    url = target.address.replace("http", "ws") + "/ws"
    while True:
        socket = await connect(
            url, proxy=None, additional_headers=STRANGER, ping_interval=None, open_timeout=None
        )
        await socket.send(msgpack.packb({"type": "hello", "version": 1, "token": "f" * 16}))
        socket.data_received = lambda data: None  # type: ignore[method-assign]
        if not reads:
            socket.transport.pause_reading()
        while not socket.transport.is_closing():
            if not socket.transport.get_write_buffer_size():
                socket.transport.write(data * 2_000)
            await asyncio.sleep(0.05)


async def fetch(target: Target, path: str, connections: int = 50) -> None:
    async def one() -> None:
        while True:
            async with http.get(path) as response:
                await response.read()

    async with aiohttp.ClientSession(target.address, headers=STRANGER) as http:
        await asyncio.gather(*(one() for _ in range(connections)))


def says(**message: object) -> bytes:
    return frame(msgpack.packb(message))


def guess(target: Target) -> bytes:
    command = {"type": "claim_card", "code": "A" * 9}
    return says(type="do", id="1", stream=target.tournament, command=command)


FLOODS: dict[str, Callable[[Target], Awaitable[object]]] = {
    "nobody": lambda _: asyncio.Event().wait(),
    "pings": lambda t: pour(t, says(type="ping")),
    "WebSocket pings": lambda t: pour(t, frame(b"", 9)),
    "garbage": lambda t: pour(t, frame(b"\xc1")),
    "card guesses": lambda t: pour(t, guess(t)),
    "views": lambda t: pour(t, says(type="watch", stream=t.tournament)),
    "views, never read": lambda t: pour(t, says(type="watch", stream=t.tournament), reads=False),
    "pings on 200 sockets": lambda t: asyncio.gather(
        *(pour(t, says(type="ping")) for _ in range(200))
    ),
    "results.xlsx": lambda t: fetch(t, f"/api/tournaments/{t.tournament}/results.xlsx"),
    "views over HTTP": lambda t: fetch(t, f"/api/streams/{t.tournament}"),
}


def flood(name: str, target: Target, started: Event) -> None:
    async def run() -> None:
        started.set()
        await FLOODS[name](target)

    asyncio.run(run())


async def measure(name: str, warm_up: float, seconds: float) -> str:
    async with (
        fresh_server("--trusted-proxies", "127.0.0.1") as server,
        Client(server.local_address, key=server.key) as organiser,
        Client(server.local_address) as player,
    ):
        cup = await organiser.send(None, "create_tournament", name="T", cups=[{"rules": RULES}])
        for first in range(0, ENTRIES, 100):
            people = [{"name": f"Gracz {n}", "cups": [0]} for n in range(first, first + 100)]
            await organiser.send(cup, "add_entries", people=people)
        await organiser.send(cup, "set_up_cup", cup=0, setup={"rules": RULES, "venue": "table"})
        await organiser.send(cup, "mark_present", present=True)
        await organiser.send(cup, "draw", cup=0)

        context = multiprocessing.get_context("spawn")
        started = context.Event()
        flooder = context.Process(
            target=flood, args=(name, Target(server.local_address, cup), started)
        )
        flooder.start()
        try:
            await asyncio.to_thread(started.wait)
            await asyncio.sleep(warm_up)
            times, cpu_before, began = [], server.cpu(), time.monotonic()
            while (asked := time.monotonic()) < began + seconds:
                await player.send(None, "invite_friend", name="Ala", rules=RULES)
                times.append((time.monotonic() - asked) * 1000)
                await asyncio.sleep(0.025)
            cpu, memory, ended = server.cpu(), server.memory() / 2**20, time.monotonic()
            assert flooder.is_alive()
        finally:
            flooder.terminate()
            flooder.join()
    share, p99 = (cpu - cpu_before) / (ended - began), sorted(times)[len(times) * 99 // 100]
    return f"| {name} | {median(times):.1f} | {p99:.0f} | {share:.0%} | {memory:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--warm-up", type=float, default=30, help="seconds, to spend the bursts")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("floods", nargs="*", metavar="FLOOD", help=f"of {list(FLOODS)}")
    given = parser.parse_args()
    print("| Flood | Median, ms | 99th percentile, ms | Server's CPU | Its memory, MiB |")
    print("|---|---|---|---|---|")
    for name in given.floods or FLOODS:
        print(asyncio.run(measure(name, given.warm_up, given.seconds)), flush=True)


if __name__ == "__main__":
    main()
