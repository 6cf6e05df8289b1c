"""From the zip to an open console, and what is said when that fails."""

import os
import re
import shutil
import socket

import pytest

from tests import playing
from tests.server.wire import fetch
from tests.windows.desktop import until
from tests.windows.laptop import DATA, SYNCED
from tests.windows.wine import PREFIX, windows_path
from tools.windows.archive import LONGEST_NAME

MAX_PATH = 259


async def test_a_double_click_in_a_synced_polish_folder_opens_the_console(laptop):
    unpacked = set(SYNCED.rglob("*"))
    foreign = dict.fromkeys(("PYTHONHOME", "PYTHONPATH", "TCL_LIBRARY"), r"C:\Python27")
    server = await laptop.start(**foreign)
    assert (await fetch(server, "/api/network", key=server.key)).json["system"] == "windows"
    assets = re.findall(r'"(/assets/[^"]+)"', (await fetch(server, "/admin")).body.decode())
    assert {(await fetch(server, asset)).status for asset in assets} == {200}
    assert (await laptop.window()).text == f"Plansza – {server.local_address}"
    assert (DATA / "plansza.sqlite3").exists()
    assert set(SYNCED.rglob("*")) == unpacked


async def test_it_starts_in_the_deepest_folder_that_explorer_can_unpack_it_into(laptop):
    room = MAX_PATH - LONGEST_NAME - len(windows_path(SYNCED)) - len("\\\\")
    server = await laptop.start(laptop.unpack("ż" * 100 + "/" + "#" * (room - 101)))
    assert (await fetch(server, "/")).status == 200


async def test_a_file_dropped_on_the_icon_starts_it_as_usual(laptop):
    server = await laptop.start(laptop.folder, r"C:\lista uczniów.xlsx")
    assert (await fetch(server, "/healthz")).status == 200


async def test_from_inside_the_zip_it_says_to_unpack_everything_and_stays_open(laptop, desktop):
    process = laptop.double_click(laptop.unpack("Temp1_Plansza-windows.zip", ["Plansza.exe"]))
    message = (await desktop.dialog()).message
    assert message.startswith("Najpierw rozpakuj całe archiwum.")
    assert "„Wyodrębnij wszystkie”" in message
    assert process.poll() is None
    await desktop.answer("OK")
    assert process.wait() == 1


@pytest.mark.parametrize(
    ("lost", "advice"), [("zlib.dll", "antywirusowy"), ("tk86t.dll", "Rozpakuj archiwum")]
)
async def test_a_missing_part_is_explained(laptop, desktop, lost, advice):
    (laptop.folder / "app" / lost).unlink()
    process = laptop.double_click()
    assert advice in (await desktop.dialog()).message
    await desktop.answer("OK")
    assert process.wait() == 1


async def test_damaged_data_is_named_and_left_alone(laptop, desktop):
    DATA.mkdir(parents=True)
    (file := DATA / "plansza.sqlite3").write_bytes(b"nie baza" * 1000)
    process = laptop.double_click()
    message = (await desktop.dialog()).message
    assert windows_path(file) in message
    assert "damaged" in message
    await desktop.answer("OK")
    assert (process.wait(), file.read_bytes()) == (1, b"nie baza" * 1000)


async def test_a_second_start_opens_the_running_console_and_disturbs_no_game(laptop, connect):
    first = await laptop.start()
    seats = await playing.friendly(connect, first)
    second = await laptop.start(laptop.unpack("Pobrane"))
    assert (second.local_address, second.key) == (first.local_address, first.key)
    assert second.process.wait() == 0
    await playing.move(seats)
    assert first.process.poll() is None
    assert first.local_address in (await laptop.window()).text


async def test_an_impatient_double_double_click_gives_one_server(laptop):
    processes = [laptop.double_click(), laptop.double_click()]
    await until(lambda: len(laptop.opened()) == 2 and 0 in [each.poll() for each in processes])
    assert len(set(laptop.opened())) == 1
    assert {each.poll() for each in processes} == {0, None}


async def test_a_taken_port_is_replaced_with_a_warning_and_the_new_one_is_kept(laptop, desktop):
    first = await laptop.start()
    await laptop.close_window()
    first.process.wait()
    with socket.create_server(("127.0.0.1", first.port)):
        second = await laptop.start(PORT="")
        assert f"zajął port {first.port}" in (await desktop.dialog()).message
        await desktop.answer("OK")
        await laptop.close_window()
        second.process.wait()
    assert (await laptop.start(PORT="")).port == second.port != first.port


async def test_a_data_folder_on_a_network_share_opens_again(laptop, connect, tmp_path):
    shares = PREFIX / "dosdevices/unc"
    shutil.rmtree(shares, ignore_errors=True)
    (shares / "szkola").mkdir(parents=True)
    os.symlink(tmp_path, shares / "szkola/dane")  # noqa: PTH211
    server = await laptop.start(PLANSZA_DATA=r"\\szkola\dane\Plansza")
    _, watch, _ = await playing.tournament(connect, server, 0, {"rules": playing.CHECKERS})
    await laptop.close_window()
    server.process.wait()
    server = await laptop.start(PLANSZA_DATA=r"\\szkola\dane\Plansza")
    assert (await fetch(server, f"/api/streams/{watch.stream}")).json["name"] == "Turniej"
    assert (tmp_path / "Plansza/plansza.sqlite3").exists()
