"""A stand-in for a Heroku dyno, after the steps of its Python buildpack and its platform."""

import asyncio
import os
import re
import shutil
import signal
import sys
from contextlib import suppress

import psutil

from harness.process import LOOPBACK, Process, free_port
from tests.install.source import run

SMALL_DYNO = """
import os, pathlib, sys
os.cpu_count = lambda: 8
if "serve" in sys.orig_argv:
    import psutil
    psutil.Process.cpu_affinity = lambda _: list(range(8))
    files = {
        "/proc/self/cgroup": "1:memory:/",
        "/sys/fs/cgroup/memory/memory.limit_in_bytes": str(512 * 2**20),
    }
    read = pathlib.Path.read_text
    pathlib.Path.read_text = lambda path, *a, **k: files.get(str(path)) or read(path, *a, **k)
"""
"""It shows all the cores of the machine that it shares, and its own memory in a cgroup's file.
Making a real cgroup would take root, so the limit is measured and not enforced."""


def build(source, app):
    """The buildpack installs in one folder, through links from `app`, to which it is then moved."""
    shutil.rmtree(source / ".git")
    # The platform would take it for a Node app, and the buildpack wants one package manager.
    others = ("package.json", "Pipfile", "poetry.lock", "uv.lock", "runtime.txt")
    assert [name for name in others if (source / name).exists()] == []
    wanted = (source / ".python-version").read_text().strip()
    assert re.fullmatch(r"3\.\d+", wanted)
    python = sys.executable if sys.version.startswith(f"{wanted}.") else f"python{wanted}"

    for folder in (source / ".heroku", app):
        folder.mkdir()
    (app / ".heroku").symlink_to(source / ".heroku")
    run(python, "-m", "venv", app / ".heroku/python")
    install = ("install", "-r", "requirements.txt", "--no-cache-dir", "--no-input", "--quiet")
    run(app / ".heroku/python/bin/pip", *install, cwd=source)
    (site,) = source.glob(".heroku/python/lib/*/site-packages")
    (site / "sitecustomize.py").write_text(SMALL_DYNO)
    shutil.rmtree(app)
    source.rename(app)


class Dyno(Process):
    """Runs the Procfile's `web` on a fresh copy of the slug, with a new port at each start."""

    READY = b"next start."

    def __init__(self, slug, app, config):
        super().__init__(cwd=app, start_new_session=True)
        self._slug, self._app, self._config = slug, app, config
        self.key = config["PLANSZA_ADMIN_KEY"]

    def command_line(self):
        (web,) = re.findall(r"(?m)^web: *(.+)$", (self._app / "Procfile").read_text())
        return ("bash", "-c", web)

    async def start(self):
        shutil.rmtree(self._app, ignore_errors=True)
        shutil.copytree(self._slug, self._app, symlinks=True)
        self.port = free_port()
        self.local_address = f"http://{LOOPBACK}:{self.port}"
        platform = {"DYNO": "web.1", "PORT": str(self.port), "HOME": str(self._app)}
        buildpack = {
            "PATH": f"{self._app}/.heroku/python/bin:/usr/bin:/bin",
            "PYTHONPATH": str(self._app),
            "PYTHONUNBUFFERED": "true",
            "LANG": "en_US.UTF-8",
            "DYNO_RAM": "512",
        }
        await super().start(env=platform | buildpack | {"PLANSZA_HOST": LOOPBACK} | self._config)

    async def shut_down(self):
        """The platform sends SIGTERM to every process, and waits 30 s."""
        os.killpg(self.process.pid, signal.SIGTERM)
        async with asyncio.timeout(30):
            return await self.process.wait()

    def memory(self):
        """As a control group counts it: a page that its processes share counts once."""
        total = 0
        for process in self._with_children():
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
        return total
