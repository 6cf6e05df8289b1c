"""One node with 10,000 pinging sockets in 5,000 live games, and its restart after a SIGKILL."""

import asyncio
import time
from functools import partial

from bench.load import games
from bench.load.generator import drive, each
from bench.load.plansza_pair import PingingPair
from bench.servers import fresh_server

GAMES = 5_000
SECONDS_A_MOVE = 5
SECONDS = 30


async def _reconnect(pair: PingingPair) -> None:
    pair.sockets.clear()
    for token in pair.tokens:
        await pair.watch(await pair.greet(token), pair.rooms[0])
    pair.listen()


async def run() -> None:
    plies = SECONDS // SECONDS_A_MOVE + 4
    async with fresh_server() as server:
        pairs = [PingingPair([server.port], [games.game(n, plies)]) for n in range(GAMES)]
        await each(pair.seat for pair in pairs)
        await drive([server], pairs, SECONDS_A_MOVE, SECONDS_A_MOVE)
        began, pongs = time.perf_counter(), sum(pair.pongs for pair in pairs)
        measured = await drive([server], pairs, SECONDS_A_MOVE, SECONDS)
        took, pongs = time.perf_counter() - began, sum(pair.pongs for pair in pairs) - pongs
        print(
            f"{2 * GAMES} sockets: {measured.moves / SECONDS:.0f} moves and "
            f"{pongs / took:.0f} pings a second, {measured.cpu / took:.0%} of a core, "
            f"p99 {measured.p99_ms:.1f} ms, {server.memory() / 1e6:.0f} MB"
        )

        await server.kill()
        for pair in pairs:
            pair.close()
        restarted, answered = time.perf_counter(), list[float]()
        await server.start()

        async def move_again(pair: PingingPair) -> None:
            await _reconnect(pair)
            confirmed = asyncio.Event()
            pair.on_confirmed = confirmed.set
            pair.play()
            await confirmed.wait()
            answered.append(time.perf_counter() - restarted)

        await each((partial(move_again, pair) for pair in pairs), at_once=500)
        print(
            f"After a SIGKILL, as all reconnect: the first move is answered {answered[0]:.1f} s "
            f"after the restart, and the last game's {answered[-1]:.1f} s"
        )
        for pair in pairs:
            pair.close()
