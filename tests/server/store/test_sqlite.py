"""The SQLite file, on a disk that fills and that rots."""

import asyncio
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness.server import ServerProcess
from server.errors import UserError
from server.node import running
from server.store import damage
from server.store.database import FILE_NAME, Database
from server.store.interface import FORMAT, Append, Row, Unavailable
from server.store.sqlite import SqliteStore
from tests import playing
from tests.server.store.appending import append_to
from tests.server.wire import greeted

PAGE = 4096


async def test_a_second_server_on_one_folder_is_refused(node, tmp_path):
    with pytest.raises(UserError, match="another Plansza server"):
        await SqliteStore.open(tmp_path / "data")


def rotten(folder):
    """A database with a page of the stream "big" overwritten."""
    database = Database(folder)
    rows = [Row(seq, None, b"x" * 500) for seq in range(1, 401)]
    database.commit([Append("small", 0, rows[:1]), Append("big", 0, rows)], 0)
    database.close()
    content = (folder / FILE_NAME).read_bytes()
    middle = len(content) // PAGE // 2 * PAGE
    return content[:middle] + b"\xff" * PAGE + content[middle + PAGE :]


async def test_a_damaged_or_newer_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    holed = rotten(tmp_path / "other")
    for content, cause in [
        (path.read_bytes(), "newer Plansza"),
        (b"rubbish" * 999, "not a database"),
        (holed, "is damaged"),
        (holed[: 9 * PAGE], "is damaged"),
    ]:
        path.write_bytes(content)
        with pytest.raises(UserError, match=f"{FILE_NAME}.*{cause}"):
            await SqliteStore.open(tmp_path)
        assert path.read_bytes() == content


async def test_damage_found_while_running_is_named_and_ends_all_writing(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(damage, "MOST_CHECKED_BYTES", 0)
    path, content = tmp_path / FILE_NAME, rotten(tmp_path)
    path.write_bytes(content)
    store = await SqliteStore.open(tmp_path)
    await append_to(store, Append("small", 1, [Row(2, None, b"y")]))
    for attempt in (
        store.read("big", 0),
        append_to(store, Append("small", 2, [])),
        store.erase(["big"]),
    ):
        with pytest.raises(Unavailable, match=f"{FILE_NAME} is damaged"):
            await attempt
    assert store.failing
    assert f"{FILE_NAME} is damaged" in caplog.text
    await store.close()
    assert path.read_bytes() == content
    with closing(damage.read_only(path)) as database:  # the WAL still has what was acknowledged
        assert database.execute("SELECT head FROM streams WHERE id = 'small'").fetchone() == (2,)


async def test_an_unreadable_event_is_named_and_its_stream_is_not_written_to(tmp_path, caplog):
    async with running("127.0.0.1", 0, tmp_path) as node, greeted(node) as raw:
        rows = [Row(1, None, b"\xc1")]
        await append_to(node.hub.store, Append("r-1", 0, rows))
        assert "r-1, event 1 is damaged" in (await raw.do("r-1", {"type": "resign"}))["detail"]
        assert await node.hub.store.read("r-1", 0) == rows
    assert "r-1 cannot be read" in caplog.text


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
async def test_a_full_disk_refuses_moves_stops_time_and_recovers(tmp_path, connect):
    async with ServerProcess(tmp_path, stderr=subprocess.PIPE) as server:
        (client, room), _ = seats = await playing.friendly(connect, server)
        limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (PAGE, limit[1]))
        async with greeted(server, client.token) as raw:
            refusal = await raw.do(room.stream, {"type": "resign"})
            await raw.send({"type": "ping"})
            stopped_at = (await raw.receive("pong"))["now"]
        assert refusal["code"] == "storage_unavailable"
        await server.process.stderr.readuntil(b"cannot write to the database")
        moving = asyncio.create_task(playing.move(seats))
        await asyncio.sleep(0.6)
        assert not moving.done()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)
        await moving
        assert [played["at"] for played in room.view["history"]] == [stopped_at]
        assert room.view["outcome"] is None


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
async def test_a_disk_that_fills_while_the_clocks_stand_is_not_taken_for_mended(process):
    await process.kill()
    await process.start(stderr=subprocess.DEVNULL)
    _, hard = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (1, hard))
    async with greeted(process) as raw:
        invite = {"type": "invite_friend", "name": "Ala", "rules": playing.CHECKERS}
        assert (await raw.do(None, invite))["code"] == "storage_unavailable"
        await asyncio.sleep(1.2)  # two heartbeats
        assert (await raw.ping())["stalled"]
