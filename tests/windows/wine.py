"""A Polish Windows 10, as Wine plays it, on a screen of its own."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from tools.windows import downloads
from tools.windows.launcher import zig
from tools.windows.paths import CACHE

USER = "Łucja Żółć"
LOCALE = "pl_PL.UTF-8"
INSIDE = Path(__file__).parent / "inside"
"""Programs that run inside Wine. Their Python is not the zip's."""
PREFIX = CACHE / "wine"
DRIVE = PREFIX / "drive_c"


def windows_path(path):
    drive, root = ("C:", DRIVE) if path.is_relative_to(DRIVE) else ("Z:", "/")
    return "\\".join((drive, *path.relative_to(root).parts))


class Wine:
    def __init__(self, display):
        self.display = display
        self.python = downloads.python("win-64")
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(PREFIX),
            "DISPLAY": display,
            "USER": USER,
            "LOCPATH": str(PREFIX / "locales"),
            "LC_ALL": LOCALE,
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # Wine 8's own C runtime lacks functions that NumPy calls.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        }

    def start(self, *command, variables=(), **options):
        # Under Wine, Python fails on a standard stream that is a file, as pytest's are.
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        environment = self.environment | dict(variables)
        return subprocess.Popen(["wine", *command], env=environment, **streams | options)

    def run(self, *command):
        assert self.start(*command).wait() == 0, command

    def processes(self, program):
        """Those of this prefix alone."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.name() == program and process.environ().get("WINEPREFIX") == str(PREFIX):
                    found.append(process)
        return found

    def install(self):
        (PREFIX / "locales").mkdir(parents=True)
        (PREFIX / "locales" / LOCALE).symlink_to("/usr/lib/locale/C.utf8")  # Wine reads the name
        self.run("winecfg", "-v", "win10")
        system = DRIVE / "windows/system32"
        shutil.copy(self.python / "ucrtbase.dll", system)
        zig(
            *("cc", "-target", "x86_64-windows-gnu", "-Os", "-shared", "-nostdlib", "-ladvapi32"),
            *("-Wl,--entry=start", INSIDE / "bcryptprimitives.c"),
            *("-o", system / "bcryptprimitives.dll"),
        )

    def configure(self):
        python, browser = map(windows_path, (self.python / "pythonw.exe", INSIDE / "browser.py"))
        for key, name, value in [
            (r"HKCR\http\shell\open\command", "", f'"{python}" -I "{browser}" "%1"'),
            (r"HKCU\Software\Wine\X11 Driver", "Managed", "N"),  # Wine draws the title bars
            (r"HKCU\Software\Wine\Fonts\Replacements", "Segoe UI", "Liberation Sans"),
            (r"HKCU\Software\Wine\Fonts\Replacements", "Georgia", "Liberation Serif"),
        ]:
            self.run("reg", "add", key, *(("/v", name) if name else ("/ve",)), "/d", value, "/f")
        self.start("reg", "delete", r"HKCR\http\shell\open\ddeexec", "/f").wait()
        dpi = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", "144")  # 150%, as on most laptops
        self.run("reg", "add", r"HKCU\Control Panel\Desktop", *dpi, "/f")

    def shut_down(self):
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.environment)


@contextmanager
def running_wine():
    with ExitStack() as stack:
        command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp")
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        wine = Wine(f":{int(screen.stdout.readline())}")
        stack.callback(wine.shut_down)
        # The prefix is kept between runs, until the way of making it changes.
        stamp, recipe = PREFIX / "recipe", Path(__file__).read_text() + str(wine.python)
        if not stamp.exists() or stamp.read_text() != recipe:
            shutil.rmtree(PREFIX, ignore_errors=True)
            wine.install()
            wine.configure()
            wine.shut_down()
            stamp.write_text(recipe)
        yield wine
