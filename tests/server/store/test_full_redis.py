"""A Redis that fills: the warning, the way out, and friendly games that expire."""

import asyncio
import json

import pytest
from msgpack import unpackb

from harness.server import ServerProcess, plansza
from plansza import Refused
from server.errors import UserError
from server.live import expiry
from server.node import running
from server.store.redis.opening import open_store
from server.web.options import Options
from tests import playing
from tests.compatibility import frozen
from tests.paths import DATA
from tests.playing import half_played
from tests.server.store.flips import flip
from tests.server.wire import greeted, http


async def storage(node):
    return json.loads((await http(node, "/api/storage"))[1])


async def finished_game(connect, node):
    (loser, room), _ = await playing.friendly(connect, node)
    await loser.send(room.stream, "resign")
    return room.stream


async def sweep_all(store):
    while await expiry.sweep(store, 0):
        pass


async def test_the_console_is_warned_from_four_fifths(nodes, redis):
    (node,) = await nodes(1)
    assert (await storage(node))["limit_bytes"] is None
    await redis.command("SET", "ballast", bytes(5_000_000))
    await redis.command("CONFIG SET", "maxmemory", 10**9)
    for share, warned in [(0.75, False), (0.85, True)]:
        await redis.command(
            "CONFIG SET", "maxmemory", int((await storage(node))["used_bytes"] / share)
        )
        found = await storage(node)
        assert (found["nearly_full"], found["full"]) == (warned, False)


async def test_a_server_starts_exports_and_deletes_on_a_full_redis(redis, connect, tmp_path):
    async with running("127.0.0.1", 0, tmp_path, redis=redis.url) as node:
        _, watch, _ = await half_played(connect, node)
        (player, room), _ = await playing.friendly(connect, node)
    await redis.command("CONFIG SET", "maxmemory", 1)
    async with running("127.0.0.1", 0, tmp_path, redis=redis.url) as node:
        organiser, stopped_at = await connect(node, organiser=True), node.hub.store.now()
        assert (await storage(node))["full"]
        assert (await http(node, "/readyz"))[0] == 200
        assert len((await organiser.watch("console")).view["tournaments"]) == 1
        assert (await organiser.ask(watch.stream, "desk"))["people"]
        status, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
        assert (status, len(json.loads(exported)["streams"])) == (200, 4)
        async with greeted(node, player.token) as raw:
            assert (await raw.do(room.stream, {"type": "resign"}))["code"] == "storage_unavailable"
            assert (await raw.ping())["stalled"]

        deleted = await organiser.watch(watch.stream)
        await organiser.send(watch.stream, "delete_tournament")
        with pytest.raises(Refused, match="not_found"):
            await deleted.until(lambda _: False)
        assert await redis.command("KEYS", "plansza:log:[tr]-*") == [
            f"plansza:log:{room.stream}".encode()
        ]
        assert (await http(node, "/api/tournaments", exported))[0] == 503
        assert node.hub.store.now() == stopped_at

        await redis.command("CONFIG SET", "maxmemory", 0)
        assert (await http(node, "/api/tournaments", exported))[0] == 201
        assert not node.hub.store.failing


async def test_damaged_settings_begin_again_even_on_a_full_redis(redis, connect, tmp_path):
    async with running("127.0.0.1", 0, tmp_path, redis=redis.url) as node:
        organiser = await connect(node, organiser=True)
        await organiser.send(None, "set_friendly_games", open=False)
        await redis.command("LSET", "plansza:log:s-server", 0, b"rubbish")
        await redis.command("CONFIG SET", "maxmemory", 1)
        assert (await http(node, "/api/damaged/s-server/delete", b""))[0] == 200
        await redis.command("CONFIG SET", "maxmemory", 0)
        await organiser.send(None, "set_friendly_games", open=False)


async def test_time_stands_still_while_redis_is_full(redis):
    store, _ = await open_store(redis.url)
    await redis.command("CONFIG SET", "maxmemory", 1)
    await store.count_waking()
    stopped_at = store.now()
    await asyncio.sleep(0.05)
    await store.count_waking()
    assert (store.full, store.now()) == (True, stopped_at)
    await store.close()


async def test_finished_friendly_games_expire_without_a_trace(
    redis, connect, tmp_path, monkeypatch
):
    monkeypatch.setenv("PLANSZA_EXPIRE_FRIENDLY_GAMES", "1s")
    monkeypatch.setenv("REDIS_URL", redis.url)
    async with ServerProcess(tmp_path) as server:
        seats = await playing.friendly(connect, server)
        room = await finished_game(connect, server)
        assert (await http(server, f"/api/streams/{room}"))[0] == 200
        async with asyncio.timeout(30):
            while (await http(server, f"/api/streams/{room}"))[0] != 404:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await playing.move(seats)
    assert await redis.command("KEYS", f"*{room}*") == []
    for key in await redis.command("KEYS", "*"):
        if await redis.command("TYPE", key) == b"zset":
            assert await redis.command("ZSCORE", key, room) is None


async def test_expiry_waits_its_time_and_spares_what_is_damaged_or_has_changed(
    nodes, redis, connect
):
    (node,) = await nodes(1)
    store = node.hub.store
    old, damaged, changed = [await finished_game(connect, node) for _ in range(3)]
    await flip(redis, damaged, 2)
    assert await expiry.sweep(store, 3600) == 0
    await store.expire([(changed, (await store.read(changed, 0))[-1].seq - 1, True)])
    assert await store.count("r-") == 3
    await redis.command("CONFIG SET", "maxmemory", 1)
    await sweep_all(store)
    assert await redis.command("ZRANGE", "plansza:ids", 0, -1) == [damaged.encode()]
    assert (await http(node, f"/api/streams/{old}"))[0] == 404


@pytest.mark.parametrize("name", ["0.1.0", "playing-on"])
async def test_expiry_reaches_older_games_and_never_a_tournaments(name, tmp_path):
    async with frozen.RedisStore(tmp_path) as redis:
        await redis.load(DATA / "format-1" / name / redis.dump_name)
        await redis.command("CONFIG SET", "maxmemory", 1)
        store, _ = await open_store(redis.url)
        ids = [each.decode() for each in await redis.command("ZRANGE", "plansza:ids", 0, -1)]
        before = await store.salvage(ids)
        await sweep_all(store)
        gone = {id for id, log in (await store.salvage(ids)).items() if log != before[id]}
        await store.close()
    logs = {id: [unpackb(row.data) for row in log.rows] for id, log in before.items()}
    rooms = {id: log for id, log in logs.items() if id.startswith("r-")}
    over = {id for id, log in rooms.items() if {"ended", "cancelled"} & {e["type"] for e in log}}
    friendly = {id for id, log in rooms.items() if not log[0]["setup"]["origin"]}
    assert gone == over & friendly
    assert over - friendly and (gone or name == "playing-on")


async def test_expiry_is_off_by_default_and_a_bad_setting_is_named(tmp_path):
    assert Options().expiry_seconds is None
    with pytest.raises(UserError, match="only on Redis"):
        async with running("127.0.0.1", 0, tmp_path, options=Options(expiry_seconds=60)):
            pass
    refused = await asyncio.to_thread(plansza, "serve", "--expire-friendly-games", "24")
    assert (refused.returncode, b"90s, 30m, 24h or 7d" in refused.stderr) == (2, True)
