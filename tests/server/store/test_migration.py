"""Format 1 gets its checksums whole, or stays as it was."""

import lzma
import sqlite3
from base64 import b64decode
from contextlib import closing

import msgpack
import pytest

from server.errors import UserError
from server.store import checksums
from server.store.clock import HOLD_MS, LEAD_MS
from server.store.database import FILE_NAME, Database
from server.store.interface import FORMAT, Row, Unavailable
from server.store.redis.link import RedisLink
from server.store.redis.opening import open_store
from server.store.redis.url import RedisUrl
from tests.compatibility import frozen
from tests.paths import DATA

RELEASE = DATA / "format-1" / "0.1.0"


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


def test_sqlite_migrates_every_event_or_none(tmp_path, monkeypatch):
    path, logs = tmp_path / FILE_NAME, {}
    path.write_bytes(lzma.decompress((RELEASE / "plansza.sqlite3.xz").read_bytes()))
    query = "SELECT id, seq, command, data FROM events JOIN streams ON number = stream ORDER BY seq"
    with closing(sqlite3.connect(path)) as database:
        for stream, *row in database.execute(query):
            logs.setdefault(stream, []).append(Row(*row))
    before, halfway = contents(path), iter(range(sum(map(len, logs.values())) // 2))
    with monkeypatch.context() as patch:
        patch.setattr(checksums, "checksum", lambda *_: next(halfway))
        with pytest.raises(UserError, match="left as it is"):
            Database(tmp_path)
    assert contents(path) == before
    for _ in range(2):
        with closing(Database(tmp_path)) as database:
            assert {id: database.read(id, 0) for id in logs} == logs
    assert (before[0], contents(path)[0]) == (1, FORMAT)


async def test_redis_migrates_every_event_once_and_cuts_off_an_older_node(tmp_path):
    dump = RELEASE / frozen.RedisStore.dump_name
    logs = {
        key.removeprefix("plansza:log:"): [Row(*msgpack.unpackb(b64decode(row))) for row in rows]
        for key, (kind, rows) in frozen.read(dump).items()
        if kind == "list"
    }
    async with frozen.RedisStore(tmp_path) as redis:
        await redis.load(dump)
        born = int(await redis.command("HGET", "plansza:meta", "born"))
        for _ in range(2):
            store, _ = await open_store(redis.url)
            assert {id: await store.read(id, 0) for id in logs} == logs
            await store.close()
        async with RedisLink.opened(RedisUrl(redis.url)) as older:
            with pytest.raises(Unavailable):
                await older.call("old", [("heartbeat", born, 0, LEAD_MS, HOLD_MS, 5_000)], 5)
            with pytest.raises(Unavailable, match="newer Plansza"):
                await older.call("old", [("join", "old", 1, "secret", "run", "")], 5)
