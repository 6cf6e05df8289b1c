"""On a busy node, makes streams wait a moment and then process their commands together.

They then share one commit, and run while the code is warm in the processor's caches. On a quiet
node they start at once.
"""

import asyncio
from collections.abc import Callable

BATCH_SECONDS = 0.012
BUSY_STREAMS = 4
"""A node is busy when this many streams are active, or were started in the last batch."""


class StreamBatcher:
    def __init__(self) -> None:
        self.active = 0
        """The streams that are processing commands now."""
        self._last_batch = 0
        self._waiting: list[Callable[[], None]] = []

    def schedule(self, start: Callable[[], None]) -> None:
        if not self._waiting:
            if max(self.active, self._last_batch) < BUSY_STREAMS:
                start()
                return
            asyncio.get_running_loop().call_later(BATCH_SECONDS, self.start_all)
        self._waiting.append(start)

    def start_all(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._last_batch = len(waiting)
        for start in waiting:
            start()
