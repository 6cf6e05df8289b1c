"""One contract, for SQLite, for Redis, and for the simulator's fake of Redis."""

import asyncio
import time
from contextlib import AsyncExitStack
from functools import partial
from random import Random

import msgpack
import pytest

from harness.redis_server import RedisServer
from server.store.clock import HOLD_MS, LEAD_MS
from server.store.interface import FORMAT, Append, Conflict, Erased, Row, Unavailable
from server.store.redis import client
from server.store.redis.link import RedisLink
from server.store.redis.store import RedisStore
from server.store.redis.url import RedisUrl
from server.store.sqlite import SqliteStore
from tests.server.store.appending import append_to
from tests.simulation.fake_redis import FakeRedis
from tests.simulation.network import FakeLink, Faults

shared = pytest.mark.parametrize("backend", ["redis", "fake"], indirect=True)


class Backend:
    def __init__(self, stack, folder, connect):
        self.connect = connect
        self._stack = stack
        self._folder = folder

    async def open(self, **options):
        if self.connect:
            store = await RedisStore.open(self.connect, **options)
        else:
            store = await SqliteStore.open(self._folder)
        closing = await self._stack.enter_async_context(AsyncExitStack())
        closing.push_async_callback(store.close)
        store.close = closing.aclose  # once only
        return store


@pytest.fixture(params=["sqlite", "redis", "fake"])
async def backend(request, tmp_path):
    async with AsyncExitStack() as stack:
        connect = None
        if request.param == "redis":
            redis = await stack.enter_async_context(RedisServer(tmp_path))
            connect = partial(RedisLink.opened, RedisUrl(redis.url))
        elif request.param == "fake":
            connect = partial(FakeLink, FakeRedis(time.monotonic), Faults(Random(0)))
        yield Backend(stack, tmp_path, connect)


@pytest.fixture
async def store(backend):
    return await backend.open()


def append(stream, expected, count=1, **derived):
    rows = [Row(seq, f"c{seq}", b"x") for seq in range(expected + 1, expected + count + 1)]
    return Append(stream, expected, rows, **derived)


async def test_of_two_appends_at_one_number_only_one_is_written(store):
    racing = [append_to(store, append("a", 0, 2)), append_to(store, append("a", 0, 3, wake=1))]
    won, lost = await asyncio.gather(*racing, return_exceptions=True)
    assert won is None
    assert isinstance(lost, Conflict)
    assert await store.read("a", 1) == [Row(2, "c2", b"x")]
    assert await store.due(10, 10) == []
    with pytest.raises(Conflict):
        await append_to(store, append("a", 0, 2))  # the winner again, as after a lost reply
    with pytest.raises(Conflict):
        await store.read("a", 3)
    assert (await store.read("a", 2), await store.read("none", 0)) == ([], [])


async def test_rows_come_back_byte_for_byte_however_many_and_large(store):
    odd = [Row(1, None, bytes(range(256)) * 400), Row(2, "Łucja\0 żółć", b"")]
    rows = odd + append("a", 2, 10_000).rows
    await append_to(
        store, Append("a", 0, rows, listing=b"\xff\0", list_name="rooms", wake=2**42 + 1)
    )
    assert await store.salvage(["a", "none"]) == {
        "a": (rows, len(rows), None),
        "none": ([], 0, None),
    }
    assert await store.listings("rooms", 1) == [b"\xff\0"]
    assert (await store.due(2**42, 1), await store.due(2**42 + 1, 1)) == ([], ["a"])


async def test_wake_times_and_cards_follow_the_latest_append(store):
    await append_to(store, append("a", 0, wake=30, list_name="rooms", listing=b"A"))
    await append_to(store, append("b", 0, wake=0, list_name="rooms", listing=b"B"))
    assert (await store.due(29, 10), await store.due(30, 10)) == (["b"], ["b", "a"])
    assert (await store.due(30, 1), await store.count_waking()) == (["b"], 2)
    await append_to(store, append("a", 1, wake=40, list_name="rooms", listing=b"A2"))
    assert (await store.listings("rooms", 10), await store.listings("rooms", 1)) == (
        [b"B", b"A2"],
        [b"B"],
    )
    await append_to(store, append("b", 1, count=0, list_name="unlisted", listing=b"B"))
    assert (await store.due(99, 10), await store.listings("rooms", 10)) == (["a"], [b"A2"])
    assert (await store.count_waking(), await store.listings("unlisted", 10)) == (1, [b"B"])


