"""What the comparisons measure: many rooms of moves, and one room with many observers."""

import asyncio
import math
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import NamedTuple

from bench.load import games
from bench.load.generator import Measured, drive, each
from bench.load.pair import Pair
from harness.process import Process

ROOMS, MOVES_A_SECOND = 200, 2_000
OBSERVERS, OBSERVED_MOVES_A_SECOND = 2_000, 4
WARM_UP_SECONDS = 3
"""For Node's compiler, and every server's caches."""

_games = cache(games.games)


class Contender(NamedTuple):
    name: str
    start: Callable[[], AbstractAsyncContextManager[Process]]
    pair: type[Pair]
    moves_only: bool = False


class Figures(NamedTuple):
    us_a_move: float
    p99_ms: float
    moves_a_second: float
    us_a_delivery: float = math.nan
    kib_a_connection: float = math.nan


async def moves(
    servers: Sequence[Process], ports: Sequence[int], kind: type[Pair], seconds: int
) -> Measured:
    period = ROOMS / MOVES_A_SECOND
    plies = round((WARM_UP_SECONDS + seconds) / period) + 2
    pairs = [kind(ports, _games(room, plies)) for room in range(ROOMS)]
    try:
        await each(pair.seat for pair in pairs)
        await drive(servers, pairs, period, WARM_UP_SECONDS)
        return await drive(servers, pairs, period, seconds)
    finally:
        for pair in pairs:
            pair.close()


async def observers(server: Process, kind: type[Pair], seconds: int) -> tuple[float, float]:
    """Microseconds a delivered message, and KiB an idle connection."""
    plies = (WARM_UP_SECONDS + seconds) * OBSERVED_MOVES_A_SECOND + 2
    pair = kind([server.port], [games.long_game(plies)])
    try:
        await pair.seat()
        await asyncio.sleep(0.5)
        empty = server.memory()
        await each([pair.add_observer] * OBSERVERS)
        await asyncio.sleep(1)
        kib = (server.memory() - empty) / OBSERVERS / 1024
        await drive([server], [pair], 1 / OBSERVED_MOVES_A_SECOND, WARM_UP_SECONDS)
        measured = await drive([server], [pair], 1 / OBSERVED_MOVES_A_SECOND, seconds)
    finally:
        pair.close()
    if measured.delivered < 0.9 * measured.moves * OBSERVERS:
        raise RuntimeError(f"the observers were not all told: {measured}")
    return measured.cpu / measured.delivered * 1e6, kib


async def measure(contender: Contender, seconds: int) -> Figures:
    """Runs each workload on a new server."""
    async with contender.start() as server:
        moved = await moves([server], [server.port], contender.pair, seconds)
    figures = moved.us_a_move, moved.p99_ms, moved.moves / seconds
    if contender.moves_only:
        return Figures(*figures)
    async with contender.start() as server:
        watched = await observers(server, contender.pair, seconds)
    return Figures(*figures, *watched)
