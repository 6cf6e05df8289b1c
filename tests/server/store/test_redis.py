"""Opening a Redis: its settings, TLS and passwords, and the commands that use it."""

import asyncio
import contextlib
import json
import re
import shutil
import subprocess

import pytest

from harness.process import free_port
from harness.redis_server import DURABLE, RedisServer
from harness.server import ServerProcess, plansza
from server.errors import UserError
from server.node import running
from server.store.interface import FORMAT, Append, Row
from server.store.redis.opening import open_store, read_identity
from tests import playing
from tests.compatibility.matching import holds
from tests.paths import DATA
from tests.server.store.appending import append_to
from tests.server.wire import http

PASSWORD = "tajne-haslo"


def with_password(url, password=PASSWORD):
    return url.replace("//", f"//:{password}@")


async def described(url):
    store, description = await open_store(url)
    await store.close()
    return description


@pytest.mark.parametrize(
    ("settings", "promise"),
    [
        (DURABLE, "survives any crash"),
        (("--appendonly", "yes"), "can lose the last 2 s"),
        (("--maxmemory-policy", "volatile-lru"), "no append-only file"),
        ((*DURABLE, "--rename-command", "CONFIG", ""), "forbids CONFIG"),
        (("--rename-command", "INFO", ""), "hides its settings"),
    ],
)
async def test_the_start_says_what_the_settings_promise(settings, promise, tmp_path):
    async with RedisServer(tmp_path, *settings) as redis:
        assert promise in await described(redis.url)


async def test_a_redis_that_evicts_is_refused_even_if_it_forbids_config(tmp_path):
    settings = ("--maxmemory-policy", "allkeys-lru", "--rename-command", "CONFIG", "")
    async with RedisServer(tmp_path, *settings) as redis:
        with pytest.raises(UserError, match=r"evicts keys.*allkeys-lru.*noeviction"):
            await open_store(redis.url)
        assert await redis.command("DBSIZE") == 0


async def test_a_newer_format_is_refused_and_left_alone(redis):
    with pytest.raises(UserError, match="no Plansza data"):
        await read_identity(redis.url)
    await redis.command("HSET", "plansza:meta", "format", FORMAT + 1)
    with pytest.raises(UserError, match=r"from a newer Plansza: upgrade to use it$"):
        await open_store(redis.url)
    assert (await redis.command("DBSIZE"), await redis.command("HLEN", "plansza:meta")) == (1, 1)


async def test_a_bad_url_or_password_is_named_without_the_password(tmp_path):
    nobody = f"redis://127.0.0.1:{free_port()}"
    async with RedisServer(tmp_path, "--requirepass", "right/one") as redis:
        for url, cause in [
            (with_password(nobody), re.escape(f"cannot use Redis at {nobody}: ")),
            (with_password(redis.url), "invalid username-password"),
            (redis.url, "Authentication required"),
            (with_password(redis.url, f"{PASSWORD}/x"), "percent-encoded"),
            (with_password(redis.url, f"1#{PASSWORD}"), "percent-encoded"),
            (with_password(redis.url) + "/first", "must look like"),
            (with_password(redis.url) + "?colour=red", "bad option"),
            (with_password(redis.url).replace("redis", "http"), "must look like"),
        ]:
            with pytest.raises(UserError, match=cause) as refusal:
                await open_store(url)
            assert PASSWORD not in str(refusal.value)
        assert "right" not in await described(with_password(redis.url, "right%2Fone"))


