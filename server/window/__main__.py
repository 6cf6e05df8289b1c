"""What `Plansza.exe` runs. It has no terminal: the log goes to a file, and a fault to a box."""

import ctypes
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import platformdirs

from server.window import texts

MOST_LOG_BYTES = 5 * 2**20
"""A longer log is set aside at the next start, in place of the one before."""
_MB_ICONERROR = 0x10


def main() -> int:
    log = platformdirs.user_log_path("plansza", False) / "plansza.log"
    _send_output_to(log)
    try:
        from server.window.control import Control  # here, as an antivirus may have taken a DLL

        return Control().run()
    except Exception:
        traceback.print_exc()
        if sys.platform == "win32":  # not by Tk, which may be what failed
            message = "\n\n".join((*texts.UNEXPECTED, str(log)))
            ctypes.windll.user32.MessageBoxW(None, message, "Plansza", _MB_ICONERROR)
        return 1


def _send_output_to(log: Path) -> None:
    with suppress(OSError):  # there is none yet, or a running Plansza holds it
        if log.stat().st_size > MOST_LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        sys.stdout = sys.stderr = log.open("a", buffering=1, encoding="utf-8")
    except OSError:  # a full disk must not stop the start
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115


if __name__ == "__main__":
    os._exit(main())  # a plain exit would wait for a server that is slow to stop
