"""Running the `plansza` command."""

import asyncio
import re
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
PLANSZA = str(Path(sys.executable).parent / "plansza")


def plansza(*arguments, stdin=b""):
    return subprocess.run([PLANSZA, *map(str, arguments)], input=stdin, capture_output=True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ServerProcess:
    def __init__(self, folder, program=PLANSZA, redis=None):
        self.folder = folder
        self.program = program
        self.redis = redis
        self.port = 0
        self.process = None

    async def start(self, **options):
        """On the port that it had before, if it has run already."""
        self.process = await asyncio.create_subprocess_exec(
            *(self.program, "serve", "--host", "127.0.0.1"),
            *("--port", str(self.port), "--data", str(self.folder)),
            *(("--redis", self.redis) if self.redis else ()),
            stdout=subprocess.PIPE,
            **options,
        )
        self.banner = (await self.process.stdout.readuntil(b"next start.")).decode()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/admin#(\S+)", self.banner)
        self.local_address, self.port, self.key = found[1], int(found[2]), found[3]

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.communicate()
