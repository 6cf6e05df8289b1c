"""Installs WebKitGTK, Firefox and what drives them.

The packages go into the system, as WebKit and Xvfb look for their helpers at fixed paths. Debian
has no geckodriver, so that comes from conda-forge, into `.venv`.
"""

import asyncio
import sys
from pathlib import Path

import rattler

from harness import apt

PACKAGES = (
    *("webkit2gtk-driver", "firefox-esr", "xvfb", "xdotool", "dbus-daemon", "poppler-utils"),
    *("libgl1-mesa-dri", "libegl1", "libgles2", "fonts-dejavu-core", "fonts-liberation"),
)
GECKODRIVER = Path(sys.prefix) / "geckodriver/bin/geckodriver"


async def fetch_geckodriver():
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], ["geckodriver ==0.37.1"], virtual_packages=system
    )
    await rattler.install(records, GECKODRIVER.parents[1], show_progress=False)


def main():
    apt.install(PACKAGES)
    if not GECKODRIVER.exists():
        print("Fetching geckodriver…", file=sys.stderr)
        asyncio.run(fetch_geckodriver())


if __name__ == "__main__":
    main()
