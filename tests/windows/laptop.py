"""A teacher's laptop, with the zip from `make windows` on it."""

import shutil
import subprocess
import zipfile
from contextlib import suppress
from typing import NamedTuple

import psutil

from tests.windows.desktop import TK, until
from tests.windows.wine import DRIVE, USER, windows_path
from tools.windows.paths import ZIP

HOME = DRIVE / "users" / USER
DATA = HOME / "AppData/Local/plansza"
SYNCED = HOME / "OneDrive - Szkoła"
OPENED = DRIVE / "opened.txt"
"""Written by `inside/browser.py`."""


class Running(NamedTuple):
    process: subprocess.Popen
    """The shell that waits for it, and ends with its status."""
    local_address: str
    key: str

    @property
    def port(self):
        return int(self.local_address.rpartition(":")[2])


class Laptop:
    def __init__(self, wine, desktop):
        self.wine = wine
        self.desktop = desktop
        self._started = []
        self._clear()
        OPENED.touch()
        self.folder = self.unpack("Pulpit/Plansza-windows")

    def unpack(self, name, members=None):
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(SYNCED / name, members)
        return SYNCED / name

    def double_click(self, folder=None, *dropped, stderr=subprocess.DEVNULL, **variables):
        """Through the shell, so it has no standard streams, and on a free port of loopback."""
        self._started.append(
            self.wine.start(
                *("start", "/wait"),
                *(windows_path((folder or self.folder) / "Plansza.exe"), *dropped),
                variables={"PLANSZA_HOST": "127.0.0.1", "PORT": "0"} | variables,
                cwd=DRIVE / "windows",
                stderr=stderr,
            )
        )
        return self._started[-1]

    async def start(self, *arguments, **options):
        """Returns once the browser has been given the console's link."""
        before = len(self.opened())
        process = self.double_click(*arguments, **options)
        (link,) = await until(lambda: self.opened()[before:])
        return Running(process, *link.split("/admin#"))

    def python(self, *arguments):
        """The output of the zip's own Python."""
        program = windows_path(self.folder / "Plansza.exe")
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.wine.start(program, "-X", "utf8", *arguments, **pipes)
        output, errors = process.communicate()
        assert process.returncode == 0, errors.decode()
        return output.decode()

    async def window(self):
        """Plansza's only window, once it shows an address."""
        await until(lambda: any("http" in each.text for each in self.desktop.windows(TK)))
        (window,) = self.desktop.windows(TK)
        return window

    async def close_window(self):
        self.desktop.click_cross(await self.window())
        await self.desktop.answer("Tak")

    def opened(self):
        return OPENED.read_text().split()

    def processes(self):
        return self.wine.processes("Plansza.exe")

    def log(self):
        file = DATA / "Logs/plansza.log"
        return file.read_text("utf-8") if file.exists() else ""

    def switch_off(self):
        for process in self._started:
            process.kill()
            process.wait()
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._clear()

    def _clear(self):
        OPENED.unlink(missing_ok=True)
        for folder in (DATA, SYNCED):
            shutil.rmtree(folder, ignore_errors=True)
