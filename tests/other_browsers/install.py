"""Installs WebKitGTK, Firefox and what drives them.

The packages go into the system, as WebKit and Xvfb look for their helpers at fixed paths. Debian
has no geckodriver, so that comes from conda-forge, into `.venv`.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rattler

PACKAGES = (
    *("webkit2gtk-driver", "firefox-esr", "xvfb", "xdotool", "dbus-daemon", "poppler-utils"),
    *("libgl1-mesa-dri", "libegl1", "libgles2", "fonts-dejavu-core", "fonts-liberation"),
)
GECKODRIVER = Path(sys.prefix) / "geckodriver/bin/geckodriver"


def is_installed(package):
    query = ("dpkg-query", "--show", "--showformat=${db:Status-Status}", package)
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


async def fetch_geckodriver():
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], ["geckodriver ==0.37.1"], virtual_packages=system
    )
    await rattler.install(records, GECKODRIVER.parents[1], show_progress=False)


def main():
    if not shutil.which("apt-get"):
        sys.exit("These tests need Debian, for its WebKitGTK and Firefox.")
    if missing := [package for package in PACKAGES if not is_installed(package)]:
        print(f"Installing {', '.join(missing)} with apt-get…", file=sys.stderr)
        apt = (*(["sudo"] if os.geteuid() else []), "apt-get", "-qq")
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)
    if not GECKODRIVER.exists():
        print("Fetching geckodriver…", file=sys.stderr)
        asyncio.run(fetch_geckodriver())


if __name__ == "__main__":
    main()
