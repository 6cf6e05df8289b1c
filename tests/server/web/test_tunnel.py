"""A laptop behind a tunnel, whose public address the organiser gives in the console."""

import pytest
from websockets.exceptions import InvalidStatus

from plansza import Refused
from server.node import running
from server.web import public_address
from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit
from server.web.options import Options
from tests import playing
from tests.server.wire import dial, fetch, greeted
from tests.tunnel import tunnel

PUBLIC = "https://turniej.test"


@pytest.fixture
def publish(connect):
    async def publish(node, address):
        organiser = await connect(node, organiser=True)
        await organiser.send(None, "set_public_address", address=address)
        return (await fetch(node, "/api/server", key=node.key)).json

    return publish


@pytest.fixture
def one_request_each(monkeypatch):
    monkeypatch.setattr(limits, "API_REQUESTS", RateLimit(0.001, 1))
    monkeypatch.setattr(limits, "API_REQUESTS_WAITING", 0)


async def status(server, headers=None):
    return (await fetch(server, "/api/streams/lobby", headers=headers)).status


async def test_the_address_opens_the_tunnel_is_told_to_pages_and_outlives_a_restart(
    tmp_path, connect, publish
):
    async with running("127.0.0.1", 0, tmp_path) as node, tunnel(node) as outside:
        with pytest.raises(InvalidStatus, match="403"):
            await dial(outside, origin=PUBLIC)
        async with greeted(node) as open_page:
            assert (await publish(node, " HTTPS://Turniej.test:443/"))["public_address"] == PUBLIC
            assert (await open_page.ping())["public_address"] == PUBLIC
        async with greeted(outside, origin=PUBLIC) as page:
            assert page.welcome["public_address"] == PUBLIC
        with pytest.raises(InvalidStatus, match="403"):
            await dial(outside, origin="https://other.test")
        assert (
            "wss://turniej.test" in (await fetch(outside, "/")).headers["Content-Security-Policy"]
        )
        await playing.move(await playing.friendly(connect, outside))
        await (await connect(node, organiser=True)).send(None, "set_friendly_games", open=False)

    async with running("127.0.0.1", 0, tmp_path) as node:
        assert node.addresses == [PUBLIC]
        assert (await publish(node, None))["public_address"] is None
        assert not (await node.hub.settings()).friendly_games
        with pytest.raises(InvalidStatus, match="403"):
            await dial(node, origin=PUBLIC)


async def test_what_is_no_address_is_refused(node, publish):
    for good in ("http://192.0.2.7:8000", "http://[2001:db8::1]", "https://1a.xn--szkoa-n7a.pl"):
        assert (await publish(node, good))["public_address"] == good
    hosts = ("", "a.test/t/x", "a.test:0", "a.test:65536", "1.2.3.4.5", "a.test;b", "me@a.test")
    for bad in ("turniej.test", "javascript:alert(1)", *(f"https://{host}" for host in hosts)):
        with pytest.raises(Refused, match="an address with no path"):
            await publish(node, bad)


async def test_the_flag_wins(tmp_path, publish):
    async with running("127.0.0.1", 0, tmp_path, options=Options(public_url=PUBLIC)) as node:
        told = await publish(node, "https://other.test")
    assert (told["public_address"], told["fixed_address"]) == (PUBLIC, True)


async def test_another_node_follows(nodes, publish, monkeypatch):
    monkeypatch.setattr(public_address, "REFRESH_SECONDS", 0.01)
    first, second = await nodes(2)
    await publish(first, PUBLIC)
    async with greeted(second) as page:
        while (await page.ping())["public_address"] != PUBLIC:
            pass
    async with dial(second, origin=PUBLIC) as socket:
        assert socket.response.status_code == 101


async def test_each_visitor_has_limits_of_their_own(node, publish, one_request_each):
    async def visits(*visitors):
        return [await status(outside) for outside.visitor in visitors]

    async with tunnel(node) as outside:
        # Nobody has said that there is a tunnel, so its header is not believed.
        assert await visits("203.0.113.1", "203.0.113.2") == [200, 429]
        await publish(node, PUBLIC)
        assert await visits("203.0.113.1", "203.0.113.2", "203.0.113.1") == [200, 200, 429]
        assert await visits("127.0.0.1", "127.0.0.1, 203.0.113.2") == [429, 429]
    assert [await status(node) for _ in "12"] == [200, 200]


async def test_no_forwarded_request_counts_as_loopback(node, publish, one_request_each):
    async with tunnel(node, visitor=None) as plain:
        await publish(node, plain.local_address)
        assert [await status(plain) for _ in "12"] == [200, 429]
    for header in ("Forwarded", "Via", "X-Real-IP", "X-Forwarded-Host", "X-Forwarded-Proto"):
        assert await status(node, {header: "x"}) == 429
    assert await status(node, {"Origin": plain.local_address}) == 429
    assert await status(node) == 200
