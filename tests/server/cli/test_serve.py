"""`plansza serve`: starting, stopping, and what keeps it from starting."""

import signal
import socket

from harness.server import plansza
from tests import playing


def test_a_taken_port_and_an_unwritable_folder_get_one_line(tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, folder, cause in [
            (taken.getsockname()[1], tmp_path, "already in use"),
            (0, tmp_path / "file" / "data", "cannot write to the data folder"),
        ]:
            result = plansza("serve", "--host", "127.0.0.1", "--port", port, "--data", folder)
            (line,) = result.stderr.decode().splitlines()
            assert cause in line
            assert result.returncode == 1


async def test_serve_prints_its_addresses_and_stops_cleanly(process, connect):
    assert f"open {process.local_address}\n" in process.banner
    assert "█" in process.banner
    await playing.friendly(connect, process)
    key = process.key
    process.process.send_signal(signal.SIGTERM)
    assert await process.process.wait() == 0
    await process.start()
    assert process.key == key


def test_a_bad_option_is_named():
    result = plansza("serve", "--trusted-proxies", "127.0.0.1,nginx")
    assert result.returncode == 2
    assert b"'nginx' does not appear to be" in result.stderr
