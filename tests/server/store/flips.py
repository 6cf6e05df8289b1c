"""Flips bits in stored events, as a bad disk or a bad memory would."""

import sqlite3
from contextlib import closing

from redis.asyncio import Redis

from harness.redis_server import RedisServer
from server.store.database import FILE_NAME


def flipped(data, bit):
    changed = bytearray(data)
    changed[bit // 8 % len(data)] ^= 1 << bit % 8
    return bytes(changed)


async def flip(place, stream, event, bit=77):
    """`place` is a data folder or a Redis. A second flip of the same bit mends the first."""
    if isinstance(place, RedisServer):
        async with Redis.from_url(place.url, protocol=2) as redis:
            key = f"plansza:log:{stream}"
            await redis.lset(key, event - 1, flipped(await redis.lindex(key, event - 1), bit))
        return
    where = "WHERE seq = ? AND stream = (SELECT number FROM streams WHERE id = ?)"
    with closing(sqlite3.connect(place / FILE_NAME)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.create_function("flipped", 2, flipped)
        change = f"UPDATE events SET data = flipped(data, ?) {where}"
        assert database.execute(change, (bit, event, stream)).rowcount == 1


async def rot(node, place, stream, event):
    """Damages an event, and has the node read it again, as it would after a restart."""
    await flip(place, stream, event)
    await node.hub.reload([stream])