async def test_a_trimmed_stream_keeps_its_tail(store):
    await append_to(store, append("q", 0, 10, keep=3))
    assert [row.seq for row in await store.read("q", 0)] == [8, 9, 10]
    assert [row.seq for row in await store.read("q", 8)] == [9, 10]


async def test_streams_are_found_and_counted_by_prefix(store):
    for stream in ("t-ab2", "t-ab1", "t-b", "r-ab"):
        await append_to(store, append(stream, 0))
    assert [await store.find(each) for each in ("t-ab", "t-c")] == ["t-ab1", None]
    await store.erase(["t-ab1"])
    assert (await store.find("t-ab"), await store.count("t-")) == ("t-ab2", 2)


async def test_an_erased_stream_comes_back_only_by_a_restore_of_all_or_none(store):
    await append_to(store, append("a", 0, 2, wake=1, list_name="rooms", listing=b"A"))
    await append_to(store, append("kept", 0))
    await store.erase(["a", "never"])
    for late in (append("a", 2), append("a", 0), append("never", 0)):
        with pytest.raises(Erased):
            await append_to(store, late)
    with pytest.raises(Conflict):
        await store.restore([append("a", 0), append("kept", 0)])
    with pytest.raises(Conflict):
        await store.read("a", 2)
    assert (
        await store.read("a", 0) == await store.due(9, 9) == await store.listings("rooms", 9) == []
    )
    await store.restore([append("a", 0, 3, wake=2), append("new", 0)])
    assert (len(await store.read("a", 0)), await store.due(9, 9)) == (3, ["a"])


async def test_restoring_a_stream_frees_those_that_were_erased_with_it(store):
    await store.erase(["t-a", "r-a"])
    await store.erase(["t-b", "r-b"])
    await store.restore([append("t-a", 0)])
    freed, still_erased = await store.append_all([append("r-a", 0), append("r-b", 0)])
    assert (freed, type(still_erased)) == (None, Erased)


async def test_a_reopened_store_has_its_logs_secret_and_time_and_holds(backend, store):
    assert store.hold() == 0
    await asyncio.sleep(0.05)
    before = store.now()
    appending = asyncio.create_task(append_to(store, append("a", 0, wake=1)))
    await asyncio.sleep(0)
    await store.close()
    await appending
    with pytest.raises(Unavailable):
        await append_to(store, append("a", 1))
    again = await backend.open()
    assert (len(await again.read("a", 0)), await again.due(1, 9)) == (1, ["a"])
    assert again.secret == store.secret
    assert again.hold() > 0
    assert 0 < before - 5 <= again.now() <= store.now() + LEAD_MS


class Inbox(asyncio.Queue):
    def __getattr__(self, news):
        if news not in ("appended", "subscribed", "presence_changed", "invalidate"):
            raise AttributeError(news)
        return lambda *arguments: self.put_nowait((news, *arguments))


@shared
async def test_a_peer_hears_of_what_it_follows_and_of_every_replaced_log(backend, store):
    peer = await backend.open()
    news = peer.peers.listener = Inbox()
    peer.peers.follow("a")
    assert await news.get() == ("subscribed", "a")
    await append_to(store, append("other", 0))
    await append_to(store, append("a", 0, 2))
    assert await news.get() == ("appended", "a", append("a", 0, 2).rows)
    store.peers.set_presence("a", "ola", "player")
    assert await news.get() == ("presence_changed", "a")
    await store.erase(["other"])
    await store.restore([append("new", 0)])
    assert [await news.get(), await news.get()] == [
        ("invalidate", ["other"]),
        ("invalidate", ["new"]),
    ]


