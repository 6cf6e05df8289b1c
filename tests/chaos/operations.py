"""Operations that must be all or nothing, each with the audit that says which it was.

An audit runs after the restart. It returns ALL or NOTHING, and fails an assertion otherwise.
"""

import asyncio
import json
import lzma
import sqlite3
from base64 import b64decode
from contextlib import closing, suppress
from functools import cache

from msgpack import unpackb

from harness.server import PLANSZA
from plansza import Client
from server.store.database import FILE_NAME
from server.store.interface import FORMAT, Row
from server.store.redis.opening import open_store
from tests import playing
from tests.compatibility import frozen
from tests.paths import DATA
from tests.server.backups import api
from tests.server.store.test_erasure import traces
from tests.server.wire import fetch, greeted

ALL, NOTHING = "all", "nothing"
NAME = "Niepowtarzalny"
RELEASE = DATA / "format-1" / "0.1.0"


async def drawn_cup(server, players, name=NAME, **setup):
    """A tournament whose first round has been called."""
    cup = {"rules": playing.CHECKERS, "judged": False, "ready_seconds": 600, **setup}
    async with Client(server.local_address, key=server.key) as organiser:
        stream = await organiser.send(
            None, "create_tournament", name="Chaos", cups=[cup], tables={"checkers": players}
        )
        people = [{"name": f"{name} {n}", "cups": [0], "present": True} for n in range(players)]
        for first in range(0, players, 100):
            await organiser.send(stream, "add_entries", people=people[first : first + 100])
        await organiser.send(stream, "draw", cup=0)
        for match in playing.matches(await organiser.watch(stream), "called"):
            if match["room"]:
                await organiser.unwatch(await organiser.watch(match["room"]))
    return stream


async def export(server, stream):
    return await fetch(server, f"/api/tournaments/{stream}/export", key=server.key)


async def logs_of(server, stream):
    """Each log's kinds of events, without the notes that letters were delivered."""
    found = await export(server, stream)
    assert found.status in (200, 404), found.body
    streams = found.json["streams"] if found.status == 200 else {}
    return {
        id: [event["type"] for _, event in log if event["type"] != "posted"]
        for id, log in streams.items()
    }


async def none_exists(server, streams):
    return all([(await fetch(server, f"/api/streams/{id}")).status == 404 for id in streams])


async def require_whole_and_paused(server, stream, before):
    after = await logs_of(server, stream)
    assert {id: after.get(id, [])[: len(log)] for id, log in before.items()} == before
    async with Client(server.local_address) as client:
        watch = await client.watch(stream)
        assert watch.view["cups"][0]["on_break"], "it runs without its break"
        for match in playing.matches(watch, "called"):
            room = await client.watch(match["room"])
            await room.until(lambda view: view["deadline"] is None)
            await client.unwatch(room)


def rows_in(file):
    query = "SELECT id, seq, command, data FROM events JOIN streams ON number = stream"
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return set(database.execute(query))


async def _killed_on_cancel(*command):
    process = await asyncio.create_subprocess_exec(
        *map(str, command), stdout=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.DEVNULL
    )
    try:
        assert await process.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


class Operation:
    """`prepare` runs once, and each run starts from a copy of the data that it leaves."""

    needs_a_server = True

    def __init__(self, players):
        self.players = players

    async def prepare(self, server):
        self.stream = await drawn_cup(server, self.players)
        self.logs = await logs_of(server, self.stream)

    async def adjust(self, server, redis):
        """Changes the prepared data, once the server has stopped."""

    async def before_restart(self, server, redis):
        """Looks at what the kill left."""


class Deletion(Operation):
    async def prepare(self, server):
        await super().prepare(server)
        self.other = await drawn_cup(server, 6, "Inny")
        self.other_logs = await logs_of(server, self.other)
        has_backups = (await api.call(server)).json["available"]
        self.backups = [await api.make(server) for _ in range(3 * has_backups)]

    async def run(self, server):
        async with greeted(server, key=server.key) as organiser:
            await organiser.give(self.stream, "delete_tournament")
        await self._erased(server)

    async def _erased(self, server):
        while not await none_exists(server, self.logs):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        for backup in self.backups:
            assert (await api.call(server, f"/{backup}")).status == 200

    async def audit(self, server):
        assert await logs_of(server, self.other) == self.other_logs
        if left := await logs_of(server, self.stream):
            assert left == self.logs
            assert len(traces(server.folder / "backups", NAME)) == len(self.backups)
            return NOTHING
        await self._erased(server)
        assert traces(server.folder, NAME) == []
        assert len(traces(server.folder / "backups", "Inny")) == len(self.backups)
        return ALL


class Import(Operation):
    async def prepare(self, server):
        await super().prepare(server)
        self.file = (await export(server, self.stream)).body
        async with greeted(server, key=server.key) as organiser:
            await organiser.give(self.stream, "delete_tournament")
        while not await none_exists(server, self.logs):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def run(self, server):
        assert (await fetch(server, "/api/tournaments", self.file, server.key)).status == 201

    async def audit(self, server):
        if nothing := await none_exists(server, self.logs):
            await self.run(server)
        await require_whole_and_paused(server, self.stream, self.logs)
        return NOTHING if nothing else ALL


