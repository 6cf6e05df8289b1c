"""How Windows says that a process is about to end. It ends it as soon as the handler returns."""

import ctypes
import sys
import threading
from collections.abc import Callable
from ctypes import wintypes

assert sys.platform == "win32"

_CLOSE_LOGOFF_AND_SHUTDOWN = (2, 5, 6)
_WM_ENDSESSION = 0x16
_GWLP_WNDPROC = -4

_ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
_WindowProcedure = ctypes.WINFUNCTYPE(
    wintypes.LPARAM, wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
)
_handlers: list[object] = []
"""Keeps them from the garbage collector, which does not know that Windows holds them."""


def before_ending(finish: Callable[[], None]) -> None:
    """Runs `finish` when the console closes, or the user signs out. Windows waits about 5 s."""

    def on_console(event: int) -> bool:
        if event in _CLOSE_LOGOFF_AND_SHUTDOWN:
            finish()
        return event in _CLOSE_LOGOFF_AND_SHUTDOWN

    _handlers.append(handler := _ConsoleHandler(on_console))
    ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, True)
    threading.Thread(target=_hidden_window, args=(finish,), daemon=True).start()


def _hidden_window(finish: Callable[[], None]) -> None:
    """A process that has loaded user32.dll hears of a sign-out only through a window."""
    user32 = ctypes.WinDLL("user32")
    default = _WindowProcedure(("DefWindowProcW", user32))

    def on_message(window: int, message: int, first: int, second: int) -> int:
        if message == _WM_ENDSESSION and first:
            finish()
        return int(default(window, message, first, second))

    procedure, message = _WindowProcedure(on_message), wintypes.MSG()
    user32.CreateWindowExW.restype = wintypes.HWND
    window = user32.CreateWindowExW(0, "STATIC", "Plansza", 0, 0, 0, 0, 0, None, None, None, None)
    user32.SetWindowLongPtrW(wintypes.HWND(window), _GWLP_WNDPROC, procedure)
    while user32.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
        user32.DispatchMessageW(ctypes.byref(message))
