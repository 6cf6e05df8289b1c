"""However the server is closed, the data file alone holds everything."""

import asyncio
import fcntl
import os
import pty
import re
import shutil
import signal
import sqlite3
import subprocess
import termios
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from harness.server import ServerProcess
from server.errors import UserError
from server.store import damage, data_file
from server.store.database import FILE_NAME, Database
from server.store.interface import Append, Row
from tests import playing

ROW = Row(1, None, b"event")


def alone(folder, stream):
    """A stream's log, as it is in a copy of the data file with nothing beside it."""
    copy = folder.parent / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    shutil.copy(folder / FILE_NAME, copy)
    with closing(Database(copy)) as database:
        return database.read(stream, 0)


async def test_a_second_signal_does_not_cut_the_stop_short(process, connect):
    (_, room), _ = await playing.friendly(connect, process)
    for number in (signal.SIGINT, signal.SIGTERM):
        process.process.send_signal(number)
    assert await process.process.wait() == 0
    assert len(alone(process.folder, room.stream)) == room.seq


async def test_closing_the_terminal_is_a_clean_stop(tmp_path, connect):
    def in_the_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests themselves may run under nohup
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    window, terminal = pty.openpty()
    server = await asyncio.create_subprocess_exec(
        *map(str, ServerProcess(tmp_path / "data").command_line()),
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
        start_new_session=True,
        preexec_fn=in_the_terminal,
    )
    os.close(terminal)
    try:
        shown = b""
        while ServerProcess.READY not in shown:
            shown += await asyncio.to_thread(os.read, window, 4096)
        address = re.search(rb"http://127\.0\.0\.1:\d+", shown)[0].decode()
        (_, room), _ = await playing.friendly(connect, SimpleNamespace(local_address=address))
        os.close(window)
        assert await server.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            server.kill()
    assert not data_file.has_wal(tmp_path / "data" / FILE_NAME)
    assert len(alone(tmp_path / "data", room.stream)) == room.seq


async def test_under_nohup_it_outlives_its_terminal_and_the_reader_of_its_log(tmp_path, connect):
    reader, log = os.pipe()
    os.close(reader)

    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    async with ServerProcess(tmp_path / "data", stderr=log, preexec_fn=nohup) as server:
        os.close(log)
        server.process.send_signal(signal.SIGHUP)
        (_, room), _ = await playing.friendly(connect, server)
        server.process.terminate()
        assert await server.process.wait() == 0
    assert len(alone(server.folder, room.stream)) == room.seq


def test_an_output_that_is_closed_from_the_start_closes_the_data(tmp_path):
    reader, output = os.pipe()
    os.close(reader)
    command = map(str, ServerProcess(tmp_path).command_line())
    ended = subprocess.run(list(command), stdout=output, stderr=subprocess.PIPE)
    os.close(output)
    assert b"Traceback" not in ended.stderr
    assert (tmp_path / FILE_NAME).exists()
    assert not data_file.has_wal(tmp_path / FILE_NAME)


def test_the_file_catches_up_when_quiet_when_never_quiet_and_at_the_close(tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    now, folder = 0, tmp_path / "data"
    monkeypatch.setattr(data_file, "time", clock)
    database = Database(folder)
    database.commit([Append("quiet", 0, [ROW])], 0)
    assert alone(folder, "quiet") == []
    now += data_file.QUIET_SECONDS
    database.commit([], 1)
    assert alone(folder, "quiet") == [ROW]

    now += data_file.BUSY_SECONDS
    database.commit([Append("busy", 0, [ROW])], 2)
    assert alone(folder, "busy") == [ROW]

    with closing(damage.read_only(folder / FILE_NAME)) as another_program:
        another_program.execute("SELECT * FROM meta").fetchall()
        database.commit([Append("last", 0, [ROW])], 3)
        database.close()
        assert alone(folder, "last") == [ROW]


def test_an_empty_file_and_one_copied_without_its_wal_are_refused(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(tmp_path / "release")) as release:
        release.executescript("PRAGMA journal_mode = WAL; CREATE TABLE meta (secret)")
        headless = (tmp_path / "release").read_bytes()
    for content in (b"", headless):
        path.write_bytes(content)
        with pytest.raises(UserError, match="holds no data"):
            Database(tmp_path)
        assert path.read_bytes() == content


def test_the_wal_of_a_crash_is_never_mixed_into_another_file(tmp_path):
    live, crashed = tmp_path / "live", tmp_path / "crashed"
    with closing(Database(live)) as database:
        with closing(damage.read_only(live / FILE_NAME)) as reader:
            data_file.copy(reader, tmp_path / "backup")
        database.commit([Append("later", 0, [ROW])], 0)
        shutil.copytree(live, crashed)
    shutil.copy(tmp_path / "backup", crashed / FILE_NAME)
    with pytest.raises(UserError, match="-wal beside it"):
        Database(crashed)
    (crashed / FILE_NAME).unlink()
    with closing(Database(crashed)) as database:
        assert database.read("later", 0) == []
