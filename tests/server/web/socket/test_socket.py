"""A socket's last words, and its silences."""

import asyncio

import msgpack
import pytest
from websockets.frames import Frame, Opcode

from engine.room.commands import Open
from engine.room.shared_device import UNNOTICED_MS
from engine.room.timers import PRESENCE_POLL_MS
from plansza import Refused
from server.web.limits import limits
from server.web.socket import session
from tests import playing
from tests.server.wire import dial, eventually, greeted


async def test_a_question_is_answered_though_the_close_frame_is_right_behind_it(node):
    async with greeted(node) as raw:
        frames = Frame(Opcode.BINARY, msgpack.packb({"type": "ping"})), Frame(Opcode.CLOSE, b"")
        raw.socket.transport.write(b"".join(frame.serialize(mask=True) for frame in frames))
        assert msgpack.unpackb(await raw.socket.recv())["type"] == "pong"


async def test_a_socket_that_waits_for_a_slow_store_is_not_taken_for_silent(node, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.6)
    read = node.hub.store.read

    async def slowly(*arguments):
        await asyncio.sleep(2 * limits.HEARTBEAT_SECONDS)
        return await read(*arguments)

    monkeypatch.setattr(node.hub.store, "read", slowly)
    async with greeted(node) as raw:
        answer = await raw.ask("t-none", {"type": "desk"})
    assert answer["code"] == "not_found"


async def test_ready_counts_though_the_room_that_was_named_is_not_open_yet(
    node, connect, monkeypatch
):
    execute = node.hub.execute

    async def slow_letters(stream, command, *rest):
        await asyncio.sleep(0.2 if isinstance(command, Open) else 0)
        return await execute(stream, command, *rest)

    async def play_now(name):
        client = await connect(node)
        queue = await client.watch(
            await client.send(None, "seek", name=name, rules=playing.CHECKERS)
        )
        await queue.until(lambda _: queue.you["room"])
        await client.send(queue.you["room"], "ready")
        return client, queue.you["room"]

    monkeypatch.setattr(node.hub, "execute", slow_letters)
    (client, room), _ = await asyncio.gather(play_now("Ala"), play_now("Bartek"))
    assert (await client.watch(room)).view["phase"] == "playing"
    monkeypatch.setattr(session, "CREATION_SECONDS", 0.1)
    with pytest.raises(Refused, match="not_found"):
        await client.send("r-never", "ready")


def test_a_dead_device_is_noticed_within_the_time_that_its_player_gets_back():
    ping_and_pong_ms = 1.5 * limits.QUICK_HEARTBEAT_SECONDS * 1000
    assert ping_and_pong_ms + PRESENCE_POLL_MS <= UNNOTICED_MS


@pytest.mark.parametrize("strict", [False, True], ids=["dead socket", "frozen page"])
async def test_a_client_that_promised_to_ping_is_missed_sooner(node, connect, monkeypatch, strict):
    monkeypatch.setattr(limits, "QUICK_HEARTBEAT_SECONDS", 0.3)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 3600)
    (_, room), (second, _) = await playing.friendly(connect, node)
    await second.__aexit__()
    async with dial(node, close_timeout=0) as phone:
        hello = {"type": "hello", "version": 1, "token": second.token, "pings": True}
        for message in (
            hello,
            {"type": "ping", "strict": strict},
            {"type": "watch", "stream": room.stream},
        ):
            await phone.send(msgpack.packb(message))
        while msgpack.unpackb(await phone.recv())["type"] != "view":
            pass
        if not strict:  # or else it goes on answering WebSocket pings
            phone.transport.pause_reading()
        await eventually(lambda: len(node.hub.stream(room.stream).audience.people) == 1)
