"""Plansza beside its peers: CPU a move, CPU a delivered message, and memory a connection."""

import json
from collections.abc import Sequence
from functools import partial
from statistics import median

from bench.load.peer_pairs import BoardgameIoPair, ColyseusPair, RelayPair
from bench.load.plansza_pair import PlanszaPair
from bench.servers import PeerProcess, fresh_server
from bench.workloads import Contender, Figures, measure

CONTENDERS = (
    Contender("Plansza", fresh_server, PlanszaPair),
    Contender("Colyseus", partial(PeerProcess, "colyseus.mjs"), ColyseusPair),
    Contender("boardgame.io", partial(PeerProcess, "boardgameio.mjs"), BoardgameIoPair),
    Contender("Bare relay", partial(PeerProcess, "relay.py"), RelayPair),
)


def _print_row(name: str, cells: Sequence[object]) -> None:
    print(f"{name:<16}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


async def alternate(contenders: Sequence[Contender], rounds: int, seconds: int) -> list[Figures]:
    """Prints every round's figures, and returns each contender's medians.

    The contenders take turns, in the opposite order every other round, as a machine's speed drifts.
    """
    runs: dict[str, list[Figures]] = {contender.name: [] for contender in contenders}
    _print_row("", Figures._fields)
    for number in range(rounds):
        for contender in reversed(contenders) if number % 2 else contenders:
            runs[contender.name].append(figures := await measure(contender, seconds))
            _print_row(contender.name, [round(figure, 1) for figure in figures])
    medians = {name: Figures(*map(median, zip(*all, strict=True))) for name, all in runs.items()}
    if rounds > 1:
        print(f"Medians of {rounds}")
        for name, figures in medians.items():
            _print_row(name, [round(figure, 1) for figure in figures])
    return list(medians.values())


def print_ratios(**ratios: float) -> None:
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()}))


async def run(rounds: int, seconds: int) -> None:
    ours, colyseus, boardgameio, _ = await alternate(CONTENDERS, rounds, seconds)
    print_ratios(
        move_vs_colyseus=ours.us_a_move / colyseus.us_a_move,
        move_vs_boardgameio=ours.us_a_move / boardgameio.us_a_move,
        fanout_vs_colyseus=ours.us_a_delivery / colyseus.us_a_delivery,
        memory_vs_colyseus=ours.kib_a_connection / colyseus.kib_a_connection,
    )
