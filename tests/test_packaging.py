"""The ways to install and start Plansza, each from outside the checkout."""

import asyncio
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from harness.process import free_port
from harness.server import ServerProcess
from tests.install.source import assert_serves_the_client, fresh_repository, run
from tests.paths import ROOT

pytestmark = pytest.mark.timeout(400)


@pytest.mark.thorough
async def test_a_wheel_built_from_a_git_url_serves_the_full_client(tmp_path, monkeypatch):
    source = fresh_repository(tmp_path / "source")
    pip = (sys.executable, "-m", "pip", "--quiet")
    # Installing this checkout has tried the build's isolation, and has filled npm's cache.
    monkeypatch.setenv("NPM_CONFIG_PREFER_OFFLINE", "true")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    build = ("wheel", "--no-deps", "--no-build-isolation", "--check-build-dependencies")
    run(*pip, *build, "--wheel-dir", tmp_path, f"git+{source.as_uri()}")
    (wheel,) = tmp_path.glob("plansza-*.whl")
    shutil.rmtree(source)

    home = tmp_path / "home"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(*pip, "--python", home / "bin" / "python", "install", "--no-deps", "--no-compile", wheel)
    # The dependencies are borrowed. A path entry does not bring the editable install with it.
    (site,) = home.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = (
        "import engine, plansza, server; print(engine.__file__, plansza.__file__, server.__file__)"
    )
    assert run(home / "bin" / "python", "-c", where, cwd=tmp_path).decode().count(str(site)) == 3

    async with ServerProcess(
        tmp_path / "data", program=home / "bin/plansza", cwd=tmp_path
    ) as server:
        await assert_serves_the_client(server.local_address)


async def test_the_procfile_runs_under_honcho(tmp_path):
    port, scripts = free_port(), Path(sys.executable).parent
    environment = os.environ | {
        "PORT": str(port),
        "PLANSZA_HOST": "127.0.0.1",
        "PLANSZA_DATA": str(tmp_path),
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
    }
    honcho = await asyncio.create_subprocess_exec(
        scripts / "honcho", "start", cwd=ROOT, env=environment, stdout=subprocess.PIPE
    )
    try:
        await honcho.stdout.readuntil(b"next start.")
        await assert_serves_the_client(f"http://127.0.0.1:{port}")
    finally:
        honcho.terminate()
        await honcho.communicate()
