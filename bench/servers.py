"""The servers that the benchmarks start: Plansza on an empty folder, and its peers."""

import contextlib
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.nodejs import NODE
from harness.process import Process
from harness.server import PLANSZA, ServerProcess

CHECKOUT = Path(__file__).parent.parent
PEERS = CHECKOUT / "bench" / "peers"
_NOT_INHERITED = (
    "REDIS_URL",  # the load must go to the benchmark's own servers alone
    "PLANSZA_ADMIN_KEY",  # a server would not print that key
    "PYTHONPATH",  # another checkout's server must run its own code
)


@contextlib.contextmanager
def data_folder() -> Iterator[Path]:
    """A temporary folder beside the code, as /tmp may be in memory, where syncing is free."""
    with tempfile.TemporaryDirectory(prefix=".data-", dir=PEERS.parent) as name:
        yield Path(name)


def _environment() -> dict[str, str]:
    return {name: os.environ[name] for name in os.environ if name not in _NOT_INHERITED}


def server_on(
    folder: Path, *flags: str, program: Path = PLANSZA, **variables: str
) -> ServerProcess:
    environment = _environment() | variables
    return ServerProcess(folder, *flags, program=program, quiet=True, env=environment)


@contextlib.asynccontextmanager
async def fresh_server(*flags: str, program: Path = PLANSZA) -> AsyncIterator[ServerProcess]:
    with data_folder() as folder:
        async with server_on(folder, *flags, program=program) as server:
            yield server


class _OnInterpreter(ServerProcess):
    def __init__(self, folder: Path, python: Path) -> None:
        super().__init__(folder, quiet=True, env=_environment() | {"PYTHONPATH": str(CHECKOUT)})
        self._python = python

    def command_line(self) -> Sequence[object]:
        return (self._python, *super().command_line())


@contextlib.asynccontextmanager
async def fresh_server_on(python: Path) -> AsyncIterator[ServerProcess]:
    """This checkout's server on another interpreter, in which Plansza must be installed."""
    with data_folder() as folder:
        async with _OnInterpreter(folder, python) as server:
            yield server


class PeerProcess(Process):
    """A script in `peers/`. It is given a port and `arguments`, and prints "Port N is open"."""

    READY = b" is open"

    def __init__(self, script: str, *arguments: object) -> None:
        super().__init__(quiet=True, env=os.environ | {"NODE_ENV": "production"})
        self._script = PEERS / script
        self._arguments = arguments

    def command_line(self) -> Sequence[object]:
        interpreter = sys.executable if self._script.suffix == ".py" else NODE
        return (interpreter, self._script, self.port, *self._arguments)

    async def start(self, **options: Any) -> None:
        await super().start(**options)
        self.port = int(re.findall(r"Port (\d+)", self.banner)[-1])


@contextlib.asynccontextmanager
async def storing_peer(script: str) -> AsyncIterator[PeerProcess]:
    """A peer that is given an empty data folder, on the same disk as Plansza's."""
    with data_folder() as folder:
        async with PeerProcess(script, folder) as peer:
            yield peer
