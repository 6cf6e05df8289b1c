"""Builds a tablebase's file in the cache. Import it only for that: it loads NumPy."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from engine.chinczyk.positions import SIX_RULES, SixRule
from engine.chinczyk.solver import solve
from server.games.chinczyk.tablebase import encode, open_checked

NICENESS = 10
"""The solver's priority, as for a bot's worker. Any lower takes minutes on a busy machine."""


def build(path: Path, six: SixRule, report: Callable[[float], None] = lambda _: None) -> None:
    """Solves and writes the file, under a lock, unless a sound one exists. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if open_checked(path, six):
            return
        path.unlink(missing_ok=True)
        # A fixed name, so that the next solver overwrites what a killed one has left.
        unfinished = path.with_suffix(".part")
        try:
            with unfinished.open("wb") as file:
                chances = solve(six, report).astype("<f4", copy=False)
                file.writelines(encode(six, (row.tobytes() for row in chances)))
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # the pipe closes however the parent ends
    os._exit(1)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(max(0, NICENESS - os.nice(0)))
    build(Path(sys.argv[1]), next(six for six in SIX_RULES if six == sys.argv[2]))
