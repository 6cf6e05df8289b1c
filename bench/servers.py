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

PEERS = Path(__file__).parent / "peers"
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


def server_on(folder: Path, *flags: str, program: Path = PLANSZA) -> ServerProcess:
    environment = {name: os.environ[name] for name in os.environ if name not in _NOT_INHERITED}
    return ServerProcess(folder, *flags, program=program, quiet=True, env=environment)


@contextlib.asynccontextmanager
async def fresh_server(*flags: str, program: Path = PLANSZA) -> AsyncIterator[ServerProcess]:
    with data_folder() as folder:
        async with server_on(folder, *flags, program=program) as server:
            yield server


class PeerProcess(Process):
    """A script in `peers/`. It is given a port, and prints "Port N is open"."""

    READY = b" is open"

    def __init__(self, script: str) -> None:
        super().__init__(quiet=True, env=os.environ | {"NODE_ENV": "production"})
        self._script = PEERS / script

    def command_line(self) -> Sequence[object]:
        return (sys.executable if self._script.suffix == ".py" else NODE, self._script, self.port)

    async def start(self, **options: Any) -> None:
        await super().start(**options)
        self.port = int(re.findall(r"Port (\d+)", self.banner)[-1])
