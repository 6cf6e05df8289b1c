"""The window while the server runs, and the ways in which both end."""

import asyncio
import os
import subprocess

import psutil
import pytest

from tests import playing
from tests.paths import ROOT
from tests.server.wire import fetch
from tests.windows.desktop import until
from tests.windows.laptop import DATA

GONE_SECONDS = 5


async def test_the_window_shows_the_address_opens_the_console_and_asks_before_it_stops(
    laptop, desktop
):
    address = "http://192.168.1.20:8000"  # only shown
    server = await laptop.start(PLANSZA_PUBLIC_URL=address)
    window = await laptop.window()
    assert window.text == f"Plansza – {address}"
    if os.environ.get("PICTURE"):
        await asyncio.sleep(1)  # until it is painted
        inside = (await laptop.window()).parts[0]  # Wine's title bar is not like Windows'
        desktop.picture(inside).save(ROOT / "docs/pictures/windows.webp", quality=90)
    console, stop = window.buttons
    desktop.click(console)
    await until(lambda: len(laptop.opened()) == 2)
    assert len(set(laptop.opened())) == 1

    desktop.click(stop)
    assert (await desktop.dialog()).message.startswith("Zatrzymać Planszę?")
    await desktop.answer("Nie")
    assert (await fetch(server, "/healthz")).status == 200
    browsers = laptop.wine.processes("pythonw.exe")
    desktop.click(stop)
    await desktop.answer("Tak")
    assert server.process.wait() == 0
    assert not (DATA / "plansza.sqlite3-wal").exists()  # it was closed, not cut off
    assert sum("admin#" in "".join(each.cmdline()) for each in browsers if each.is_running()) >= 2


async def test_it_asks_windows_to_stay_awake(laptop):
    """Wine cannot sleep, but it reports the call."""
    server = await laptop.start(stderr=subprocess.PIPE, WINEDEBUG="-all,warn+ntdll")
    with server.process.stderr as calls:
        call = next(line for line in calls if b"SetThreadExecutionState" in line)
    assert b"(0x80000003," in call  # for good, the system and the screen


@pytest.mark.parametrize("ending", ["closed", "killed"])
async def test_busy_workers_end_with_it_and_a_newer_zip_has_every_move(laptop, connect, ending):
    server = await laptop.start()
    _, cup, seats = await playing.half_played(connect, server)
    await (await connect(server)).watch(seats[0][1].stream)  # its odds start the solver
    await playing.move(await playing.friendly(connect, server, {"game": "jenga"}))
    await playing.move(seats)
    room = seats[0][1]
    acknowledged = list(room.view["history"])
    processes = laptop.processes()
    assert any("server.games.chinczyk.build" in each.cmdline() for each in processes)
    worker = next(each for each in processes if "server.work.worker" in each.cmdline())
    worker.suspend()  # as in a long job, it cannot notice that its parent has gone

    if ending == "closed":
        await laptop.close_window()
    else:
        (window,) = (each for each in processes if "-m" not in each.cmdline())
        window.kill()
    _, alive = await asyncio.to_thread(psutil.wait_procs, processes, GONE_SECONDS)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []

    again = await laptop.start(laptop.unpack("Pulpit/Plansza-windows (1)"), PORT="")
    assert (again.local_address, again.key) == (server.local_address, server.key)
    stored = (await fetch(again, f"/api/streams/{room.stream}")).json["history"]
    assert stored[: len(acknowledged)] == acknowledged != []
    matches = (await fetch(again, f"/api/streams/{cup.stream}")).json["cups"][0]["matches"]
    assert [match["status"] for match in matches].count("finished") == 1
    await seats[0][0].send(room.stream, "resign")  # the same phone, connected again by itself
    await cup.until(lambda _: len(playing.matches(cup, "finished")) == 2)


async def test_the_window_goes_when_the_console_stops_the_server(laptop):
    server = await laptop.start()
    await laptop.window()
    assert (await fetch(server, "/api/server/stop", b"", key=server.key)).status < 300
    assert server.process.wait() == 0
