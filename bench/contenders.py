"""The servers that are compared, and how each is started."""

import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench import tables
from bench.servers import Server, running

PEERS = Path(__file__).parent / "peers"
NODE = shutil.which("node") or "node"
KEY = "the benchmark's own key"


class Contender(NamedTuple):
    name: str
    start: Callable[[], AbstractAsyncContextManager[Server]]
    table: type[tables.Table]


def data_folder() -> tempfile.TemporaryDirectory[str]:
    """Beside the code: the system's own may be in memory, where syncing costs nothing."""
    return tempfile.TemporaryDirectory(prefix=".data-", dir=PEERS.parent)


def serve(folder: str, *flags: str) -> AbstractAsyncContextManager[Server]:
    program = str(Path(sys.executable).parent / "plansza")
    return running(program, "serve", "--host", "127.0.0.1", "--data", folder, *flags, "--port")


@asynccontextmanager
async def plansza(*flags: str) -> AsyncIterator[Server]:
    with data_folder() as folder:
        async with serve(folder, *flags) as server:
            yield server


CONTENDERS = (
    Contender("Plansza", plansza, tables.Plansza),
    Contender("Colyseus", partial(running, NODE, str(PEERS / "colyseus.mjs")), tables.Colyseus),
    Contender(
        "boardgame.io", partial(running, NODE, str(PEERS / "boardgameio.mjs")), tables.BoardgameIo
    ),
    Contender(
        "Bare relay", partial(running, sys.executable, str(PEERS / "relay.py")), tables.Relay
    ),
)
