"""Game time: it advances only while the store accepts writes."""

import time
from collections.abc import Callable

HEARTBEAT_MS = 500
LEAD_MS = 2_000
"""How far game time may run ahead of the last time that was stored."""
HOLD_MS = 20_000
"""After a gap, time stands still this long, so that everybody can reconnect."""


class LocalClock:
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
        return max(0, self._runs_from - self._steady_ms())

    def confirm(self, stored: int) -> None:
        """A write that carried the time `stored` has become durable."""
        # The steady clock stops while a laptop sleeps; only the wall clock shows that gap.
        wall = self._wall()
        slept = (wall - self._last_wall) * 1000 > LEAD_MS
        if slept or self._uncapped() > self._limit:
            self._base = self.now()
            self._runs_from = self._steady_ms() + HOLD_MS
        self._last_wall = wall
        self._limit = stored + LEAD_MS

    def stop(self, unstored: int) -> None:
        """A write that carried this time has failed."""
        self._base = unstored
        self._runs_from = self._steady_ms() + HOLD_MS

    def _steady_ms(self) -> int:
        return int(self._steady() * 1000)

    def _uncapped(self) -> int:
        return self._base + max(0, self._steady_ms() - self._runs_from)


class RedisClock:
    """Game time as Redis last told it, carried on by this node's steady clock alone."""

    def __init__(self, steady: Callable[[], float] = time.monotonic) -> None:
        self._steady = steady
        self._base = self._limit = self._runs_from = 0
        self._stopped = True

    def now(self) -> int:
        return min(self._base + max(0, self.steady_ms() - self._runs_from), self._limit)

    def hold(self) -> int:
        return HOLD_MS if self._stopped else max(0, self._runs_from - self.steady_ms())

    def confirm(self, stored: int, hold: int, asked_at: int) -> None:
        """It was `stored` at some moment since `asked_at`. Within that, time does not jump."""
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
