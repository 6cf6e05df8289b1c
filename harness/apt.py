"""`python -m harness.apt PACKAGE…`: installs the missing ones system-wide, through sudo.

It is for programs that look for their parts at fixed paths, such as Xvfb.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence


def install(packages: Sequence[str]) -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"These tests need Debian, for {', '.join(packages)}.")
    if missing := [package for package in packages if not _is_installed(package)]:
        print(f"Installing {', '.join(missing)} with apt-get…", file=sys.stderr)
        apt = (*(["sudo"] if os.geteuid() else []), "apt-get", "-qq")
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)


def _is_installed(package: str) -> bool:
    query = ("dpkg-query", "--show", "--showformat=${db:Status-Status}", package)
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


if __name__ == "__main__":
    install(sys.argv[1:])
