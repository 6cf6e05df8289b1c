"""Nodes on a real Redis, while one of them, or Redis, dies."""

import asyncio
import shutil
import signal
import time

import pytest

from harness.server import ServerProcess
from plansza import Refused
from server.store.clock import LEAD_MS
from server.store.interface import Unavailable
from server.store.redis import client
from server.store.redis.link import RedisLink
from server.store.redis.url import TIMEOUT_SECONDS, RedisUrl
from tests import playing
from tests.playing import CHECKERS
from tests.server.wire import eventually, greeted

TRY = {"type": "try_block", "level": 5, "slot": 1}


@pytest.fixture
async def process(redis, tmp_path):
    async with ServerProcess(tmp_path, redis=redis.url) as server:
        yield server


async def across(connect, left, right, rules=CHECKERS):
    host, guest = await connect(left), await connect(right)
    room = await host.send(None, "invite_friend", name="Ala", rules=rules)
    await guest.send(room, "sit", name="Bartek")
    return await playing.start(room, host, guest)


async def test_a_dead_nodes_timers_jobs_and_people_pass_to_the_rest(process, nodes, connect):
    (survivor,) = await nodes(1)
    observer, player = await connect(survivor), await connect(process)
    stream = await player.send(None, "play_bot", name="Ola", rules=CHECKERS, level="easy")
    against_bot = await player.watch(stream)
    (stroker, tower), _ = await playing.friendly(connect, process, {"game": "jenga"})
    seats = await playing.friendly(connect, process, CHECKERS | {"clock": {"seconds": 4}})
    timed = await observer.watch(seats[0][1].stream)
    await player.send(stream, "ready")
    if against_bot.you["seat"] == 0:
        move = against_bot.view["position"]["options"][0]
        await player.play(against_bot, {"type": "move_piece", "move": move})
    await stroker.send(tower.stream, "play", decision=0, move=TRY)
    await process.kill()  # before its first worker can have started

    view = await timed.until(lambda view: view["outcome"] and timed.online == [False, False])
    assert view["outcome"] == {"winner": 1, "reason": "time"}
    watched = await observer.watch(stream)
    await watched.until(lambda view: len(view["history"]) == 2 - against_bot.you["seat"])
    view = await (await observer.watch(tower.stream)).until(lambda view: view["history"])
    assert (len(view["history"]), view["pending"]) == (1, None)


async def test_sigterm_hands_everything_over_at_once(process, nodes, redis, connect):
    (other,) = await nodes(1)
    seats = await across(connect, process, process)
    await playing.move(seats)
    process.process.terminate()
    assert await process.process.wait() == 0
    assert await redis.command("ZCARD", "plansza:nodes") == 1
    assert await redis.command("KEYS", "plansza:players:*") == []
    assert await other.hub.store.due(2**50, 9) == [seats[0][1].stream]
    assert other.key == process.key


@pytest.mark.parametrize("fault", ["crash", "freeze"])
async def test_while_redis_is_away_nothing_is_acknowledged_or_charged(
    fault, nodes, redis, connect, monkeypatch
):
    left, right = await nodes(2)
    stores = [left.hub.store, right.hub.store]
    seats = await across(connect, left, right)
    room, before, started = seats[0][1], stores[0].now(), time.monotonic()
    if fault == "crash":
        await redis.kill()
    else:
        monkeypatch.setattr(client, "TIMEOUT_SECONDS", 2.2)
        redis.process.send_signal(signal.SIGSTOP)
    unfrozen_ms = (time.monotonic() - started) * 1000
    moving = asyncio.create_task(playing.move(seats))
    await eventually(lambda: all(store.failing for store in stores))
    async with greeted(left) as raw:
        assert (await raw.do(room.stream, {"type": "resign"}))["code"] == "storage_unavailable"
    await asyncio.sleep(LEAD_MS / 1000 - 1)
    assert (moving.done(), room.view["history"]) == (False, [])
    monkeypatch.undo()
    await redis.start() if fault == "crash" else redis.process.send_signal(signal.SIGCONT)

    await moving
    assert [store.failing for store in stores] == [False, False]
    assert all(store.hold() for store in stores)
    (played,) = room.view["history"]
    assert played["at"] <= before + unfrozen_ms + (LEAD_MS if fault == "freeze" else 500)
    await room.until(lambda _: room.online == [True, True])


async def test_a_node_that_stalls_does_not_blame_redis(redis):
    async with RedisLink.opened(RedisUrl(redis.url)) as link:
        asking = asyncio.create_task(link.call("node", [("count", "t-")], 1.5))
        await asyncio.sleep(0)
        time.sleep(1.6)  # noqa: ASYNC251
        assert await asking == [0]


async def test_a_link_whose_news_falls_silent_is_given_up(redis):
    async with RedisLink.opened(RedisUrl(redis.url)) as link:  # and nothing reads its news
        with pytest.raises(Unavailable, match="does not answer"):
            for _ in range(TIMEOUT_SECONDS + 1):
                link._pinged_at -= 1
                await link.call("node", [], 5)


async def test_a_move_whose_reply_is_lost_counts_once(nodes, connect, monkeypatch):
    seats = await across(connect, *await nodes(2))
    call, lost = RedisLink.call, []

    async def losing(link, node, requests, seconds):
        results = await call(link, node, requests, seconds)
        if not lost and any(request[0] == "append" and request[3] for request in requests):
            lost.append(requests)
            raise Unavailable("the reply was lost")
        return results

    monkeypatch.setattr(RedisLink, "call", losing)
    await playing.move(seats)
    await playing.move(seats)
    assert lost
    assert [played["seat"] for played in seats[0][1].view["history"]] == [0, 1]


async def test_nodes_fall_back_to_the_log_when_redis_has_lost_writes(
    nodes, redis, connect, tmp_path, caplog
):
    seats = await across(connect, *await nodes(2))
    await playing.move(seats)
    shutil.copytree(redis.folder, tmp_path / "earlier")
    await playing.move(seats)
    await playing.move(seats)
    await redis.kill()
    redis.folder = tmp_path / "earlier"
    await redis.start()
    for _, room in seats:
        await room.until(lambda view: len(view["history"]) == 1)
    await playing.move(seats)
    assert [len(room.view["history"]) for _, room in seats] == [2, 2]
    assert "Redis has lost writes" in caplog.text


async def test_nodes_start_afresh_when_redis_is_emptied_under_them(nodes, redis, connect):
    left, right = await nodes(2)
    seats = await across(connect, left, right)
    await redis.command("FLUSHALL")
    for _, room in seats:
        with pytest.raises(Refused, match="not_found"):
            await room.until(lambda _: False)
    await playing.move(await across(connect, left, right))
    assert (await nodes(1))[0].key == left.key


async def test_a_redis_that_is_out_of_memory_refuses_moves_until_it_has_room(nodes, redis, connect):
    (node,) = await nodes(1)
    seats = await playing.friendly(connect, node)
    await redis.command("CONFIG SET", "maxmemory", 1)
    moving = asyncio.create_task(playing.move(seats))
    await asyncio.sleep(0.6)
    await eventually(lambda: node.hub.store.failing)
    assert not moving.done()
    await redis.command("CONFIG SET", "maxmemory", 0)
    await moving
    assert len(seats[0][1].view["history"]) == 1
