"""The one-line installs of docs/host/commands.md, with nothing borrowed from the checkout."""

import asyncio
import json
import shutil
import sys

import pytest

from server.cli.earlier import Console
from tests.install.source import assert_serves_the_client, run
from tests.server.wire import fetch

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]


def environment_with(folder, *packages):
    run(sys.executable, "-m", "venv", folder)
    if packages:
        run(folder / "bin/pip", "--quiet", "install", *packages)
    return folder / "bin"


def by_uv(url, home, monkeypatch):
    for name in ("UV_TOOL_DIR", "UV_CACHE_DIR"):
        monkeypatch.setenv(name, str(home / name))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(home / "bin"))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    run(environment_with(home / "uv", "uv==0.14.0") / "uv", "tool", "install", url, cwd=home)


def by_pipx(url, home, monkeypatch):
    for name in ("PIPX_HOME", "PIPX_MAN_DIR"):
        monkeypatch.setenv(name, str(home / name))
    monkeypatch.setenv("PIPX_BIN_DIR", str(home / "bin"))
    run(environment_with(home / "pipx", "pipx==1.21.8") / "pipx", "install", url, cwd=home)


def by_wheel(url, home, monkeypatch):
    pip = (environment_with(home) / "pip", "--quiet")
    run(*pip, "wheel", "--no-deps", url, cwd=home)
    run(*pip, "install", *home.glob("plansza-*.whl"))


@pytest.mark.parametrize("install", [by_uv, by_pipx, by_wheel])
async def test_it_plays_cups_opens_its_console_and_stops(install, source, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    install(f"git+{source.as_uri()}", home, monkeypatch)
    shutil.rmtree(source)
    plansza = home / "bin/plansza"

    for game in ("checkers", "chinczyk", "jenga"):
        cup = run(plansza, "demo", "--game", game, "--players", 4, "--seed", 1, "--json", cwd=home)
        assert json.loads(cup)["podium"]

    variables = {"PLANSZA_HOST": "127.0.0.1", "PORT": "0", "PLANSZA_DATA": str(home / "data")}
    for name, value in (variables | {"BROWSER": "echo opened %s"}).items():
        monkeypatch.setenv(name, value)
    process = await asyncio.create_subprocess_exec(
        plansza, cwd=home, stdout=asyncio.subprocess.PIPE
    )
    try:
        await process.stdout.readuntil(b"opened ")
        console = Console(*(await process.stdout.readline()).decode().strip().split("/admin#"))
        await assert_serves_the_client(console.local_address)
        await fetch(console, "/api/server/stop", b"", console.key)
        assert await process.wait() == 0
    finally:
        if process.returncode is None:
            process.kill()
