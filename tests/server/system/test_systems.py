"""As much of Windows and macOS as can be staged on Linux."""

import asyncio
import os
import pty
import signal
import subprocess
import termios
from pathlib import PureWindowsPath

import pytest

from harness.server import PLANSZA, ServerProcess
from server.store.damage import sqlite_uri
from server.system import loop
from tests.playing import CHECKERS
from tests.server.wire import fetch

LIKE_WINDOWS = """
import asyncio.unix_events, mimetypes, sys
sys.modules["uvloop"] = None
del asyncio.unix_events._UnixSelectorEventLoop.add_signal_handler
mimetypes.add_type("text/plain", ".js")  # as the registry often has it
"""


async def test_a_server_with_no_uvloop_and_a_legacy_encoding_plays_and_stops_on_ctrl_c(
    tmp_path, connect
):
    (tmp_path / "sitecustomize.py").write_text(LIKE_WINDOWS, encoding="utf-8")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(tmp_path), os.getenv("PYTHONPATH")])),
        "PYTHONIOENCODING": "ascii",
        "PYTHONWARNDEFAULTENCODING": "1",
    }
    async with ServerProcess(
        tmp_path / "Łucja Żółć #1 100%", stderr=subprocess.PIPE, env=environment, process_group=0
    ) as server:
        page = (await fetch(server, "/")).body.decode()
        script = next(part for part in page.split('"') if part.endswith(".js"))
        assert "javascript" in (await fetch(server, script)).headers["Content-Type"]

        player = await connect(server)
        stream = await player.send(None, "play_bot", name="Łucja", rules=CHECKERS, level="easy")
        room = await player.watch(stream)
        await player.send(stream, "ready")
        await room.until(lambda view: view["turn"] and view["turn"]["seat"] == room.you["seat"])
        await player.play(room, {"type": "move_piece", "move": room.view["position"]["options"][0]})
        await room.until(
            lambda view: any(each["seat"] != room.you["seat"] for each in view["history"])
        )

        os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        _, log = await server.process.communicate()
    assert server.process.returncode == 0
    assert [line for line in log.splitlines() if b'"level": "info"' not in line] == []
    link = await asyncio.create_subprocess_exec(
        *(PLANSZA, "admin-link", "--data", server.folder),
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert (await link.communicate())[0].decode() == f"{server.local_address}/admin#{server.key}\n"


async def test_a_terminal_that_takes_no_output_does_not_stop_the_server(tmp_path):
    screen, terminal = pty.openpty()
    termios.tcflow(terminal, termios.TCOOFF)
    server = ServerProcess(tmp_path)
    try:
        await server.start(stderr=terminal)  # it has logged "serving" by now
        assert (await fetch(server, "/healthz")).status == 200
        termios.tcflow(terminal, termios.TCOON)
        assert b"INFO serving" in await asyncio.to_thread(os.read, screen, 1000)
    finally:
        await server.kill()
        os.close(screen)
        os.close(terminal)


@pytest.mark.parametrize("winerror", [59, 64, 10_057])
async def test_accepting_outlives_a_phone_that_gives_up_but_not_a_closed_listener(winerror):
    gave_up, closed = OSError(22, "the network name is no longer available"), OSError(9, "closed")
    gave_up.winerror = winerror
    arrivals = [gave_up, ConnectionResetError(), "a phone", closed]

    async def accept():
        if isinstance(arrival := arrivals.pop(0), OSError):
            raise arrival
        return arrival

    assert await loop.accept_ignoring_resets(accept) == "a phone"
    with pytest.raises(OSError, match="closed"):
        await loop.accept_ignoring_resets(accept)


async def test_a_dropped_connection_is_not_logged_but_other_errors_are(caplog):
    for error in (ConnectionResetError(), OSError(9, "closed")):
        context = {"message": type(error).__name__, "exception": error}
        loop.log_unless_reset(asyncio.get_running_loop(), context)
    assert caplog.messages == ["OSError"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\szkola\dane\a #1.db", "file:////szkola/dane/a%20%231.db"), (r"C:\a", "file:///C:/a")],
)
def test_a_windows_path_becomes_a_uri_without_a_host(path, uri):
    assert sqlite_uri(PureWindowsPath(path)) == uri
