"""A socket's last words, and its silences."""

import asyncio

import msgpack
from websockets.frames import Frame, Opcode

from server.web.limits import limits
from tests.server.wire import greeted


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
