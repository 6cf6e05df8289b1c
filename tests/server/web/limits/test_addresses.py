"""Who counts as one address, and that a whole hall fits behind one."""

import asyncio
from types import SimpleNamespace

import aiohttp
import pytest
from websockets.exceptions import InvalidStatus

from server.web.limits import limits
from server.web.limits.addresses import ClientAddresses, address_of
from server.web.limits.token_bucket import RateLimit
from server.web.options import networks
from server.web.routes.pages import STATIC
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL
from tests.server.wire import dial


@pytest.mark.parametrize(
    ("peer", "forwarded", "trusted", "address"),
    [
        ("198.51.100.7", ["203.0.113.1"], "", "198.51.100.7"),
        ("198.51.100.7", ["127.0.0.1"], "10.0.0.0/8", "198.51.100.7"),
        ("10.0.0.5", ["127.0.0.1, 203.0.113.1"], "10.0.0.0/8", "203.0.113.1"),
        ("10.0.0.5", ["192.0.2.9", "203.0.113.1, 10.1.1.1"], "10.0.0.0/8", "203.0.113.1"),
        ("10.0.0.5", [], "10.0.0.0/8", "10.0.0.5"),
        ("::ffff:10.0.0.5", ["203.0.113.1:4711"], "10.0.0.0/8", "203.0.113.1"),
        ("::1", ["[2001:db8:0:1:a:b:c:d]:4711"], "127.0.0.1,::1", "2001:db8:0:1::/64"),
        ("127.0.0.1", ["unknown"], "127.0.0.1", "others"),
        ("127.0.0.1", ["203.0.113.1"], "", "local"),
    ],
)
def test_only_a_trusted_proxy_says_where_a_request_is_from(peer, forwarded, trusted, address):
    assert address_of(peer, forwarded, networks(trusted)) == address


async def test_500_people_get_in_from_one_address_within_a_minute(proxied, arrive, connect, clock):
    node = await proxied()
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    (_, room), _ = await playing.friendly(connect, node)
    code, assets = watch.view["code"], (STATIC / "assets").iterdir()
    files = sum(path.suffix not in (".gz", ".br") for path in assets)
    assert 500 * (files + 6) <= limits.REQUESTS.burst + 60 * limits.REQUESTS.each_second

    async def come_in(number):
        for path, status in [
            ("/api/codes/aaaaaa", 404),  # everybody mistypes it once
            (f"/api/codes/{code}", 200),
            (f"/api/rooms/{room.stream}/replay", 200),
            (f"/api/tournaments/{watch.stream}/results.csv", 200),
        ]:
            async with http.get(path) as response:
                assert response.status == status
        phone = await arrive(node, HALL, f"{number:016}")
        assert (await phone.do(watch.stream, {"type": "claim_card", "code": "?"}))["code"] == (
            "bad_card"
        )
        await phone.give(None, "invite_friend", name="Ala", rules=CHECKERS)
        return phone

    everybody = aiohttp.TCPConnector(limit=500)
    async with aiohttp.ClientSession(node.local_address, headers=HALL, connector=everybody) as http:
        phones = await asyncio.gather(*map(come_in, range(500)))
    entering = asyncio.gather(
        *(phone.give(watch.stream, "enter", name=f"Gracz {n}") for n, phone in enumerate(phones))
    )
    for clock.now in (0, 10, 20, 30, 40):
        await watch.until(lambda view: len(view["entries"]) >= 100 + 10 * clock.now)
        assert len(watch.view["entries"]) == 100 + 10 * clock.now
    await entering
    assert all(entry["name"] for entry in watch.view["entries"])
    assert not watch.view["approval"]


async def test_sockets_are_limited_by_address_and_in_all(proxied, arrive, limit):
    limit(ADDRESS_SOCKETS=2, SOCKETS=6)
    node = await proxied()
    first, *_ = [await arrive(node, HALL) for _ in range(4)]
    with pytest.raises(InvalidStatus, match="429"):
        await arrive(node, HALL)
    for source in (ELSEWHERE, {}):
        await arrive(node, source)
    with pytest.raises(InvalidStatus, match="503"):
        await arrive(node, {})
    await first.socket.close()
    while True:
        try:
            await arrive(node, ELSEWHERE)
            break
        except InvalidStatus:  # the server has yet to see the first one go
            pass


async def test_an_untrusted_header_gives_no_allowance_of_its_own(node, limit):
    limit(REQUESTS=RateLimit(0.001, 1), REQUESTS_WAITING=0)
    async with dial(node, additional_headers=HALL):
        with pytest.raises(InvalidStatus, match="429"):
            await dial(node, additional_headers=ELSEWHERE)


def test_addresses_are_remembered_while_they_matter_and_in_a_bounded_table(clock, limit):
    limit(ADDRESSES=2)
    addresses = ClientAddresses(())

    def of(address):
        return addresses.of(
            SimpleNamespace(remote=address, headers=SimpleNamespace(getall=no_header))
        )

    def no_header(_, default):
        return default

    busy, idle = of("203.0.113.1"), of("203.0.113.2")
    assert of("203.0.113.3") is of("203.0.113.4")
    busy.rooms.spend(100)
    addresses.forget_idle()
    assert of("203.0.113.1") is busy
    assert of("203.0.113.2") is not idle
