"""A server whose disk can be filled, without filling anybody else's."""

import resource
import shlex
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.process import PLANSZA, ServerProcess


def _own_disk(folder, command):
    mount = f"mount -t tmpfs -o size=32m none {shlex.quote(str(folder))}"
    return f"exec unshare -rm sh -c {shlex.quote(f'{mount} && exec {command}')} sh"


class SmallDisk(ServerProcess):
    """A 32 MB file system of its own. Where Linux allows none, a limit on its files' size."""

    def __init__(self, folder):
        super().__init__(folder / "disk")
        self.folder.mkdir(parents=True)
        probe = ["sh", "-c", _own_disk(self.folder, "true")]
        self.real = (
            shutil.which("unshare") and not subprocess.run(probe, capture_output=True).returncode
        )
        if self.real:
            self.program = folder / "plansza"
            serve = _own_disk(self.folder, f'{shlex.quote(PLANSZA)} "$@"')
            self.program.write_text(f'#!/bin/sh\n{serve} "$@"\n')
            self.program.chmod(0o700)

    @contextmanager
    def full(self):
        pid = self.process.pid
        if self.real:
            ballast = Path(f"/proc/{pid}/root{self.folder}/ballast")
            with suppress(OSError):
                ballast.write_bytes(bytes(32 * 2**20))
            yield
            ballast.unlink()
        else:
            _, hard = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            before = resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, hard))
            yield
            resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