class Backup(Operation):
    async def adjust(self, server, redis):
        self.rows = rows_in(server.folder / FILE_NAME)

    async def run(self, server):
        await api.make(server)

    async def audit(self, server):
        files = list(server.folder.glob("backups/*"))
        assert [file.stem for file in files] == await api.listed(server)
        assert all(rows_in(file) >= self.rows for file in files)
        return ALL if files else NOTHING


class BackupCommand(Backup):
    needs_a_server = False

    async def run(self, server):
        await _killed_on_cancel(PLANSZA, "backup", server.folder / "copy", "--data", server.folder)

    async def audit(self, server):
        if not (server.folder / "copy").exists():
            return NOTHING
        assert rows_in(server.folder / "copy") == self.rows
        return ALL


class Restore(Operation):
    async def prepare(self, server):
        await super().prepare(server)
        self.backup = await api.make(server)
        self.later = await drawn_cup(server, 6, "Późniejszy")
        self.later_logs = await logs_of(server, self.later)

    async def run(self, server):
        await api.restore(server, self.backup)

    async def audit(self, server):
        if later := await logs_of(server, self.later):
            assert (later, await logs_of(server, self.stream)) == (self.later_logs, self.logs)
            return NOTHING
        assert await none_exists(server, self.later_logs)
        await require_whole_and_paused(server, self.stream, self.logs)
        await api.restore(server, *await api.listed(server, "before_restore"))
        await require_whole_and_paused(server, self.later, self.later_logs)
        return ALL


class SwissPairing(Operation):
    """The last result of a round, and the pairing that follows it."""

    async def prepare(self, server):
        self.stream = await drawn_cup(server, self.players, format="swiss", venue="table")
        async with Client(server.local_address, key=server.key) as organiser:
            *rest, self.last = playing.matches(await organiser.watch(self.stream))
            for match in rest:
                await organiser.send(self.stream, "award", **self._award(match))

    def _award(self, match):
        return {"cup": 0, "match": match["id"], "winner": match["sides"][0]["entry"]}

    async def run(self, server):
        async with greeted(server, key=server.key) as organiser:
            await organiser.give(self.stream, "award", **self._award(self.last))
            await organiser.send({"type": "watch", "stream": self.stream})
            while '"round": 2' not in json.dumps(await organiser.receive("view", "patch")):
                pass

    async def audit(self, server):
        async with Client(server.local_address) as client:
            watch, pairs = await client.watch(self.stream), self.players // 2
            if len(playing.matches(watch, "finished")) < pairs:
                assert len(playing.matches(watch)) == pairs
                return NOTHING
            await watch.until(lambda _: len(playing.matches(watch)) > pairs)
        second = [side["entry"] for m in playing.matches(watch)[pairs:] for side in m["sides"]]
        assert sorted(second) == list(range(self.players))
        assert (await logs_of(server, self.stream))[self.stream].count("round_paired") <= 2
        return ALL


@cache
def _doomed(store):
    return frozen.read(RELEASE / f"{store}.readings.json.xz")["doomed"]


def lasts(stream, store):
    """A queue is trimmed, and the server erases what was deleted as soon as it starts."""
    return stream.startswith(("r-", "t-")) and stream not in _doomed(store)


class Migration(Operation):
    """The first start on the data that release 0.1 left."""

    needs_a_server = False

    async def prepare(self, server):
        pass

    async def adjust(self, server, redis):
        file = server.folder / FILE_NAME
        file.write_bytes(lzma.decompress((RELEASE / f"{FILE_NAME}.xz").read_bytes()))
        self.rows = {row for row in rows_in(file) if lasts(row[0], "sqlite")}

    async def run(self, server):
        await server.start()

    async def before_restart(self, server, redis):
        with closing(
            sqlite3.connect(f"{(server.folder / FILE_NAME).as_uri()}?mode=ro", uri=True)
        ) as data:
            (self.version,) = data.execute("PRAGMA user_version").fetchone()

    async def audit(self, server):
        assert rows_in(server.folder / FILE_NAME) >= self.rows
        assert (await api.call(server, f"/{await api.make(server)}/preview")).json["damaged"] == 0
        return ALL if self.version == FORMAT else NOTHING


class RedisMigration(Migration):
    async def adjust(self, server, redis):
        dump = RELEASE / frozen.RedisStore.dump_name
        await redis.command("FLUSHALL")
        await frozen.RedisStore.load(redis, dump)
        self.url = redis.url
        self.logs = {
            key.removeprefix("plansza:log:"): [Row(*unpackb(b64decode(row))) for row in rows]
            for key, (_, rows) in frozen.read(dump).items()
            if key.startswith("plansza:log:") and lasts(key.removeprefix("plansza:log:"), "redis")
        }

    async def before_restart(self, server, redis):
        self.version = int(await redis.command("HGET", "plansza:meta", "format"))

    async def audit(self, server):
        store, _ = await open_store(self.url)
        try:
            logs = {id: await store.read(id, 0) for id in self.logs}
        finally:
            await store.close()
        assert {id: logs[id][: len(log)] for id, log in self.logs.items()} == self.logs
        return ALL if self.version == FORMAT else NOTHING


ON_SQLITE = (Import, Backup, BackupCommand, Restore, Deletion, Migration, SwissPairing)
ON_REDIS = (Import, Deletion, RedisMigration, SwissPairing)
