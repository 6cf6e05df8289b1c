"""Connections as they go wrong in a hall. tests/browser/ has the phone's side of them."""

import asyncio
import socket
from random import Random
from types import SimpleNamespace

from server.system import network
from server.web.limits import limits
from server.web.socket.connection import Connection
from tests import playing
from tests.playing import CHINCZYK
from tests.server.faults import failing_disk
from tests.server.wire import eventually, greeted


async def test_a_phone_locked_until_the_server_drops_it_returns_to_its_seat(
    node, connect, monkeypatch
):
    seats = await playing.friendly(connect, node)
    (_, room), (second, _) = seats
    await second.__aexit__()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "HEARTBEAT_SECONDS", 1.5)
        async with greeted(node, second.token, close_timeout=0) as phone:
            patch.undo()
            await phone.send({"type": "watch", "stream": room.stream})
            had = (await phone.receive("view"))["seq"]
            phone.socket.transport.pause_reading()
            await eventually(lambda: len(node.hub.stream(room.stream).audience.people) == 1)
            await room.until(lambda _: room.online == [True, False])
    await playing.move(seats[:1])
    async with greeted(node, second.token) as phone:
        await phone.send({"type": "watch", "stream": room.stream, "seq": had})
        back = await phone.receive("view")
    assert (back["you"]["seat"], back["view"]) == (1, room.view)


async def test_a_script_that_thinks_in_silence_is_pinged_so_that_no_proxy_finds_it_idle(
    node, monkeypatch
):
    assert limits.HEARTBEAT_SECONDS < 55
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 2)
    async with greeted(node, ping_interval=None) as script:
        pings, process = [], script.socket.process_event
        script.socket.process_event = lambda frame: (pings.append(frame), process(frame))
        await eventually(lambda: len(pings) >= 2)
        await (await script.socket.ping())
        await script.ping()


async def test_one_of_200_observers_stops_reading(node, connect, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_BYTES", 4_000)
    seats = await playing.friendly(connect, node, CHINCZYK)
    room = seats[0][1]
    watches = [await (await connect(node)).watch(room.stream) for _ in range(199)]

    # Small buffers at both ends, or the system would swallow the whole game.
    transports, start = [], Connection.__init__
    monkeypatch.setattr(Connection, "__init__", lambda *a: (transports.append(a[1]), start(*a))[1])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    narrow.connect(("127.0.0.1", int(node.local_address.rsplit(":", 1)[1])))
    async with greeted(node, sock=narrow, close_timeout=0) as stalled:
        transports[0].get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        await stalled.send({"type": "watch", "stream": room.stream})
        await stalled.receive("view")
        stalled.socket.transport.pause_reading()
        assert node.hub.watching(room.stream) == 200
        random = Random(0)
        while node.hub.watching(room.stream) == 200:
            await playing.move(seats, random)
            assert transports[0].get_write_buffer_size() < 2 * limits.BACKLOG_BYTES
    watches.append(await (await connect(node, token=stalled.token)).watch(room.stream))
    assert [await watch.reach(room.seq) for watch in watches] == [room.view] * 200


async def test_a_script_leaves_a_node_that_cannot_store_and_its_move_counts_once(
    node, connect, monkeypatch
):
    monkeypatch.setattr("plansza.client._STALL_SECONDS", 0)
    seats = await playing.friendly(connect, node)
    client, room = seats[0]
    first = client._socket
    with failing_disk(monkeypatch, after_writing=False):
        moving = asyncio.create_task(playing.move(seats))
        await eventually(lambda: client._socket not in (first, None))
        assert not moving.done()
    await moving
    assert len(room.view["history"]) == 1


def test_the_printed_address_is_the_one_that_a_second_device_can_reach(monkeypatch):
    hosts = {
        "lo": "127.0.0.1",
        "docker0": "192.168.9.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.5",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in hosts.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    assert network.addresses(everywhere) == [
        f"http://{hosts[name]}:8000" for name in ("wlan0", "eth0", "docker0")
    ]
