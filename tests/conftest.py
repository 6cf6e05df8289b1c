import os
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

import pytest

from engine.chinczyk.positions import SIX_RULES
from harness.server import ServerProcess, plansza
from plansza import Client
from server.games.chinczyk.tablebase import MappedTablebase, cache_path, open_checked
from server.node import running
from tests.paths import ROOT

collect_ignore = ["other_browsers", "windows"]  # their own make targets name them
WITHOUT_SERVERS = [ROOT / "tests" / name for name in ("engine", "server/files", "client")]


def pytest_configure(config):
    """One cache for the run, which pytest-xdist's workers and every subprocess inherit."""
    # Many container images set this, and then each server and worker compiles the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if not os.environ.get("PLANSZA_CACHE"):
        folder = tempfile.TemporaryDirectory(prefix="plansza-cache-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ["PLANSZA_CACHE"] = folder.name


@pytest.fixture(scope="session")
def tablebases():
    """Chińczyk's chances, by rule of the six. The cache's lock lets only one worker solve each."""
    if not all(open_checked(cache_path(six), six) for six in SIX_RULES):
        solved = plansza("chinczyk", "solve")
        assert solved.returncode == 0, solved.stderr.decode()
    return {six: MappedTablebase(cache_path(six), six) for six in SIX_RULES}


@pytest.fixture(autouse=True)
def solved_beforehand(request):
    """Solves Chińczyk first, so that no test's server starts a solver of its own."""
    if not any(map(request.path.is_relative_to, WITHOUT_SERVERS)):
        request.getfixturevalue("tablebases")


@pytest.fixture
async def node(tmp_path):
    """A real server on loopback, inside the test's own process. Its draws are the same every time,
    so no test passes by luck. Dice also depend on what the players' pages add."""
    randoms = defaultdict(lambda: Random(len(randoms)))

    def fresh_seed(stream):
        return randoms[stream].randbytes(32).hex()

    async with running("127.0.0.1", 0, tmp_path / "data", fresh_seed=fresh_seed) as node:
        yield node


@pytest.fixture
async def process(tmp_path):
    """The real `plansza serve`, for tests that kill it."""
    async with ServerProcess(tmp_path / "data") as server:
        yield server


@pytest.fixture
async def connect():
    """Opens Python clients to a server, and closes them after the test."""
    async with AsyncExitStack() as stack:

        async def connect(server, organiser=False, token=None):
            key = server.key if organiser else None
            return await stack.enter_async_context(
                Client(server.local_address, token=token, key=key)
            )

        yield connect
