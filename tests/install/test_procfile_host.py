"""The repository, pushed to a Procfile host as it stands, as docs/host/deploying.md says."""

import asyncio

import pytest

from harness.redis_server import RedisServer
from server.cli.demo.cup import Cup
from server.games.extras import extras_of
from tests import playing
from tests.deploy.test_nginx import certify
from tests.install.dyno import Dyno, build
from tests.install.source import assert_serves_the_client
from tests.paths import ROOT
from tests.server.wire import fetch, greeted
from tests.tunnel import tunnel

pytestmark = [pytest.mark.install, pytest.mark.timeout(1800)]

MB = 2**20
PLAYERS = 16
PUBLIC = "https://szkola.test"
CONFIG = {
    "PLANSZA_ADMIN_KEY": "the-organisers-own-key",
    "PLANSZA_PUBLIC_URL": PUBLIC,
    "PLANSZA_TRUSTED_PROXIES": "127.0.0.1",
    "PLANSZA_REDIS_TLS": "unverified",
}


async def cup_of(game, connect, site):
    setup = {"rules": {"game": game}, "judged": False, "venue": "online"}
    organiser, watch, clients = await playing.tournament(connect, site, PLAYERS, setup)
    roster = (ROOT / "tests/data/rosters/workbook.xlsx").read_bytes()
    read = await fetch(site, f"/api/tournaments/{watch.stream}/roster", roster, site.key)
    assert read.json["people"]
    await organiser.send(watch.stream, "draw", cup=0)
    await Cup(watch, clients, extras_of(game).script, "seed").play(0.02, lambda _: None)
    return watch


async def odds_from_a_cold_cache(connect, site):
    """The solver is the largest process, and a dyno runs it again after every restart."""
    seats = await playing.friendly(connect, site, playing.CHINCZYK | {"turn_seconds": 3600})
    observer = await connect(site)
    while True:
        room = await observer.watch(seats[0][1].stream)
        await asyncio.sleep(1)
        if room.odds is not None:
            return
        await observer.unwatch(room)


async def test_a_day_fits_a_small_dyno_and_outlives_its_restart(source, tmp_path, connect):
    build(source, app := tmp_path / "app")
    slug = app.rename(tmp_path / "slug")
    size = sum(path.lstat().st_size for path in slug.rglob("*"))
    assert size < 500 * MB

    tls = ("--tls-cert-file", certify(tmp_path), "--tls-key-file", tmp_path / "privkey.pem")
    settings = (*tls, "--tls-auth-clients", "no", "--requirepass", "p4ss")
    async with (
        RedisServer(tmp_path / "redis", *settings, tls=True) as redis,
        Dyno(slug, app, CONFIG | {"REDIS_URL": redis.url.replace("//", "//:p4ss@")}) as dyno,
    ):
        assert PUBLIC in dyno.banner
        assert dyno.key not in dyno.banner
        async with tunnel(dyno) as router:
            await assert_serves_the_client(router.local_address)
            async with greeted(router, origin=PUBLIC) as page:
                assert page.welcome["missing"] == {}
            cups = (cup_of(game, connect, router) for game in ("checkers", "chinczyk", "jenga"))
            day, peak = asyncio.gather(odds_from_a_cold_cache(connect, router), *cups), 0
            while not day.done():
                peak = max(peak, await asyncio.to_thread(dyno.memory))
                await asyncio.wait([day], timeout=0.1)
            _, *watches = await day
        print(f"\nThe slug has {size // MB} MB. Its processes peaked at {peak // MB} MB.")
        assert 0 < peak <= 512 * MB

        assert await dyno.shut_down() == 0
        await dyno.start()
        for watch in watches:
            (cup,) = (await fetch(dyno, f"/api/streams/{watch.stream}")).json["cups"]
            assert cup["podium"] == watch.view["cups"][0]["podium"] != []
