"""A server whose disk can be filled, without filling anybody else's."""

import resource
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.server import ServerProcess


def _on_own_disk(folder):
    """The start of a command line that runs a program with 32 MB of memory mounted on `folder`."""
    mount = 'mount -t tmpfs -o size=32m none "$0" && exec "$@"'
    return ("unshare", "--map-root-user", "--mount", "sh", "-c", mount, folder)


class SmallDisk(ServerProcess):
    """A 32 MB file system of its own. Where Linux allows none, a limit on its files' size."""

    def __init__(self, folder, **options):
        super().__init__(folder / "disk", **options)
        self.folder.mkdir(parents=True)
        probe = (*_on_own_disk(self.folder), "true")
        self.has_own_disk = (
            shutil.which("unshare") and not subprocess.run(probe, capture_output=True).returncode
        )

    def command_line(self):
        prefix = _on_own_disk(self.folder) if self.has_own_disk else ()
        return (*prefix, *super().command_line())

    @contextmanager
    def full(self):
        pid = self.process.pid
        if self.has_own_disk:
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
