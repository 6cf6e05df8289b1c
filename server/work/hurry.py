"""Tells a search in a worker when to stop."""

from time import perf_counter, process_time

MOST_LOST_SECONDS = 1


class Hurry:
    """True once `seconds` have passed.

    With None, it is true only once the process has waited a second for a core. So a quiet machine
    always finishes a search, however slow it is, and a busy one does not keep others waiting.
    """

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._began, self._cpu_at_first = perf_counter(), process_time()

    def __reduce__(self) -> tuple[type["Hurry"], tuple[float | None]]:
        return Hurry, (self.seconds,)  # its clocks start when the worker gets it

    def __call__(self) -> bool:
        passed = perf_counter() - self._began
        if self.seconds is None:
            return passed - (process_time() - self._cpu_at_first) >= MOST_LOST_SECONDS
        return passed >= self.seconds