@shared
async def test_claims_and_presence_go_with_a_node_and_time_does_not_stop(backend, store):
    peer = await backend.open(steady=lambda: time.monotonic() - 86_400)
    await append_to(peer, append("a", 0, wake=1))
    for node, person, role in [
        (peer, "ola", "player"),
        (peer, "both", "observer"),
        (peer, "guest", "observer"),
        (store, "both", "observer"),
    ]:
        node.peers.set_presence("a", person, role)
    assert (await peer.due(9, 9), await store.due(9, 9)) == (["a"], [])
    assert await store.peers.attendance("a", ["ola", "ala"]) == (2, [True, False])
    assert await store.peers.observers(["b", "a"]) == [0, 2]
    assert abs(peer.now() - store.now()) < LEAD_MS
    await peer.close()
    assert await store.peers.attendance("a", ["ola", "both"]) == (1, [False, True])
    assert await store.due(9, 9) == ["a"]


@shared
async def test_a_node_that_was_taken_for_dead_announces_its_people_again(backend):
    peer = await backend.open()
    peer.peers.set_presence("a", "ola", "observer")
    await append_to(peer, append("a", 0, wake=1))
    async with backend.connect() as link:
        await asyncio.sleep(0.01)
        sweep = ("heartbeat", False, 0, LEAD_MS, HOLD_MS, 1)
        _, (observers, _), due = await link.call(
            "x", [sweep, ("attendance", "a", []), ("due", 1, 1)], 5
        )
    assert (observers, due) == (0, [b"a"])
    await peer.count_waking()
    assert await peer.peers.attendance("a", ["ola"]) == (1, [True])


@shared
async def test_time_stops_for_a_gap_or_a_restart_but_not_for_nodes_that_come_and_go(backend):
    async with backend.connect() as link:

        async def heartbeat(node, *first, lead=60_000, hold=HOLD_MS, used=0):
            await asyncio.sleep(0.02)
            request = ("heartbeat", False, used, lead, hold, client.SILENCE_MS * 99)
            return tuple((await link.call(node, [*first, request], 5))[-1][:2])

        def join(run):
            return "join", "former", FORMAT, "secret", run, ""

        start, _ = await heartbeat("a", join("first"))
        await heartbeat("b", join("first"))
        await link.call("a", [("leave", client.SILENCE_MS * 99)], 5)
        time, hold = await heartbeat("b")
        assert (time >= start + 38, hold) == (True, 0)
        assert await heartbeat("b", lead=1) == (time, HOLD_MS)
        assert (await heartbeat("b", used=time + 7))[0] == time + 7  # never behind a stored event
        assert await heartbeat("b", join("second"), hold=1) == (time + 7, 1)
        later, hold = await heartbeat("b")
        assert (later > time + 7, hold) == (True, 0)


async def test_the_fake_answers_random_requests_as_redis_does(tmp_path):
    fake, random = FakeRedis(time.monotonic), Random(1)
    heads = fake.heads

    def request():
        stream, choice = random.choice(["t-a", "t-b", "t-ba", "r-a"]), random.choice
        at = max(0, heads.get(stream, 0) + choice([0, 0, 0, 0, 1, -1]))
        rows = [msgpack.packb(random.random()) for _ in range(random.randint(not at, 3))]
        derived = (
            choice([False, 0, 5]),
            *choice([(False, False), ("x", b"1"), ("y", b"2")]),
            False,
        )
        return choice(
            [
                *[("append", stream, at, rows, *derived)] * 4,
                ("restore", [(stream, 0, [b"\x01"], *derived)]),
                choice([("erase", [stream]), ("leave", 5), ("find", "t-b"), ("count", "t-")]),
                choice([("read", stream, at), ("due", choice([0, 9]), 9), ("listings", "x", 9)]),
                ("set_presence", stream, choice("pq"), choice(["player", "observer", False])),
                choice([("attendance", stream, ["p", "q"]), ("count_waking",)]),
            ]
        )

    async with RedisServer(tmp_path) as redis, RedisLink.opened(RedisUrl(redis.url)) as link:
        first = [("join", "former", FORMAT, "secret", "run", "")]
        for _ in range(600):
            node = random.choice("mn")
            batch = [*first, ("heartbeat", False, 0, LEAD_MS, HOLD_MS, 10**6), request()]
            expected, first = fake.execute(node, batch)[-1], []
            answer = (await link.call(node, batch, 5))[-1]
            assert answer == (list(expected) if isinstance(expected, tuple) else expected), batch
