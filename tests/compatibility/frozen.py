"""The frozen folders, and a server on a copy of a store that they hold."""

import json
import lzma
import sqlite3
from base64 import b64decode, b64encode
from contextlib import asynccontextmanager, closing

from redis.asyncio import Redis

from harness.redis_server import RedisServer
from server.node import running
from tests.compatibility.site import Site
from tests.paths import DATA


def files(name):
    """In every release's folder."""
    return sorted(DATA.glob(f"format-*/*/{name}"))


def label(path):
    return f"{path.parent.name}/{path.name.partition('.')[0]}"


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def write(path, value):
    path.write_bytes(lzma.compress(json.dumps(value, ensure_ascii=False).encode()))


class SqliteStore:
    name = "sqlite"
    dump_name = "plansza.sqlite3.xz"
    url = None

    def __init__(self, folder):
        self.folder = folder
        self.file = folder / "plansza.sqlite3"

    async def __aenter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        return self

    async def __aexit__(self, *_):
        pass

    async def load(self, path):
        self.file.write_bytes(lzma.decompress(path.read_bytes()))

    async def dump(self, path):
        path.write_bytes(lzma.compress(self.file.read_bytes()))

    async def set_time(self, change):
        with closing(sqlite3.connect(self.file)) as database, database:
            (time,) = database.execute("SELECT time FROM meta").fetchone()
            database.execute("UPDATE meta SET time = ?", (change(time),))


class RedisStore(RedisServer):
    """Its dump gives each key's type and value, with the values of hashes and lists in base64."""

    name = "redis"
    dump_name = "redis-keys.json.xz"

    async def load(self, path):
        async with Redis.from_url(self.url, protocol=2) as redis, redis.pipeline() as pipeline:
            for key, (kind, value) in read(path).items():
                if kind == "hash":
                    pipeline.hset(key, mapping={k: b64decode(v) for k, v in value.items()})
                elif kind == "list":
                    pipeline.rpush(key, *map(b64decode, value))
                else:
                    pipeline.zadd(key, value)
            await pipeline.execute()

    async def dump(self, path):
        keys = {}
        async with Redis.from_url(self.url, protocol=2) as redis:
            for key in sorted(await redis.keys()):
                kind = (await redis.type(key)).decode()
                if kind == "hash":
                    fields = await redis.hgetall(key)
                    value = {k.decode(): b64encode(v).decode() for k, v in fields.items()}
                elif kind == "list":
                    value = [b64encode(each).decode() for each in await redis.lrange(key, 0, -1)]
                else:
                    members = await redis.zrange(key, 0, -1, withscores=True)
                    value = {member.decode(): score for member, score in members}
                keys[key.decode()] = kind, value
        write(path, keys)

    async def set_time(self, change):
        time = int(await self.command("HGET", "plansza:meta", "time"))
        await self.command("HSET", "plansza:meta", "time", change(time))


STORES = {store.name: store for store in (SqliteStore, RedisStore)}


@asynccontextmanager
async def serving(store, key=None):
    async with (
        running("127.0.0.1", 0, store.folder, redis=store.url) as node,
        Site(node, key) as site,
    ):
        yield site


@asynccontextmanager
async def reopened(folder, name, scratch, key, still=False):
    """With `still`, game time is set back to 0, long before any stored timer, so that even on a
    slow machine nothing happens by itself. Letters and erasures, which are due at once, go on."""
    async with STORES[name](scratch) as store:
        await store.load(folder / store.dump_name)
        if still:
            await store.set_time(lambda _: 0)
        async with serving(store, key) as site:
            yield site
