"""A full hall: hard bots, easy bots, towers and both Chińczyk solvers, all at once. Linux only."""

import asyncio
import contextlib
import json
import math
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import msgspec
import psutil

from bench.friendly import friendly
from bench.servers import data_folder, server_on
from engine.chinczyk.positions import SIX_RULES
from engine.games import Rules, game_of
from engine.jenga.game import Jenga
from engine.jenga.model import Rules as JengaRules
from engine.jenga.state import State
from harness.process import Process
from harness.server import PLANSZA
from plansza import Client, Watch
from server.games.extras import Json, extras_of

HARD_GAMES = 30
TOWERS = 24
STROKE_SECONDS = 5
MOST_THINKING_SECONDS = 2
"""A child answers a bot at random within this time."""
TARGET_MS = {"hard": 3000, "easy": 1000, "stroke": 500}
TARGET_MB = 450
_SAMPLE_SECONDS = 0.25

CHECKERS: Json = {"game": "checkers"}
CHINCZYKS: list[Json] = [{"game": "chinczyk", "six": six} for six in SIX_RULES]
_NEW_TOWER: Json = msgspec.to_builtins(Jenga().view(State(JengaRules())))


@contextlib.contextmanager
def _timed(waits: list[float], pause: float = 0) -> Iterator[None]:
    """A wait that the end of the run cuts short counts too, or the longest would be left out."""
    began = time.perf_counter()
    try:
        yield
    finally:
        waits.append(max(0, time.perf_counter() - began - pause))


def _any_move(room: Watch, random: Random) -> Json:
    game, position = room.view["rules"]["game"], room.view["position"]
    if game == "jenga":  # an older server lacks some fields, which the choice does not read
        position = _NEW_TOWER | position
    return extras_of(game).script.choose(position, random)


def _bots_pause(rules: Json) -> float:
    typed: Rules = msgspec.convert(rules, Rules)
    game = game_of(typed)
    return game.pace(game.start(typed, False)) / 1000


async def _next_turn(room: Watch) -> None:
    turn = room.view["turn"]
    await room.until(lambda view: not view["turn"] or view["turn"]["decision"] != turn["decision"])


async def _against_bot(
    address: str, random: Random, rules: Json, level: str, waits: list[float], pause: float = 0
) -> None:
    async with Client(address) as child:
        while True:
            stream = await child.send(None, "play_bot", name="Ala", rules=rules, level=level)
            room = await child.watch(stream)
            await child.send(stream, "ready")
            while turn := room.view["turn"]:
                if turn["seat"] == room.you["seat"]:
                    await asyncio.sleep(random.uniform(0, MOST_THINKING_SECONDS))
                    await child.play(room, _any_move(room, random))
                else:
                    with _timed(waits, pause):
                        await _next_turn(room)
            await child.unwatch(room)


async def _tower(address: str, random: Random, waits: list[float]) -> None:
    due = time.perf_counter() + random.uniform(0, STROKE_SECONDS)
    async with Client(address) as host, Client(address) as guest:
        while True:
            async with friendly(host, guest, "jenga") as seats:
                while turn := seats[0][1].view["turn"]:
                    client, room = seats[turn["seat"]]
                    move = _any_move(room, random)
                    await asyncio.sleep(due - time.perf_counter())
                    due += STROKE_SECONDS
                    with _timed(waits):
                        await client.play(room, move)
                        for _, watch in seats:
                            await watch.reach(room.seq)


def _megabytes(server: Process) -> tuple[float, float]:
    """The tree's RSS, which counts shared pages again in each process, and its PSS."""
    sizes = []
    for process in (psutil.Process(server.process.pid), *server.children()):
        with contextlib.suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_full_info())
    return sum(each.rss for each in sizes) / 1e6, sum(each.pss for each in sizes) / 1e6


async def _measure(title: str, program: Path, seconds: int) -> dict[str, int]:
    waits: dict[str, list[float]] = {name: [] for name in TARGET_MS}
    bots = [
        *[(CHECKERS, "hard", waits["hard"], 0.0)] * HARD_GAMES,
        *((rules, "easy", waits["easy"], _bots_pause(rules)) for rules in (CHECKERS, *CHINCZYKS)),
        *((rules, "perfect", [], 0.0) for rules in CHINCZYKS),  # so that workers want solvers too
    ]
    samples = []
    with data_folder() as folder:
        cache = folder / "cache"
        async with server_on(folder, program=program, PLANSZA_CACHE=str(cache)) as server:
            address, end = server.local_address, time.perf_counter() + seconds
            games = [_against_bot(address, Random(n), *bot) for n, bot in enumerate(bots)]
            games += [_tower(address, Random(n), waits["stroke"]) for n in range(TOWERS)]
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(game) for game in games]
                while time.perf_counter() < end:
                    samples.append(await asyncio.to_thread(_megabytes, server))
                    await asyncio.sleep(_SAMPLE_SECONDS)
                for task in tasks:
                    task.cancel()
            solved = len(list(cache.glob("*.odds")))

    print(f"{title}, a full hall for {seconds} s:")
    figures = {}
    for name, what in (
        ("hard", f"A reply of the hard bot, in {HARD_GAMES} games"),
        ("easy", "A reply of an easy bot, over its pause"),
        ("stroke", f"From stroke to frames, at {TOWERS} towers"),
    ):
        ms = sorted(1000 * wait for wait in waits[name])
        p95 = figures[f"{name}_p95_ms"] = round(ms[math.ceil(0.95 * len(ms)) - 1])
        print(
            f"  {what}: p95 {p95} ms, {_verdict(p95, TARGET_MS[name])}. "
            f"Median {median(ms):.0f}, longest {ms[-1]:.0f}, of {len(ms)}"
        )
    rss, pss = (round(max(sizes)) for sizes in zip(*samples, strict=True))
    print(
        f"  The process tree at its peak: RSS {rss} MB, {_verdict(rss, TARGET_MB)}. PSS {pss} MB. "
        f"{solved} of {len(SIX_RULES)} tablebases were solved meanwhile",
        flush=True,
    )
    return figures | {"rss_mb": rss, "pss_mb": pss}


def _verdict(figure: int, target: int) -> str:
    return f"target {target}: {'met' if figure <= target else 'MISSED'}"


async def run(seconds: int, other_program: Path | None) -> None:
    figures = {"hall": await _measure("This checkout", PLANSZA, seconds)}
    if other_program:
        figures["other_hall"] = await _measure("The other", other_program, seconds)
    print(json.dumps(figures), flush=True)
