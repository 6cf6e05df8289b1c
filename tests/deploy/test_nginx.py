"""deploy/nginx.conf, run by a real nginx in front of two nodes on Redis."""

import asyncio
import signal
import ssl
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import aiohttp

from harness.process import free_port
from harness.programs import NGINX
from harness.redis_server import RedisServer
from harness.server import ServerProcess
from tests import playing
from tests.paths import ROOT
from tests.playing import CHECKERS
from tests.server.wire import eventually, scrape

KEY = "the-organisers-own-key"
NAMED = {"name": "Ala", "rules": CHECKERS}
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def certify(folder):
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"),
            *("-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"),
        ],
        check=True,
        capture_output=True,
    )
    return str(folder / "fullchain.pem")


@asynccontextmanager
async def nginx(folder, nodes, plain, secure):
    """Only its paths, its ports and what needs root differ from the file."""
    text = (ROOT / "deploy/nginx.conf").read_text()
    for real, ours in {
        "user www-data;": "daemon off;",
        "worker_rlimit_nofile 65536;": "",
        "worker_processes auto": "worker_processes 2",
        "\nhttp {": "\nhttp {" + "".join(f"{each}_temp_path {each};" for each in TEMPORARY),
        "/run/": f"{folder}/",
        "/var/log/nginx/": f"{folder}/",
        "/etc/ssl/plansza/": f"{folder}/",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        ":8001 ": f":{nodes[0].port} ",
        ":8002 ": f":{nodes[1].port} ",
    }.items():
        assert real in text
        text = text.replace(real, ours)
    (folder / "nginx.conf").write_text(text)
    process = await asyncio.create_subprocess_exec(
        NGINX.require(), "-p", folder, "-c", "nginx.conf"
    )
    try:
        await eventually(lambda: (folder / "nginx.pid").exists() or process.returncode is not None)
        assert process.returncode is None
        yield
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


async def test_a_game_across_two_nodes_behind_tls_survives_a_rolling_restart(
    tmp_path, connect, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", certify(tmp_path))
    plain, secure = free_port(), free_port()
    site = SimpleNamespace(local_address=f"https://127.0.0.1:{secure}", key=KEY)
    monkeypatch.setenv("PLANSZA_TRUSTED_PROXIES", "127.0.0.1")
    monkeypatch.setenv("PLANSZA_PUBLIC_URL", site.local_address)
    monkeypatch.setenv("PLANSZA_ADMIN_KEY", KEY)
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(RedisServer(tmp_path / "redis"))
        nodes = [ServerProcess(tmp_path, redis=redis.url) for _ in "ab"]
        for node in nodes:
            await stack.enter_async_context(node)
            assert f"observers open {site.local_address}\n" in node.banner
            assert KEY not in node.banner
        await stack.enter_async_context(nginx(tmp_path, nodes, plain, secure))
        trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context())
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=trusting))

        seats = await playing.friendly(connect, site, CHECKERS | {"clock": None})
        room = seats[0][1]
        assert [(await scrape(node, KEY))["sockets"] for node in nodes] == [1, 1]

        async def restart_each():
            for node in nodes:
                node.process.send_signal(signal.SIGTERM)
                assert await node.process.wait() == 0
                assert (await http.get(f"{site.local_address}/r/{room.stream}")).status == 200
                await node.start()

        restarting, moves, invitations = asyncio.create_task(restart_each()), 1, []
        while not restarting.done():
            # Other commands fill the time: at this pace a game would end before the restarts.
            if moves < 20 and len(invitations) % 10 == 0:
                await playing.move(seats)
                moves += 1
            for client, _ in seats:
                invitations.append(await client.send(None, "invite_friend", **NAMED))
            await asyncio.sleep(0.05)
        await restarting
        await playing.move(seats)
        seen = await http.get(f"{site.local_address}/api/streams/{room.stream}")
        assert await seen.json() == room.view == seats[1][1].view
        assert len(room.view["history"]) == moves
        for each in invitations:
            assert (await http.get(f"{site.local_address}/api/streams/{each}")).status == 200

        _, cup, _ = await playing.tournament(connect, site, 0, {"rules": CHECKERS})
        headers = {"Authorization": f"Bearer {KEY}", "Origin": site.local_address}
        roster = f"{site.local_address}/api/tournaments/{cup.stream}/roster"
        assert (await http.post(roster, data=b"Ola Nowak\n", headers=headers)).status == 200
        assert (await http.get(f"{site.local_address}/metrics", headers=headers)).status == 404
        moved = await http.get(f"http://127.0.0.1:{plain}/t/{cup.stream}", allow_redirects=False)
        assert moved.headers["Location"] == f"https://plansza.example.org/t/{cup.stream}"

    logs = (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()
    assert " GET /r 200 " in logs
    assert [each for each in (room.stream, cup.stream[2:8], KEY) if each in logs] == []
