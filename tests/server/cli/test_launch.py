"""`plansza` with no arguments, and the same start for a window."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from harness.server import PLANSZA
from server.cli import earlier
from server.cli.launch import StartFailure, launch
from server.system import logs, network


@pytest.fixture
def taken():
    """A port that another program has."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "Łucja Żółć" / "dane"
    monkeypatch.setenv("PLANSZA_DATA", str(folder))
    monkeypatch.setenv("PLANSZA_HOST", "127.0.0.1")
    monkeypatch.setenv("PORT", "0")
    monkeypatch.delenv("REDIS_URL", raising=False)
    monkeypatch.setattr(logs, "configure", lambda *_, **__: None)  # the log is pytest's
    return folder


def port_of(server):
    return urlsplit(server.console.local_address).port


def test_two_starts_at_once_make_one_server(folder):
    with ThreadPoolExecutor() as pool:
        starts = [pool.submit(launch), pool.submit(launch)]
        found, ours = sorted((start.result() for start in starts), key=lambda each: each.ours)
    try:
        assert (found.ours, ours.ours) == (False, True)
        assert found.console == ours.console
        found.stop()
        assert not ours.wait(0)
        assert ours.console.hall_address() == ours.console.local_address
    finally:
        ours.stop()
    assert ours.wait(0)
    assert ours.console.hall_address() is None


def test_it_gives_up_a_taken_port_and_keeps_the_new_one(folder, taken, monkeypatch):
    monkeypatch.delenv("PORT")
    monkeypatch.setattr(earlier, "USUAL_PORT", usual := taken.getsockname()[1])
    first = launch()
    first.stop()
    assert first.lost_port == usual != port_of(first)
    taken.close()
    second = launch()
    second.stop()
    assert (second.lost_port, second.console) == (None, first.console)


def test_a_failure_names_its_cause_in_both_languages(folder, taken, monkeypatch):
    folder.mkdir(parents=True)
    (folder / "plansza.sqlite3").write_text("no database " * 100)
    for variable, value, polish, english in [
        ("PORT", taken.getsockname()[1], "jest zajęty", "already in use"),
        ("PORT", "osiem", "Nie udało się", "--port is wrong"),
        ("PLANSZA_DATA", folder / "plansza.sqlite3" / "x", "Nie można zapisywać", "cannot write"),
        ("PORT", 0, "nie ma kopii zapasowej", "is damaged"),
    ]:
        with monkeypatch.context() as patch, pytest.raises(StartFailure) as failure:
            patch.setenv(variable, str(value))
            launch()
        assert polish in failure.value.polish
        assert english in failure.value.english


@pytest.mark.parametrize("content", ["", "no database " * 100])
def test_a_damaged_data_file_names_the_newest_backup_and_the_way_to_it(folder, content):
    (folder / "backups").mkdir(parents=True)
    for name in ("00009-2026-03-10-120000Z-round", "00010-2026-03-20-120000Z-timed"):
        (folder / "backups" / f"{name}.sqlite3").touch()
    (folder / "plansza.sqlite3").write_text(content)
    with pytest.raises(StartFailure) as failure:
        launch()
    made = datetime(2026, 3, 20, 12, tzinfo=UTC).astimezone()
    assert f"{made:%d.%m.%Y, %H:%M}" in failure.value.polish
    assert f"{made:%Y-%m-%d %H:%M}" in failure.value.english
    assert str(folder) in failure.value.polish

    for file in folder.glob("plansza*"):  # as it says
        file.unlink()
    launch().stop()
    assert len(list((folder / "backups").iterdir())) == 2


def test_a_port_is_taken_though_only_ipv6_loopback_has_it(monkeypatch, taken):
    """`localhost` may mean ::1, and would then open the other program."""
    create = socket.create_server

    def on_loopback(address, family):
        return create(("127.0.0.1", address[1] if address[0] == "::1" else 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    assert network.is_taken("0.0.0.0", taken.getsockname()[1])
    assert not network.is_taken("127.0.0.1", taken.getsockname()[1])


async def test_the_command_opens_the_console_and_a_second_start_opens_the_same(folder, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")

    async def start():
        process = await asyncio.create_subprocess_exec(PLANSZA, stdout=asyncio.subprocess.PIPE)
        await process.stdout.readuntil(b"opened ")
        return process, (await process.stdout.readline()).decode().strip()

    first, link = await start()
    try:
        second, same_link = await start()
        assert (await second.wait(), same_link) == (0, link)
        console = earlier.Console(*link.split("/admin#"))
        assert await asyncio.to_thread(console.hall_address) == console.local_address
    finally:
        first.terminate()
    assert await first.wait() == 0


async def test_on_redis_a_second_start_finds_the_node_too(folder, redis, monkeypatch):
    monkeypatch.setenv("REDIS_URL", redis.url)
    first = await asyncio.to_thread(launch)
    try:
        second = await asyncio.to_thread(launch)
    finally:
        await asyncio.to_thread(first.stop)
    assert (first.ours, second.ours, second.console) == (True, False, first.console)
    assert not folder.exists()