async def test_serve_and_admin_link_work_over_tls_with_a_password(tmp_path, connect, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
        *("-nodes", "-subj", "/CN=redis", "-addext", "subjectAltName=IP:127.0.0.1"),
        *("-keyout", key, "-out", certificate),
    )
    assert await making.wait() == 0
    settings = ("--tls-key-file", key, "--tls-cert-file", certificate, "--tls-auth-clients", "no")
    async with RedisServer(tmp_path, *settings, "--requirepass", PASSWORD, tls=True) as redis:
        url = with_password(redis.url)
        with pytest.raises(UserError, match=r"self.signed.*PLANSZA_REDIS_TLS"):
            await open_store(url)
        assert redis.url in await described(f"{url}?ssl_ca_certs={certificate}")
        assert redis.url in await described(f"{url}?ssl_cert_reqs=none")
        monkeypatch.setenv("PLANSZA_REDIS_TLS", "no")
        with pytest.raises(UserError, match="must be unverified, or the file"):
            await open_store(url)
        monkeypatch.setenv("PLANSZA_REDIS_TLS", str(certificate))
        assert redis.url in await described(url)

        monkeypatch.setenv("PLANSZA_REDIS_TLS", "unverified")
        monkeypatch.setenv("REDIS_URL", url)
        async with ServerProcess(tmp_path / "unused", stderr=subprocess.PIPE) as server:
            await playing.move(await playing.friendly(connect, server))
            link = (await asyncio.to_thread(plansza, "admin-link")).stdout.decode()
            assert link == f"{server.local_address}/admin#{server.key}\n"
            await redis.kill()
            log = await server.process.stderr.readuntil(b"Redis is away")
            server.process.terminate()
            log += (await server.process.communicate())[1]
            assert server.process.returncode == 0
    assert redis.url in server.banner
    assert PASSWORD not in server.banner + log.decode()
    assert not (tmp_path / "unused").exists()


async def test_erasure_reaches_the_append_only_file(redis):
    def on_disk():
        with contextlib.suppress(FileNotFoundError):  # a rewrite is removing it
            return any(b"Lucja" in path.read_bytes() for path in redis.folder.rglob("*.aof*"))
        return True

    store, _ = await open_store(redis.url)
    await append_to(store, Append("a", 0, [Row(1, None, b"Lucja")]))
    assert on_disk()
    await store.erase(["a"])
    await store.close()
    async with asyncio.timeout(30):
        while on_disk():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_a_format_1_tournament_moves_to_redis_and_back(nodes, connect, tmp_path):
    saved = json.loads((DATA / "format-1" / "views.json").read_text())
    tournament, live = next(iter(saved["views"])), saved["live"]
    cup = saved["views"][live]["origin"]["cup"]
    (tmp_path / "old").mkdir()
    shutil.copy(DATA / "format-1" / "plansza.sqlite3", tmp_path / "old")

    async def logs(server):
        status, exported = await http(server, f"/api/tournaments/{tournament}/export")
        assert status == 200
        return exported

    async def arrive(exported, *servers):
        assert (await http(servers[0], "/api/tournaments", exported))[0] == 201
        assert (await http(servers[-1], "/api/tournaments", exported))[0] == 409
        for stream, log in json.loads(await logs(servers[-1]))["streams"].items():
            before = json.loads(exported)["streams"][stream]
            for _, event in before:
                event.pop("at", None)
            assert holds(log[: len(before)], before), stream
        organiser = await connect(servers[-1], organiser=True)
        await (await organiser.watch(live)).until(lambda view: view["pause"] == "break")
        await organiser.send(tournament, "set_break", cup=cup, on_break=False)
        players = zip((servers[0], servers[-1]), saved["tokens"], strict=True)
        clients = [await connect(server, token=token) for server, token in players]
        seats = [(client, await client.watch(live)) for client in clients]
        for _, seat in seats:
            await seat.until(lambda view: view["deadline"])
        await playing.move(sorted(seats, key=lambda seat: seat[1].you["seat"]))
        return len(seats[0][1].view["history"])

    async with running("127.0.0.1", 0, tmp_path / "old") as old:
        exported = await logs(old)
    on_redis = await nodes(2)
    played = await arrive(exported, *on_redis)
    async with running("127.0.0.1", 0, tmp_path / "new") as new:
        assert await arrive(await logs(on_redis[1]), new) == played + 1
    assert played == len(saved["views"][live]["history"]) + 1
