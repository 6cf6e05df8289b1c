"""What the build fetches: Python from conda-forge, and the dependencies' wheels for Windows."""

import asyncio
import subprocess
import sys
from pathlib import Path

import rattler

from tools.windows.paths import CACHE, ROOT

PYTHON = "3.11.16"
"""Newer ones crash Debian 12's Wine, so they could not be tested. `launcher.c` names its DLL."""


def python(platform: str) -> Path:
    """The folder of a Python for conda's `platform`, such as win-64."""
    prefix = CACHE / f"python-{PYTHON}-{platform}"
    if not (finished := prefix / "finished").exists():
        asyncio.run(_install(platform, prefix))
        finished.touch()
    return prefix


def own_python() -> Path:
    """The same Python for this machine: bytecode must be compiled by the version that runs it."""
    return python(str(rattler.Platform.current())) / "bin/python"


async def _install(platform: str, prefix: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        [f"python =={PYTHON}"],
        platforms=[platform, "noarch"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        prefix,
        cache_dir=CACHE / "conda",
        platform=rattler.Platform(platform),
        show_progress=False,
    )


def wheels(folder: Path) -> None:
    """With uv, because pip would choose the dependencies that this machine needs."""
    command = (
        *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
        *("--python", own_python(), "--cache-dir", CACHE / "uv", "--target", folder),
        *("--requirements", ROOT / "pyproject.toml"),
    )
    subprocess.run([str(word) for word in command], check=True)
