"""Probes, metrics, logs, the drain, and the options for running behind a proxy."""

import asyncio
import json
import os
import re
import signal
import subprocess
from contextlib import AsyncExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosedOK, InvalidStatus

from server.node import running
from server.web.options import Options
from tests import playing
from tests.playing import CHECKERS
from tests.process import ServerProcess, plansza
from tests.server.live.test_crashes import failing_disk
from tests.server.wire import dial, eventually, fetch, greeted

INVITE = {"type": "invite_friend", "name": "Ala", "rules": CHECKERS}
METRICS_KEY = "only for the scraper"


async def scrape(server, key):
    text = (await fetch(server, "/metrics", key=key)).body.decode()
    return {
        " ".join([sample.name.removeprefix("plansza_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


async def test_each_node_counts_its_own_sockets_rooms_commands_and_refusals(
    node, connect, tmp_path
):
    options = Options(metrics_key=METRICS_KEY)
    async with running("127.0.0.1", 0, tmp_path / "other", options=options) as other:
        await playing.friendly(connect, other)
        async with greeted(other) as raw:
            await raw.do("r-nothing", {"type": "resign"})
            assert (await fetch(other, "/metrics")).status == 403
            while not (busy := await scrape(other, METRICS_KEY))["loop_lag_seconds_count"]:
                pass
        assert (await fetch(other, "/api/tournaments", b"", METRICS_KEY)).status == 403
    assert (busy["sockets"], busy["rooms"], busy["command_seconds_count"]) == (3, 1, 5)
    assert (busy["refusals_total not_found"], busy["refusals_total forbidden"]) == (1, 1)
    assert (busy["worker_queue slow"], busy["store_failing"]) == (0, 0)
    assert busy["command_seconds_sum"] > 0
    idle = await scrape(node, node.key)
    assert (idle["sockets"], idle["rooms"], idle["command_seconds_count"]) == (0, 0, 0)


async def test_a_node_that_cannot_store_says_so_and_is_alive_but_not_ready(node, monkeypatch):
    async with greeted(node) as raw:
        assert (raw.welcome["stalled"], (await fetch(node, "/readyz")).status) == (False, 200)
        with failing_disk(monkeypatch, after_writing=False):
            await eventually(lambda: node.hub.store.failing)
            ready = await fetch(node, "/readyz")
            assert (ready.status, ready.json) == (503, {"status": "storage_unavailable"})
            assert (await fetch(node, "/healthz")).status == 200
            assert (await raw.ping())["stalled"]
            assert (await scrape(node, node.key))["store_failing"] == 1
            async with greeted(node) as newcomer:
                assert newcomer.welcome["stalled"]
        await eventually(lambda: not node.hub.store.failing)
        assert ((await raw.ping())["stalled"], (await fetch(node, "/readyz")).status) == (
            False,
            200,
        )


async def test_a_drain_answers_what_is_in_flight_and_then_sends_clients_away(tmp_path, monkeypatch):
    monkeypatch.setattr("server.web.socket.endpoint.ANSWERING_SECONDS", 600)
    monkeypatch.setattr("server.web.socket.endpoint.CLOSING_SECONDS", 600)
    server, storing, stored = AsyncExitStack(), asyncio.Event(), asyncio.Event()
    node = await server.enter_async_context(running("127.0.0.1", 0, tmp_path))
    append = node.hub.store.append

    async def slowly(each):
        storing.set()
        await stored.wait()
        await append(each)

    monkeypatch.setattr(node.hub.store, "append", slowly)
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


async def log_of(folder, **variables):
    server = ServerProcess(folder)
    await server.start(stderr=subprocess.PIPE, env=os.environ | variables)
    try:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"GET / HTTP/1.1\r\nAuthorization : Bearer a malformed header\r\n\r\n")
        assert b" 400 " in await reader.read()
        writer.close()
        async with greeted(server) as raw:
            server.process.send_signal(signal.SIGTERM)
            _, log = await server.process.communicate()
    finally:
        await server.kill()
    assert server.process.returncode == 0
    return raw.welcome["address"], log.decode().splitlines()


async def test_the_log_is_json_lines_off_a_terminal_or_text_on_request(tmp_path):
    address, lines = await log_of(tmp_path, PLANSZA_PUBLIC_URL="HTTPS://Plansza.test:443/")
    started, stopped = map(json.loads, lines)
    assert started["address"] == address == "https://plansza.test"
    assert (stopped["level"], stopped["message"], stopped["sockets"]) == ("info", "draining", 1)
    _, lines = await log_of(tmp_path, PLANSZA_LOG_FORMAT="text")
    assert re.fullmatch(r"\d\d:\d\d:\d\d INFO draining sockets=1", lines[-1])


def test_a_bad_option_is_named():
    result = plansza("serve", "--trusted-proxies", "127.0.0.1,nginx")
    assert result.returncode == 2
    assert b"'nginx' does not appear to be" in result.stderr


async def test_the_policy_lets_a_page_open_sockets_to_its_own_host_alone(tmp_path):
    options = Options(public_url="https://plansza.test")
    async with running("127.0.0.1", 0, tmp_path, options=options) as node:

        async def allowed(host):
            page = await fetch(node, "/", headers={"Host": host})
            policy = page.headers["Content-Security-Policy"]
            assert "unsafe" not in policy
            return set(re.search("connect-src ([^;]*)", policy)[1].split())

        public = {"'self'", "ws://plansza.test", "wss://plansza.test"}
        assert await allowed("pc:8000") == public | {"ws://pc:8000", "wss://pc:8000"}
        assert await allowed("x; script-src *") == await allowed("*") == public
        async with dial(node, origin="https://plansza.test"):
            pass
        with pytest.raises(InvalidStatus, match="403"):
            await dial(node, origin="http://plansza.test")
