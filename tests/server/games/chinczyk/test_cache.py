"""The cache of chances: missing, damaged, wanted by many, or impossible to write."""

import contextlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock, Timeout

from engine.chinczyk.game import CHINCZYK, MovePawn, PawnMoved, Rolled, Rules, State
from engine.chinczyk.positions import Position
from harness.server import ServerProcess, plansza
from server.games.chinczyk import build, cache, tablebase
from server.games.chinczyk.tablebase import cache_path, open_checked
from server.games.extras import extras_of
from tests import playing
from tests.server.wire import eventually

SIX = "any-pawn"
"""The quicker one to solve."""
RULES = {"game": "chinczyk", "six": SIX, "turn_seconds": None}
OPENING = Position((0, 0), (0, 0))


@pytest.fixture
def sound(tablebases):
    return cache_path(SIX)


@pytest.fixture
def path(sound, tmp_path, monkeypatch):
    """The tablebase's path in an empty cache of the test's own."""
    monkeypatch.setenv("PLANSZA_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    return cache_path(SIX)


@pytest.fixture
async def server(path, tmp_path):
    async with ServerProcess(tmp_path / "data") as server:
        yield server


async def observed_game(connect, server):
    seats = await playing.friendly(connect, server, RULES)
    return seats, await (await connect(server)).watch(seats[0][1].stream)


async def first_odds(connect, server, stream):
    watch = await (await connect(server)).watch(stream)
    await watch.until(lambda _: watch.odds is not None)
    return watch.odds


def solvers(path):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if bytes(path) in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found


def test_both_tablebases_fit_in_25_mb(tablebases):
    assert sum(cache_path(six).stat().st_size for six in tablebases) < 25_000_000


def test_numpy_is_loaded_only_to_solve():
    script = (
        "import sys, server.cli.main, server.games.extras as e;"
        "rules = e.import_module('engine.chinczyk.game').Rules();"
        "print(e.extras_of('chinczyk').review(rules, []).start, 'numpy' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert result.stdout.strip() == b"(51.5, 48.5) False"


def test_any_damage_is_noticed(sound, path, monkeypatch):
    whole, random = sound.read_bytes(), Random(1)
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        for at in (0, len(whole) - 1, *random.sample(range(len(whole)), 5))
    ]
    for damaged in (
        b"",
        whole[:-1],
        whole + b"\0",
        whole[:100] + bytes(len(whole) - 100),
        *flipped,
    ):
        path.write_bytes(damaged)
        assert open_checked(path, SIX) is None
    path.write_bytes(whole)
    assert open_checked(path, SIX)
    monkeypatch.setattr(tablebase, "VERSION", tablebase.VERSION + 1)
    assert open_checked(path, SIX) is None


def test_the_odds_command_rebuilds_a_damaged_cache_and_keeps_its_output_clean(
    sound, path, tablebases
):
    path.write_bytes(sound.read_bytes()[:-8] + bytes(8))
    result = plansza("chinczyk", "odds", "--six", SIX, stdin=b"0 0 0 0 0\n")
    assert float(result.stdout) == round(tablebases[SIX](OPENING), 6)
    assert b"Solving any-pawn: 100%" in result.stderr
    assert open_checked(path, SIX)


def test_many_who_want_a_tablebase_solve_it_once(path, monkeypatch):
    solve, calls = build.solve, []
    monkeypatch.setattr(build, "solve", lambda *given: calls.append(given) or solve(*given))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: build.build(path, SIX), range(4)))
    assert len(calls) == 1
    assert open_checked(path, SIX)
    assert not path.with_suffix(".part").exists()


async def test_a_server_plays_on_while_it_rebuilds_a_tablebase_cut_short_under_it(
    sound, path, server, connect
):
    shutil.copy(sound, path)
    seats, watch = await observed_game(connect, server)
    await watch.until(lambda _: watch.odds is not None)
    with FileLock(path.with_suffix(".lock")):  # holds the solver back
        os.truncate(path, 0)
        watch.odds = None
        for _ in range(5):
            await playing.move(seats)
        await watch.reach(seats[0][1].seq)
        assert watch.odds is None
    await eventually(lambda: open_checked(path, SIX), every=0.05)
    assert 0 < await first_odds(connect, server, watch.stream) < 1


async def test_a_worker_that_lacks_the_tablebase_says_not_yet_and_has_it_solved(path, node):
    call = (extras_of("chinczyk").review, Rules(SIX), [])
    assert await node.hub.workers.slow.run(*call) is None
    await eventually(path.exists)
    assert len((await node.hub.workers.slow.run(*call)).chances) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_the_solver_gives_way_to_the_server_and_dies_with_it(path, server, connect):
    with FileLock(path.with_suffix(".lock")):
        await observed_game(connect, server)
        (solver,) = await eventually(lambda: solvers(path), every=0.05)
        await eventually(lambda: os.getpriority(os.PRIO_PROCESS, solver) >= 10)
        await server.kill()
        await eventually(lambda: not solvers(path), every=0.05)
    assert not path.exists()


def test_solvers_take_turns_and_none_starts_for_a_tablebase_made_meanwhile(
    sound, path, monkeypatch
):
    runs = []

    def solver(path, six):
        with pytest.raises(Timeout):  # so the other reading's solver would have to wait
            FileLock(path.with_name("solver.lock"), blocking=False).acquire()
        runs.append(shutil.copy(sound, path))

    monkeypatch.setattr(cache, "_run_solver", solver)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: cache._solve_in_turn(path, SIX), range(3)))
    assert len(runs) == 1


async def test_an_unwritable_cache_is_reported_once_and_a_later_tablebase_is_used(
    sound, path, node, connect, caplog, monkeypatch
):
    path.parent.rmdir()
    path.parent.touch()  # permissions would not stop root
    run, runs = cache._solve_in_turn, []
    monkeypatch.setattr(cache, "_solve_in_turn", lambda *given: runs.append(given) or run(*given))
    seats, watch = await observed_game(connect, node)
    await eventually(lambda: "PLANSZA_CACHE" in caplog.text)
    for _ in range(10):
        await playing.move(seats)
    assert (len(runs), caplog.text.count("PLANSZA_CACHE"), watch.odds) == (1, 1, None)
    assert "File exists" in caplog.text

    extras, rules = extras_of("chinczyk"), Rules(SIX)
    assert extras.review(rules, []) is None
    plays = [Rolled(1, True, False), PawnMoved(0, 0, 1, None, False), Rolled(2, False, False)]
    plays += [Rolled(3, True, False), PawnMoved(0, 1, 4, None, False), Rolled(2, False, False)]
    view = CHINCZYK.view(State(rules, ((4, 0), (0, 0)), die=1))
    chosen = extras.bots["perfect"](rules, view, [*plays, Rolled(1, True, False)], Random(0))
    assert chosen == MovePawn(1)

    path.parent.unlink()
    path.parent.mkdir()
    shutil.copy(sound, path)
    assert 0 < await first_odds(connect, node, watch.stream) < 1


def test_without_a_cache_solve_fails_and_odds_answers_from_memory(path, tablebases):
    path.parent.rmdir()
    path.parent.touch()
    solved = plansza("chinczyk", "solve")
    assert (solved.stdout, solved.returncode) == (b"", 1)
    assert b"cannot write to the cache folder" in solved.stderr
    result = plansza("chinczyk", "odds", "--six", SIX, stdin=b"0 0 0 0 0\n")
    assert (float(result.stdout), result.returncode) == (round(tablebases[SIX](OPENING), 6), 0)
    assert result.stderr.count(b"cannot write to the cache folder") == 1
