"""Starts the server behind the window, keeps the window true to it, and stops it."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from server.cli.launch import Server, StartFailure, launch, open_in_browser
from server.system import network
from server.window import texts
from server.window.view import View

TICK_MILLISECONDS = 100
ADDRESS_SECONDS = 3
STOP_SECONDS = 4
"""Then the program ends anyway, which loses nothing that was acknowledged."""
_ES_CONTINUOUS, _ES_SYSTEM_REQUIRED, _ES_DISPLAY_REQUIRED = 0x8000_0000, 1, 2


class Control:
    def __init__(self) -> None:
        self._view = View(self._open_console, self._ask_to_stop)
        self._server: Server | None = None
        self._address: str | None = None
        self._deadline: float | None = None
        self._asking = False

    def run(self) -> int:
        """Returns the program's exit status."""
        self._view.show_waiting(texts.STARTING)
        start: Future[Server] = Future()
        threading.Thread(target=_launch_into, args=[start], daemon=True).start()
        self._show_until(start.done)
        if self._deadline:  # it was closed while starting
            return 0
        try:
            server = self._server = start.result()
        except StartFailure as failure:
            self._view.withdraw()
            self._view.warn(f"{failure.polish}\n\nPlansza cannot start: {failure.english}.")
            return 1
        browser = open_in_browser(server.console)
        if server.ours:
            self._serve(server)
        else:
            self._view.withdraw()
            browser.join()
        return 0

    def _serve(self, server: Server) -> None:
        _keep_awake()
        threading.Thread(target=self._follow_address, args=[server], daemon=True).start()
        if server.lost_port:
            warning = texts.say(texts.LOST_PORT).format(port=server.lost_port)
            self._view.after(TICK_MILLISECONDS, self._view.warn, warning)
        self._show_until(lambda: server.wait(0))

    def _show_until(self, done: Callable[[], bool]) -> None:
        """Runs the window until then, or until a stop has had its time."""
        shown = None

        def tick() -> None:
            nonlocal shown
            if done() or (self._deadline and time.monotonic() > self._deadline):
                self._view.quit()
                return
            if (address := self._address) and address != shown and not self._deadline:
                self._view.show_running(shown := address, not network.is_loopback(address))
            self._view.after(TICK_MILLISECONDS, tick)

        self._view.after_idle(tick)
        self._view.mainloop()

    def _follow_address(self, server: Server) -> None:
        """A laptop is often started first, and joins the hall's network later."""
        while True:
            self._address = server.console.hall_address() or self._address
            time.sleep(ADDRESS_SECONDS)

    def _open_console(self) -> None:
        if self._server:
            open_in_browser(self._server.console)

    def _ask_to_stop(self) -> None:
        if self._deadline or self._asking:
            return
        if self._server:
            self._asking = True
            sure, self._asking = self._view.confirms(texts.SURE), False
            if not sure:
                return
            self._server.ask_to_stop()
        self._deadline = time.monotonic() + STOP_SECONDS
        self._view.show_waiting(texts.STOPPING)


def _launch_into(start: Future[Server]) -> None:
    try:
        start.set_result(launch())
    except Exception as error:
        start.set_exception(error)


def _keep_awake() -> None:
    """For as long as this thread lives. Newer laptops go to sleep when their screen turns off."""
    if sys.platform == "win32":
        wanted = _ES_CONTINUOUS | _ES_SYSTEM_REQUIRED | _ES_DISPLAY_REQUIRED
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint32(wanted))
