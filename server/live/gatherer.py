"""On a busy node, streams take their turns together.

They then share one commit, and run while the code is warm in the processor's caches. A quiet node
waits for nothing.
"""

import asyncio
from collections.abc import Callable

GATHER_SECONDS = 0.012
CROWD = 4
"""So many streams at work, or in the last turn, make a node busy."""


class Gatherer:
    def __init__(self) -> None:
        self.at_work = 0
        self._last_turn = 0
        self._waiting: list[Callable[[], None]] = []

    def soon(self, start: Callable[[], None]) -> None:
        if not self._waiting:
            if max(self.at_work, self._last_turn) < CROWD:
                start()
                return
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self.start_all)
        self._waiting.append(start)

    def start_all(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._last_turn = len(waiting)
        for start in waiting:
            start()
