"""Plansza beside its peers: CPU a move, CPU a delivered message, and memory a connection."""

import asyncio
from collections.abc import Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from bench import games
from bench.contenders import CONTENDERS, Contender
from bench.load import Measured, drive, each
from bench.servers import Server
from bench.tables import Table

ROOMS, MOVES_A_SECOND = 200, 2_000
OBSERVERS, OBSERVED_MOVES_A_SECOND = 2_000, 4
WARM_UP_SECONDS = 3
"""For Node's compiler, and everybody's caches."""

_games = cache(games.games)


class Figures(NamedTuple):
    us_a_move: float
    p99_ms: float
    moves_a_second: float
    us_a_delivery: float
    kib_a_connection: float


async def moves(
    servers: Sequence[Server], ports: Sequence[int], table: type[Table], seconds: int
) -> Measured:
    period = ROOMS / MOVES_A_SECOND
    plies = round((WARM_UP_SECONDS + seconds) / period) + 2
    tables = [table(ports, _games(room, plies)) for room in range(ROOMS)]
    try:
        await each(table.seat for table in tables)
        await drive(servers, tables, period, WARM_UP_SECONDS)
        return await drive(servers, tables, period, seconds)
    finally:
        for each_table in tables:
            each_table.close()


async def audience(server: Server, kind: type[Table], seconds: int) -> tuple[float, float]:
    """Microseconds a delivered message, and KiB an idle connection."""
    plies = (WARM_UP_SECONDS + seconds) * OBSERVED_MOVES_A_SECOND + 2
    table = kind([server.port], [games.long_game(plies)])
    try:
        await table.seat()
        await asyncio.sleep(0.5)
        empty = server.memory()
        await each([table.add_observer] * OBSERVERS)
        await asyncio.sleep(1)
        kib = (server.memory() - empty) / OBSERVERS / 1024
        await drive([server], [table], 1 / OBSERVED_MOVES_A_SECOND, WARM_UP_SECONDS)
        measured = await drive([server], [table], 1 / OBSERVED_MOVES_A_SECOND, seconds)
    finally:
        table.close()
    if measured.delivered < 0.9 * measured.moves * OBSERVERS:
        raise RuntimeError(f"the observers were not all told: {measured}")
    return measured.cpu / measured.delivered * 1e6, kib


async def measure(contender: Contender, seconds: int) -> Figures:
    async with contender.start() as server:
        moved = await moves([server], [server.port], contender.table, seconds)
    async with contender.start() as server:
        watched = await audience(server, contender.table, seconds)
    return Figures(moved.us_a_move, moved.p99_ms, moved.moves / seconds, *watched)


def _print_row(name: str, cells: Sequence[object]) -> None:
    print(f"{name:<16}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


async def run(rounds: int, seconds: int) -> dict[str, float]:
    """The contenders alternate, as the machine's speed drifts. Returns our cost over theirs."""
    runs: dict[str, list[Figures]] = {contender.name: [] for contender in CONTENDERS}
    _print_row("", Figures._fields)
    for _ in range(rounds):
        for contender in CONTENDERS:
            runs[contender.name].append(figures := await measure(contender, seconds))
            _print_row(contender.name, [round(figure, 1) for figure in figures])
    medians = {name: Figures(*map(median, zip(*all, strict=True))) for name, all in runs.items()}
    if rounds > 1:
        print(f"Medians of {rounds}")
        for name, figures in medians.items():
            _print_row(name, [round(figure, 1) for figure in figures])
    ours, colyseus, boardgameio, _ = medians.values()
    return {
        "move_vs_colyseus": round(ours.us_a_move / colyseus.us_a_move, 2),
        "move_vs_boardgameio": round(ours.us_a_move / boardgameio.us_a_move, 2),
        "fanout_vs_colyseus": round(ours.us_a_delivery / colyseus.us_a_delivery, 2),
        "memory_vs_colyseus": round(ours.kib_a_connection / colyseus.kib_a_connection, 2),
    }
