"""Turns every way of closing the server into a request to stop, so that it stops cleanly."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
]


@contextmanager
def on_closing(stop: Callable[[], object]) -> Iterator[None]:
    """A closing calls `stop`, on any thread. Leave the block only once the server has stopped."""
    stopped = threading.Event()

    def ask(*_: object) -> None:
        with suppress(RuntimeError):  # the loop has closed; a closed terminal signals twice
            stop()

    def ask_and_wait() -> None:
        ask()
        stopped.wait()

    for number in _SIGNALS:
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, ask)  # not add_signal_handler, which Windows lacks
    before_windows_ends(ask_and_wait)
    try:
        yield
    finally:
        stopped.set()


def before_windows_ends(stop_and_wait: Callable[[], None]) -> None:
    if sys.platform == "win32":
        from server.system.windows import before_ending

        before_ending(stop_and_wait)
