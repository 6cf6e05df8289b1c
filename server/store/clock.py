"""Game time: it advances only while the store accepts writes."""

import time
from collections.abc import Callable

HEARTBEAT_MS = 500
LEAD_MS = 2_000
"""How far game time may run ahead of the last time that was stored."""
HOLD_MS = 20_000
"""After a gap, time stands still this long, so that everybody can reconnect."""


class LocalClock:
    """Game time on a node that has its store to itself."""

    def __init__(
        self,
        stored: int | None,
        steady: Callable[[], float] = time.monotonic,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self._steady = steady
        self._wall = wall
        self._base = stored or 0
        self._limit = self._base + LEAD_MS
        self._runs_from = self._steady_ms() + (0 if stored is None else HOLD_MS)
        self._last_wall = wall()

    def now(self) -> int:
        return min(self._uncapped(), self._limit)

    def hold(self) -> int:
        """For how many more milliseconds game time stands still."""
        return max(0, self._runs_from - self._steady_ms())

    def confirm(self, stored: int) -> None:
        """Lets time run on, now that a write that carried the time `stored` is durable."""
        # The steady clock stops while a laptop sleeps; only the wall clock shows that gap.
        wall = self._wall()
        slept = (wall - self._last_wall) * 1000 > LEAD_MS
        if slept or self._uncapped() > self._limit:
            self._base = self.now()
            self._runs_from = self._steady_ms() + HOLD_MS
        self._last_wall = wall
        self._limit = stored + LEAD_MS

    def stop(self, unstored: int) -> None:
        """Stops time at `unstored`, the time that a failed write carried."""
        self._base = unstored
        self._runs_from = self._steady_ms() + HOLD_MS

    def _steady_ms(self) -> int:
        return int(self._steady() * 1000)

    def _uncapped(self) -> int:
        return self._base + max(0, self._steady_ms() - self._runs_from)


class RedisClock:
    """Game time as Redis last reported it, carried forward by this node's steady clock."""

    def __init__(self, steady: Callable[[], float] = time.monotonic) -> None:
        self._steady = steady
        self._base = self._limit = self._runs_from = 0
        self._stopped = True

    def now(self) -> int:
        return min(self._base + max(0, self.steady_ms() - self._runs_from), self._limit)

    def hold(self) -> int:
        return HOLD_MS if self._stopped else max(0, self._runs_from - self.steady_ms())

    def confirm(self, stored: int, hold: int, asked_at: int) -> None:
        """Takes a report: game time was `stored` at some moment since `asked_at`.

        The local time is moved only if it lies outside that span, so it seldom jumps.
        """
        steady = self.steady_ms()
        latest = stored if hold else stored + steady - asked_at
        self._base = min(max(self.now(), stored), latest)
        self._runs_from = steady + hold
        self._limit = stored + LEAD_MS
        self._stopped = False

    def stop(self) -> None:
        self._base = self._limit = self.now()
        self._stopped = True

    def steady_ms(self) -> int:
        return int(self._steady() * 1000)
