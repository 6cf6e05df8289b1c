"""On a busy node, streams take their turns together.

They then share one commit, and run while the code is warm in the processor's caches. A quiet node
waits for nothing.
"""

import asyncio
from collections.abc import Callable

BATCH_SECONDS = 0.012
BUSY_STREAMS = 4
"""So many streams at work, or in the last turn, make a node busy."""


class TurnBatcher:
    def __init__(self) -> None:
        self.active = 0
        self._last_turn = 0
        self._waiting: list[Callable[[], None]] = []

    def schedule(self, start: Callable[[], None]) -> None:
        if not self._waiting:
            if max(self.active, self._last_turn) < BUSY_STREAMS:
                start()
                return
            asyncio.get_running_loop().call_later(BATCH_SECONDS, self.start_all)
        self._waiting.append(start)

    def start_all(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._last_turn = len(waiting)
        for start in waiting:
            start()
