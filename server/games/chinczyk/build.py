"""Solving a reading into the cache. Import it only for that: it loads NumPy."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from engine.chinczyk.positions import READINGS, Six
from engine.chinczyk.solver import solve
from server.games.chinczyk.table import encode, open_whole

NICENESS = 10
"""Like a bot's worker. At the lowest priority, a busy machine would take minutes to get to it."""


def build(path: Path, six: Six, report: Callable[[float], None] = lambda _: None) -> None:
    """Whoever comes second waits for the first, and finds the work done. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if open_whole(path, six):
            return
        path.unlink(missing_ok=True)
        # One name, so that a killed solver's leavings are overwritten by the next.
        unfinished = path.with_suffix(".part")
        try:
            with unfinished.open("wb") as file:
                chances = solve(six, report).astype("<f4")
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
    build(Path(sys.argv[1]), next(six for six in READINGS if six == sys.argv[2]))
