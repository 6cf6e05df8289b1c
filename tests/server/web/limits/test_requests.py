"""Limits on HTTP requests, uploads and downloads."""

import asyncio
import socket
from contextlib import closing

import pytest

from server.files import sheets
from server.web.limits.token_bucket import RateLimit
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL
from tests.server.wire import fetch


@pytest.mark.parametrize(
    ("name", "path"), [("API_REQUESTS", "/api/streams/lobby"), ("REQUESTS", "/watch")]
)
async def test_requests_over_an_allowance_wait_and_too_many_are_refused(
    proxied, limit, clock, name, path
):
    limit(**{name: RateLimit(64, 2), f"{name}_WAITING": 1})
    node = await proxied()
    assert [(await fetch(node, path, headers=HALL)).status for _ in "12"] == [200, 200]
    both = [asyncio.create_task(fetch(node, path, headers=HALL)) for _ in "12"]
    (refused,), (waiting,) = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    assert (refused.result().status, refused.result().json["code"]) == (429, "too_fast")
    assert (await fetch(node, path, headers=ELSEWHERE)).status == 200
    assert (await fetch(node, path, key=node.key, headers=HALL)).status == 200
    assert (await fetch(node, "/readyz", headers=HALL)).status == 200
    assert not waiting.done()
    clock.now += 1
    assert (await waiting).status == 200


async def test_a_crowd_shares_one_results_file(node, connect, monkeypatch):
    _, watch, _ = await playing.tournament(connect, node, 2, {"rules": CHECKERS})
    written, write = [], sheets.write_xlsx
    monkeypatch.setattr(sheets, "write_xlsx", lambda book: written.append(1) or write(book))
    path = f"/api/tournaments/{watch.stream}/results.xlsx"
    answers = await asyncio.gather(*(fetch(node, path) for _ in range(60)))
    assert {(each.status, each.body[:2]) for each in answers} == {(200, b"PK")}
    assert len(written) < 10


def port_of(node):
    return int(node.local_address.rsplit(":", 1)[1])


async def test_an_upload_that_stalls_is_refused(node, limit):
    limit(TRANSFER_GRACE_SECONDS=0.05)
    reader, writer = await asyncio.open_connection("127.0.0.1", port_of(node))
    with closing(writer):
        writer.write(
            f"POST /api/tournaments HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {node.key}\r\n"
            "Content-Length: 1000\r\n\r\n{".encode()
        )
        assert b'"bad_file","detail":"the upload stalled"' in await reader.readuntil(b"}")


async def test_one_address_can_neither_take_every_upload_nor_keep_the_workers_busy(proxied, limit):
    limit(UPLOADS_AT_ONCE=1, UPLOAD_SECONDS=RateLimit(1, 1))
    node, game = await proxied(), b"1. c3-d4 *"
    reader, writer = await asyncio.open_connection("127.0.0.1", port_of(node))
    with closing(writer):
        writer.write(
            f"POST /api/pdn HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {HALL['X-Forwarded-For']}\r\n"
            f"Content-Length: {len(game)}\r\nExpect: 100-continue\r\n\r\n".encode()
        )
        assert b"100 Continue" in await reader.readuntil(b"\r\n\r\n")
        assert (await fetch(node, "/api/pdn", game, headers=HALL)).status == 429
        writer.write(game)
        assert b"200 OK" in await reader.readuntil(b"\r\n\r\n")
    assert (await fetch(node, "/api/pdn", game, headers=HALL)).status == 429
    assert (await fetch(node, "/api/pdn", game, headers=ELSEWHERE)).status == 200


async def test_an_answer_that_nobody_reads_is_dropped(proxied, connect, limit, monkeypatch):
    node = await proxied()
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    limit(API_REQUESTS_AT_ONCE=1, TRANSFER_GRACE_SECONDS=0.5, SLOWEST_BYTES_A_SECOND=2**40)
    monkeypatch.setattr(sheets, "write_csv", lambda *_: bytes(32 * 2**20))
    with socket.create_connection(("127.0.0.1", port_of(node))) as deaf:
        deaf.setblocking(False)
        deaf.send(
            f"GET /api/tournaments/{watch.stream}/results.csv HTTP/1.1\r\nHost: x\r\n"
            f"X-Forwarded-For: {HALL['X-Forwarded-For']}\r\n\r\n".encode()
        )
        assert await asyncio.get_running_loop().sock_recv(deaf, 12) == b"HTTP/1.1 200"
        while (await fetch(node, "/api/streams/lobby", headers=HALL)).status == 429:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        received = 0
        while chunk := await asyncio.get_running_loop().sock_recv(deaf, 2**20):
            received += len(chunk)
    assert received < 30 * 2**20
