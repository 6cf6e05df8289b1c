"""Limits on a socket's messages, views and backlog."""

import asyncio
import itertools
import time
from types import SimpleNamespace

import msgpack
import pytest

from engine.refusal import Refusal
from server.web.limits import limits
from server.web.limits.addresses import ClientAddress
from server.web.limits.token_bucket import RateLimit
from server.web.socket.connection import Connection, WriteBatcher, _framed
from server.web.socket.session import Session
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL, INVITE
from tests.server.wire import eventually

PING = msgpack.packb({"type": "ping"})


def frame(payload, opcode=2):
    """As a client sends it, with a mask of zeros."""
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


@pytest.mark.parametrize("opcode", [2, 9])
async def test_a_flood_takes_turns_and_is_then_left_unread(
    proxied, arrive, limit, monkeypatch, opcode
):
    node = await proxied()
    flooder, player = await arrive(node, HALL), await arrive(node, HALL)
    limit(PAUSE_SECONDS=3600)
    answered = []
    monkeypatch.setattr(
        "server.web.socket.connection._framed",
        lambda *given: answered.append(given) or _framed(*given),
    )
    # Both are in the server's buffers before its loop next runs, the flood first.
    flooder.socket.transport.write(frame(PING, opcode) * 2_000_000)
    player.socket.transport.write(frame(PING))
    time.sleep(0.1)  # noqa: ASYNC251
    await player.receive("pong")
    assert 0 < len(answered) < limits.MESSAGES.burst
    await eventually(lambda: len(answered) == 1 + limits.MESSAGES.burst + 1)
    for _ in range(40):
        await player.ping()
    assert len(answered) == 41 + limits.MESSAGES.burst + 1
    assert flooder.socket.transport.get_write_buffer_size() > 10 * 2**20
    flooder.socket.transport.abort()


async def messages_until_refused(raw, message):
    for count in range(10_000):
        await raw.send(message)
        if (answer := await raw.receive("pong", "view", "ack", "refused"))["type"] == "refused":
            assert answer["code"] == "too_fast"
            return count
    return None


async def test_many_sockets_share_one_allowance_but_a_calm_one_beside_them_is_served(
    proxied, arrive, limit
):
    limit(ADDRESS_MESSAGES=RateLimit(1, 100))
    node, calm = await proxied(), limits.CALM_MESSAGES.burst
    counts = [
        await messages_until_refused(await arrive(node, source), {"type": "ping"})
        for source in (HALL, HALL, ELSEWHERE)
    ]
    assert counts == [calm + 100, calm, calm + 100]


async def test_large_answers_and_large_audiences_count_as_many_messages(
    proxied, arrive, connect, limit
):
    limit(WATCHERS_A_MESSAGE=1, MESSAGES=RateLimit(1, 40))
    node = await proxied()
    organiser, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    for _ in range(4):
        await organiser.send(watch.stream, "add_entries", people=[{"name": "A", "cups": [0]}] * 250)
    size = len(msgpack.packb(watch.view)) // limits.MESSAGE_BYTES
    assert size == 3
    viewer = await arrive(node, {}, "v" * 16)
    assert await messages_until_refused(viewer, {"type": "watch", "stream": watch.stream}) == 10
    assert node.hub.watching(watch.stream) == 2
    enter = {"type": "do", "id": "1", "stream": watch.stream, "command": {"type": "enter"}}
    enter["command"]["name"] = "Ola"
    assert await messages_until_refused(await arrive(node, {}), enter) == 14


async def test_views_are_paid_for_by_the_address_but_its_games_and_other_addresses_go_on(
    proxied, arrive, connect, limit, monkeypatch
):
    limit(VIEW_MILLISECONDS=RateLimit(0.001, 1))
    monkeypatch.setattr("server.web.limits.addresses.time.thread_time", itertools.count().__next__)
    node = await proxied()
    _, tournament, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    (_, room), _ = await playing.friendly(connect, node)
    first, second, stranger = [await arrive(node, each) for each in (HALL, HALL, ELSEWHERE)]
    for raw, watched, answer in [
        (first, tournament, "view"),
        (second, tournament, "too_fast"),
        (second, room, "view"),
        (stranger, tournament, "view"),
    ]:
        await raw.send({"type": "watch", "stream": watched.stream})
        heard = await raw.receive("view", "refused")
        assert heard.get("code", heard["type"]) == answer


async def test_a_connection_that_closed_while_waiting_costs_its_address_no_view():
    with pytest.raises(Refusal, match="closed"):
        await ClientAddress("203.0.113.1").wait_to_view(lambda: True)


async def test_one_huge_view_is_no_backlog_but_two_are():
    unread, cut = [], []
    connection = Connection(
        SimpleNamespace(
            is_closing=lambda: False,
            get_write_buffer_size=lambda: sum(map(len, unread)),
            write=unread.append,
            abort=lambda: cut.append(len(unread)),
        ),
        WriteBatcher(),
    )
    for message in [bytes(3 * limits.BACKLOG_BYTES), b"patch"] * 2:
        connection.send(message)
        await asyncio.sleep(0)
    assert cut == [3]


async def test_a_stalled_store_does_not_let_commands_pile_up(proxied, arrive, limit, monkeypatch):
    limit(UNANSWERED=3)
    node, stored = await proxied(), asyncio.Event()
    raw, append = await arrive(node, {}), node.hub.store.append_all

    async def late(each):
        await stored.wait()
        return await append(each)

    monkeypatch.setattr(node.hub.store, "append_all", late)
    for number in "1234":
        await raw.send({"type": "do", "id": number, "command": INVITE})
    refusal = await raw.receive("refused")
    stored.set()
    assert (refusal["code"], refusal["id"]) == ("too_fast", "4")
    assert {(await raw.receive("ack"))["id"] for _ in "123"} == set("123")


async def test_the_python_client_keeps_a_watch_that_was_refused_in_passing(
    node, connect, monkeypatch
):
    seats = await playing.friendly(connect, node)
    observer = await connect(node)
    watch, receive, refusals = await observer.watch(seats[0][1].stream), Session.receive, [1, 2]

    def refusing_twice(session, frame, allowed):
        watching = msgpack.unpackb(frame)["type"] == "watch"
        return receive(session, frame, not (watching and refusals and refusals.pop()))

    monkeypatch.setattr(Session, "receive", refusing_twice)
    observer._socket.transport.abort()
    await playing.move(seats)
    assert await watch.reach(seats[0][1].seq) == seats[0][1].view
    assert refusals == []
