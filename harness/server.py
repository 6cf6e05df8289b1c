"""The real `plansza` command: this checkout's, or any other that is installed."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.process import LOOPBACK, Process

PLANSZA = Path(sys.executable).parent / "plansza"


def plansza(*arguments: object, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    """Runs a command to its end."""
    return subprocess.run([PLANSZA, *map(str, arguments)], input=stdin, capture_output=True)


class ServerProcess(Process):
    """`plansza serve` on loopback, with its data in `folder` or at the URL `redis`."""

    READY = b"next start."

    def __init__(
        self,
        folder: Path,
        *flags: str,
        program: Path = PLANSZA,
        redis: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.folder = folder
        self._program = program
        self._flags = (*flags, "--redis", redis) if redis else flags

    def command_line(self) -> Sequence[object]:
        address = ("--host", LOOPBACK, "--port", self.port)
        return (self._program, "serve", *address, "--data", self.folder, *self._flags)

    async def start(self, **options: Any) -> None:
        await super().start(**options)
        link = re.search(r"(http://127\.0\.0\.1:(\d+))/admin#(\S+)", self.banner)
        assert link, self.banner
        self.local_address, self.port, self.key = link[1], int(link[2]), link[3]
