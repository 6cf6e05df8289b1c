"""A server that is told to stop answers what it has begun, and then closes its sockets."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from websockets.exceptions import ConnectionClosedOK, InvalidStatus

from server.node import running
from tests.playing import CHECKERS
from tests.server.wire import dial, fetch, greeted

INVITE = {"type": "invite_friend", "name": "Ala", "rules": CHECKERS}


async def test_a_drain_answers_what_is_in_flight_and_then_sends_clients_away(tmp_path, monkeypatch):
    monkeypatch.setattr("server.web.socket.endpoint.ANSWERING_SECONDS", 600)
    monkeypatch.setattr("server.web.socket.endpoint.CLOSING_SECONDS", 600)
    server, storing, stored = AsyncExitStack(), asyncio.Event(), asyncio.Event()
    node = await server.enter_async_context(running("127.0.0.1", 0, tmp_path))
    append = node.hub.store.append_all

    async def slowly(each):
        storing.set()
        await stored.wait()
        return await append(each)

    monkeypatch.setattr(node.hub.store, "append_all", slowly)
    async with greeted(node) as raw:
        await raw.send({"type": "do", "id": "in flight", "command": INVITE})
        await storing.wait()
        stopping = asyncio.create_task(server.aclose())
        ready = await fetch(node, "/readyz")
        assert (ready.status, ready.json) == (503, {"status": "draining"})
        await raw.send({"type": "do", "id": "too late", "command": INVITE})
        with pytest.raises(InvalidStatus, match="503"):
            await dial(node)
        stored.set()
        assert (await raw.receive("ack"))["id"] == "in flight"
        with pytest.raises(ConnectionClosedOK, match="1001"):
            await raw.receive("ack")
    await stopping


async def test_a_client_that_never_reads_does_not_hold_up_a_drain(tmp_path):
    async with AsyncExitStack() as clients:
        async with running("127.0.0.1", 0, tmp_path) as node:
            raw = await clients.enter_async_context(greeted(node, close_timeout=0))
            raw.socket.transport.pause_reading()
        raw.socket.transport.resume_reading()
        with pytest.raises(ConnectionClosedOK, match="1001"):
            await raw.receive()
