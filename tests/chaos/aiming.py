"""Lands a kill inside an operation that takes only a moment."""

import asyncio
import os
import time
from contextlib import suppress
from pathlib import Path


def _files(folder):
    """Each file's name, size and time. Any write, rename or removal changes this."""
    found = set()
    for root, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                status = Path(root, name).stat()
                found.add((root, name, status.st_size, status.st_mtime_ns))
    return found


class Aim:
    """Watches one whole run. Later runs are cut at one of its writes, or at any moment."""

    def __init__(self, random):
        self.measured = False
        self._random = random
        self._writes = self._seconds = 0

    async def wait(self, operation, folder):
        """Returns when it is time to kill, or when the operation's task has ended."""
        writes = seconds = float("inf")
        if self.measured and self._random.random() < 0.7:
            writes = self._random.randint(1, max(1, self._writes))
        elif self.measured:
            seconds = self._random.uniform(0, self._seconds)
        began, seen, last = time.monotonic(), 0, _files(folder)
        while not operation.done() and seen < writes and time.monotonic() - began < seconds:
            await asyncio.sleep(0.0005)
            now = _files(folder)
            seen, last = seen + (now != last), now
        if not self.measured:
            self.measured, self._writes, self._seconds = True, seen, time.monotonic() - began
