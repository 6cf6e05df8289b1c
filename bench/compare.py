"""Plansza beside its peers: CPU a move, CPU a delivered message, and memory a connection."""

import json
import math
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from bench.load.peer_pairs import BoardgameIoPair, ColyseusPair, RelayPair, SameWorkPair
from bench.load.plansza_pair import PlanszaPair
from bench.servers import PeerProcess, fresh_server, fresh_server_on, storing_peer
from bench.workloads import Contender, Figures, measure

PLANSZA = Contender("Plansza", fresh_server, PlanszaPair)
SAME_WORK = Contender(
    "Colyseus, same work",
    partial(storing_peer, "colyseus-same-work.mjs"),
    SameWorkPair,
    moves_only=True,
)
COLYSEUS = Contender("Colyseus", partial(PeerProcess, "colyseus.mjs"), ColyseusPair)
BOARDGAMEIO = Contender("boardgame.io", partial(PeerProcess, "boardgameio.mjs"), BoardgameIoPair)
RELAY = Contender("Bare relay", partial(PeerProcess, "relay.py"), RelayPair)


def _print_row(name: str, cells: Iterable[str]) -> None:
    print(f"{name:<22}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


def _print_figures(name: str, figures: Figures) -> None:
    _print_row(name, ("-" if math.isnan(figure) else f"{figure:.1f}" for figure in figures))


async def alternate(contenders: Sequence[Contender], rounds: int, seconds: int) -> list[Figures]:
    """Prints every round's figures, and returns each contender's medians.

    The contenders take turns, in the opposite order every other round, as a machine's speed drifts.
    """
    runs: dict[str, list[Figures]] = {contender.name: [] for contender in contenders}
    _print_row("", Figures._fields)
    for number in range(rounds):
        for contender in reversed(contenders) if number % 2 else contenders:
            runs[contender.name].append(figures := await measure(contender, seconds))
            _print_figures(contender.name, figures)
    medians = {name: Figures(*map(median, zip(*all, strict=True))) for name, all in runs.items()}
    if rounds > 1:
        print(f"Medians of {rounds}")
        for name, figures in medians.items():
            _print_figures(name, figures)
    return list(medians.values())


def print_ratios(**ratios: float) -> None:
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()}))


async def run(rounds: int, seconds: int, other_python: Path | None) -> None:
    # The closest comparisons run back to back, so that the machine drifts least between them.
    contenders = [RELAY, BOARDGAMEIO, COLYSEUS, PLANSZA, SAME_WORK]
    if other_python:
        start = partial(fresh_server_on, other_python)
        contenders.append(Contender("Plansza, other Python", start, PlanszaPair, moves_only=True))
    _, boardgameio, colyseus, ours, same_work, *other = await alternate(contenders, rounds, seconds)
    ratios = {
        "move_vs_same_work": ours.us_a_move / same_work.us_a_move,
        "move_vs_colyseus": ours.us_a_move / colyseus.us_a_move,
        "move_vs_boardgameio": ours.us_a_move / boardgameio.us_a_move,
        "fanout_vs_colyseus": ours.us_a_delivery / colyseus.us_a_delivery,
        "memory_vs_colyseus": ours.kib_a_connection / colyseus.kib_a_connection,
    }
    if other:
        ratios["other_python_vs_same_work"] = other[0].us_a_move / same_work.us_a_move
    print_ratios(**ratios)
