"""Finds Chromium. Run as a module, it fetches Playwright's if the machine has none."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The shell comes first: it is the same engine without the windows, and far cheaper to run."""


def installed():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


if __name__ == "__main__" and not installed():
    fetch = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if subprocess.run(fetch).returncode:
        sys.exit("The tests need Chromium. On Debian: sudo apt-get install chromium-headless-shell")
