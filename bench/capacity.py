"""One node with 10,000 sockets in 5,000 live games, and its restart after a SIGKILL."""

import asyncio
import time
from functools import partial

from bench import games
from bench.contenders import plansza
from bench.load import drive, each
from bench.tables import Plansza

GAMES = 5_000
SECONDS_A_MOVE = 5
SECONDS = 30


async def _return_to(table: Plansza) -> None:
    table.close()
    table.sockets.clear()
    for token in table.tokens:
        await table.watch(await table.greet(token), table.rooms[0])
    table.listen()


async def run() -> None:
    plies = SECONDS // SECONDS_A_MOVE + 4
    async with plansza() as server:
        tables = [Plansza([server.port], [games.game(n, plies)]) for n in range(GAMES)]
        await each(table.seat for table in tables)
        await drive([server], tables, SECONDS_A_MOVE, SECONDS_A_MOVE)
        measured = await drive([server], tables, SECONDS_A_MOVE, SECONDS)
        print(
            f"{2 * GAMES} sockets: {measured.moves / SECONDS:.0f} moves a second, "
            f"p99 {measured.p99_ms:.1f} ms, {server.memory() / 1e6:.0f} MB"
        )

        await server.kill()
        restarted, answered = time.perf_counter(), list[float]()
        await server.start()

        async def move_again(table: Plansza) -> None:
            await _return_to(table)
            confirmed = asyncio.Event()
            table.on_confirmed = confirmed.set
            table.play()
            await confirmed.wait()
            answered.append(time.perf_counter() - restarted)

        await each((partial(move_again, table) for table in tables), at_once=500)
        print(
            f"After a SIGKILL, as all reconnect: the first move is answered {answered[0]:.1f} s "
            f"after the restart, and the last game's {answered[-1]:.1f} s"
        )
        for table in tables:
            table.close()
