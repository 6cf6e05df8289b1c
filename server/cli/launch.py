"""Starting with no arguments, from a terminal or a window: serve, or find the server that does.

server = launch()  # or StartFailure, in Polish and English
open_in_browser(server.console)
if server.ours:
    while not server.wait(1):  # the console can stop it too
        show(server.console.hall_address())
"""

import asyncio
import logging
import threading
import webbrowser
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from filelock import FileLock

from server.cli import earlier
from server.cli.admin_link import admin_link
from server.cli.earlier import Console
from server.cli.serve import serve, started
from server.cli.setup import Setup, from_environment
from server.errors import UserError
from server.node import Node
from server.system import loop, network
from server.system.stopping import before_windows_ends
from server.web.identity import printable

log = logging.getLogger(__name__)


class StartFailure(UserError):
    """A UserError that is sure to have both languages."""

    polish: str

    def __init__(self, polish: str, english: str) -> None:
        super().__init__(english, polish)
        self.english = english


class Server(NamedTuple):
    console: Console
    lost_port: int | None = None
    """The port that it had before, if another program has taken that."""
    thread: threading.Thread | None = None
    ask_to_stop: Callable[[], None] = lambda: None
    """Returns at once."""

    @property
    def ours(self) -> bool:
        """False if it was running already. It is then left alone, and there is nothing to stop."""
        return self.thread is not None

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has stopped, with its data closed and its workers ended."""
        if self.thread:
            self.thread.join(seconds)
        return not (self.thread and self.thread.is_alive())

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait()


def launch() -> Server:
    """Returns once the server answers. It runs in a thread, which leaves this one to a window.

    The log goes to `sys.stderr`, so a program that has none must set one first.
    """
    try:
        with _turn_to_start(setup := from_environment()):
            if console := _running_console(setup):
                return Server(console)
            setup, lost_port = _with_port(setup)
            return _start_thread(setup)._replace(lost_port=lost_port)
    except StartFailure:
        raise
    except UserError as error:
        polish = error.polish or f"Nie udało się uruchomić Planszy: {error}"
        raise StartFailure(polish, str(error)) from error


def launch_in_terminal() -> None:
    """`plansza`: the same on the main thread, where signals stop it."""
    with ExitStack() as turn:
        turn.enter_context(_turn_to_start(setup := from_environment()))
        if console := _running_console(setup):
            turn.close()
            link = admin_link(console.local_address, printable(console.key))
            print(f"Plansza is already running. Its console: {link}", flush=True)
            webbrowser.open(console.link)
            return
        setup, lost_port = _with_port(setup)
        if lost_port:
            print(f"Another program has port {lost_port}. Print again any cards that carry it.")

        def on_start(node: Node) -> None:
            turn.close()
            open_in_browser(Console(node.local_address, node.key))

        loop.run(serve(setup, on_start))


def open_in_browser(console: Console) -> threading.Thread:
    """In a thread, as some browsers return only when closed. Join it before an early exit."""
    thread = threading.Thread(target=webbrowser.open, args=[console.link], daemon=True)
    thread.start()
    return thread


@contextmanager
def _turn_to_start(setup: Setup) -> Iterator[None]:
    """Makes the second of two quick starts wait, so that it finds the first one's server."""
    if setup.redis:
        yield
        return
    lock = FileLock(setup.folder / "starting.lock", thread_local=False)
    try:
        setup.folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=2 * earlier.PATIENCE_SECONDS)
    except TimeoutError:
        raise _unanswering(setup) from None
    except OSError as error:
        raise StartFailure(
            f"Nie można zapisywać w folderze danych {setup.folder} ({error.strerror}).",
            f"cannot write to the data folder {setup.folder} ({error.strerror})",
        ) from error
    try:
        yield
    finally:
        lock.release()


def _running_console(setup: Setup) -> Console | None:
    try:
        return earlier.running_console(setup)
    except TimeoutError:
        raise _unanswering(setup) from None


def _unanswering(setup: Setup) -> StartFailure:
    return StartFailure(
        "Plansza jest już uruchomiona, ale nie odpowiada. Zamknij ją albo uruchom komputer "
        "ponownie.",
        f"another Plansza server is using the data folder {setup.folder}, and does not answer "
        "to its key; stop it, or restart the computer",
    )


def _with_port(setup: Setup) -> tuple[Setup, int | None]:
    """The setup with its port settled, and the port that it had to give up, if any."""
    if setup.port is None:
        wanted = earlier.last_port(setup)
        port = earlier.free_port(setup.host, wanted)
        return setup._replace(port=port), None if port == wanted else wanted
    if setup.port and network.is_taken(setup.host, setup.port):
        raise StartFailure(
            f"Port {setup.port} jest zajęty. Zmień albo usuń zmienną środowiskową PORT.",
            f"port {setup.port} is already in use; change the variable PORT, or unset it",
        )
    return setup, None


def _start_thread(setup: Setup) -> Server:
    start: Future[Server] = Future()

    async def serve_until_stopped() -> None:
        stop, running_loop = asyncio.Event(), asyncio.get_running_loop()

        def ask_to_stop() -> None:
            with suppress(RuntimeError):  # it has stopped already
                running_loop.call_soon_threadsafe(stop.set)

        async with started(setup, stop) as node:
            console = Console(node.local_address, node.key)
            start.set_result(Server(console, thread=thread, ask_to_stop=ask_to_stop))
            await stop.wait()

    def run() -> None:
        try:
            loop.run(serve_until_stopped())
        except Exception as error:
            if start.done():
                log.exception("the server failed")
            else:
                start.set_exception(error)

    thread = threading.Thread(target=run, name="server", daemon=True)  # never outlives its window
    thread.start()
    before_windows_ends(start.result().stop)
    return start.result()
