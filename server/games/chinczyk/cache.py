"""The tablebases as a server uses them: what is missing is solved in the background."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from engine.chinczyk.positions import SixRule, Tablebase
from server.games.chinczyk.tablebase import MappedTablebase, UnusableFile, cache_path, open_checked

T = TypeVar("T")

log = logging.getLogger(__name__)


def with_tablebase(six: SixRule, use: Callable[[Tablebase], T]) -> T | None:
    """Calls `use` with the tablebase. Returns None at once while there is no sound one."""
    return _loader(cache_path(six), six).with_tablebase(use)


class _Loader:
    """Keeps one tablebase open, and has it solved when its file is missing or damaged."""

    def __init__(self, path: Path, six: SixRule) -> None:
        self._path = path
        self._six = six
        self._tablebase: MappedTablebase | None = None
        self._may_solve = True

    def with_tablebase(self, use: Callable[[Tablebase], T]) -> T | None:
        try:
            self._tablebase = self._tablebase or MappedTablebase(self._path, self._six)
            return use(self._tablebase)
        except UnusableFile:
            self._tablebase = None
        if self._may_solve:
            self._may_solve = False
            threading.Thread(target=self._solve, name="chinczyk-solver", daemon=True).start()
        return None

    def _solve(self) -> None:
        """Runs the solver. A failure is not retried, but a file that appears later is used."""
        try:
            fault = _solve_in_turn(self._path, self._six)
        except OSError as error:
            fault = str(error)
        if open_checked(self._path, self._six):
            self._may_solve = True
        else:
            log.error(
                "Chińczyk (%s) has no odds, reviews or perfect play: %s could not be made: %s. "
                "Run `plansza chinczyk solve`, or set PLANSZA_CACHE to a writable folder",
                *(self._six, self._path, fault),
            )


_loader = cache(_Loader)


def _solve_in_turn(path: Path, six: SixRule) -> str:
    """To save memory, one solver runs at a time, for all the processes that share the cache."""
    from filelock import FileLock  # seldom needed, so workers start without it

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name("solver.lock")):
        return "" if open_checked(path, six) else _run_solver(path, six)


def _run_solver(path: Path, six: SixRule) -> str:
    """Runs the solver's process. Returns its last line of errors, to log if it has failed."""
    with subprocess.Popen(
        (sys.executable, "-P", "-m", "server.games.chinczyk.build", str(path), six),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    ) as solver:
        assert solver.stderr
        said = solver.stderr.read().decode(errors="replace").strip()
        return said.rpartition("\n")[2] or f"the solver ended with status {solver.wait()}"
