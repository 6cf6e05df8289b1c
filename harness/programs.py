"""The programs that the tests run beside Plansza, and how each is found.

`python -m harness.programs` checks that all are there. Where Debian's Chromium is not to be had, it
downloads Playwright's.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent


class Program(NamedTuple):
    name: str
    """Of the command, and of its Debian package."""
    variable: str
    """The environment variable that can give its path."""
    other_names: tuple[str, ...] = ()

    def find(self) -> str | None:
        path = os.pathsep.join((str(BIN), *os.get_exec_path(), "/usr/sbin"))
        found = (shutil.which(name, path=path) for name in (self.name, *self.other_names))
        return os.environ.get(self.variable) or next(filter(None, found), None)

    def require(self) -> str:
        if found := self.find():
            return found
        raise FileNotFoundError(f"install {self.name}, or give its path in {self.variable}")


REDIS = Program("redis-server", "REDIS_SERVER")
NGINX = Program("nginx", "NGINX_PROGRAM")  # nginx reads NGINX itself
# The shell comes first: it is the same engine without the windows, and far cheaper to run.
CHROMIUM = Program(
    "chromium-headless-shell", "CHROMIUM", ("chromium", "chromium-browser", "google-chrome")
)
"""When `find` gives None, Playwright launches the one that it downloaded."""


def main() -> None:
    if missing := [program.name for program in (REDIS, NGINX) if not program.find()]:
        sys.exit(f"Install {' and '.join(missing)}; on a Mac: brew install redis nginx")
    download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if not CHROMIUM.find() and subprocess.run(download).returncode:
        sys.exit(f"Install Chromium, or give its path in {CHROMIUM.variable}")


if __name__ == "__main__":
    main()
