"""The repository as others get it, and a check of what they then serve."""

import re
import shutil
import subprocess
from pathlib import Path

import aiohttp

from tests.paths import ROOT


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, **options
    ).stdout


def fresh_repository(folder):
    """The working tree as a clone would have it: no build, no node_modules."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listed.decode().split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ("-c", "user.name=t", "-c", "user.email=t@example.org")
    run("git", *author, "commit", "-qm", "t", cwd=folder)
    return folder


async def assert_serves_the_client(address):
    async with aiohttp.ClientSession(address, raise_for_status=True) as http:
        assets = re.findall(r'"(/assets/[^"]+)"', await (await http.get("/")).text())
        assert {Path(asset).suffix for asset in assets} == {".js", ".css", ".svg"}
        for asset in assets:
            assert await (await http.get(asset)).read()
        assert "preact" in await (await http.get("/assets/third-party-notices.txt")).text()
