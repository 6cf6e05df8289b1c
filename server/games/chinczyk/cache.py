"""The tables as a server uses them: what is missing is solved in the background."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from engine.chinczyk.positions import Six, Table
from server.games.chinczyk.table import MappedTable, Unusable, cache_path, open_whole

T = TypeVar("T")

log = logging.getLogger(__name__)


def with_table(six: Six, use: Callable[[Table], T]) -> T | None:
    """None while there is no sound table. It never waits for one."""
    return _keeper(cache_path(six), six).with_table(use)


class _Keeper:
    def __init__(self, path: Path, six: Six) -> None:
        self._path = path
        self._six = six
        self._table: MappedTable | None = None
        self._may_solve = True

    def with_table(self, use: Callable[[Table], T]) -> T | None:
        try:
            self._table = self._table or MappedTable(self._path, self._six)
            return use(self._table)
        except Unusable:
            self._table = None
        if self._may_solve:
            self._may_solve = False
            threading.Thread(target=self._solve, name="chinczyk-solver", daemon=True).start()
        return None

    def _solve(self) -> None:
        """After a failure it is not tried again, but a table that appears is still used."""
        try:
            fault = _run_solver(self._path, self._six)
        except OSError as error:
            fault = str(error)
        if open_whole(self._path, self._six):
            self._may_solve = True
        else:
            log.error(
                "Chińczyk (%s) has no odds, reviews or perfect play: %s could not be made: %s. "
                "Run `plansza chinczyk solve`, or set PLANSZA_CACHE to a writable folder",
                *(self._six, self._path, fault),
            )


_keeper = cache(_Keeper)


def _run_solver(path: Path, six: Six) -> str:
    """Its last words, for the case that it left no table."""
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
