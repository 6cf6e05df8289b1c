"""Floods, guesses and crowds. Allowances run on a clock that only the test moves."""

import asyncio
import itertools
import secrets
import socket
import time
from contextlib import AsyncExitStack, closing
from types import SimpleNamespace

import aiohttp
import msgpack
import pytest
from websockets.exceptions import InvalidStatus

from engine.refusal import Refusal
from plansza import Refused
from server.formats import sheets
from server.node import running
from server.web import limits, pacing
from server.web.connection import Connection, Outbox, _framed
from server.web.guesses import Guesses
from server.web.options import Options, networks
from server.web.pacing import Pace
from server.web.routes import STATIC
from server.web.session import Session
from server.web.visitors import Visitor, Visitors, address_of
from tests import playing
from tests.playing import CHECKERS
from tests.server.wire import dial, eventually, fetch, greeted

HALL = {"X-Forwarded-For": "203.0.113.1"}
ELSEWHERE = {"X-Forwarded-For": "203.0.113.2"}
INVITE = {"type": "invite_friend", "name": "Ala", "rules": CHECKERS}
PING = msgpack.packb({"type": "ping"})


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(limits, "PAUSE_SECONDS", 0.01)
    return clock


@pytest.fixture
def limit(monkeypatch):
    def limit(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits, name, value)

    return limit


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def proxied(stack, clock, tmp_path):
    """Starts a server behind a proxy on loopback: the test, which says whom it speaks for."""
    options = Options(networks("127.0.0.1"))
    return lambda: stack.enter_async_context(running("127.0.0.1", 0, tmp_path, options=options))


@pytest.fixture
def arrive(stack):
    def arrive(server, source, token="t" * 16, **options):
        options |= {"additional_headers": source, "max_queue": None, "close_timeout": 0}
        return stack.enter_async_context(greeted(server, token, **options))

    return arrive


def frame(payload, opcode=2):
    """As a client sends it, with a mask of zeros."""
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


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


async def test_500_people_get_in_from_one_address_with_no_time_passing(proxied, arrive, connect):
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
        await phone.give(watch.stream, "enter", name=f"Gracz {number}")
        await phone.give(None, "invite_friend", name="Ala", rules=CHECKERS)

    everybody = aiohttp.TCPConnector(limit=500)
    async with aiohttp.ClientSession(node.local_address, headers=HALL, connector=everybody) as http:
        await asyncio.gather(*map(come_in, range(500)))
    await watch.until(lambda view: len(view["entries"]) == 500)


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


async def test_an_untrusted_header_changes_nothing(node, limit):
    limit(REQUESTS=Pace(0.001, 0), REQUESTS_WAITING=0)
    async with dial(node, additional_headers=HALL) as socket:
        assert socket.response.status_code == 101


@pytest.mark.parametrize("opcode", [2, 9])
async def test_a_flood_takes_turns_and_is_then_left_unread(
    proxied, arrive, limit, monkeypatch, opcode
):
    node = await proxied()
    flooder, player = await arrive(node, HALL), await arrive(node, HALL)
    limit(PAUSE_SECONDS=3600)
    answered = []
    monkeypatch.setattr(
        "server.web.connection._framed", lambda *given: answered.append(given) or _framed(*given)
    )
    # Both are in the server's buffers before its loop next runs, the flood first.
    flooder.socket.transport.write(frame(PING, opcode) * 2_000_000)
    player.socket.transport.write(frame(PING))
    time.sleep(0.1)  # noqa: ASYNC251
    await player.receive("pong")
    assert 0 < len(answered) < limits.MESSAGES.burst
    await eventually(lambda: len(answered) == 1 + limits.MESSAGES.burst + 1)
    for _ in range(40):
        await player.ping()
    assert len(answered) == 41 + limits.MESSAGES.burst + 1
    assert flooder.socket.transport.get_write_buffer_size() > 10 * 2**20
    flooder.socket.transport.abort()


async def messages_until_refused(raw, message):
    for count in range(10_000):
        await raw.send(message)
        if (answer := await raw.receive("pong", "view", "ack", "refused"))["type"] == "refused":
            assert answer["code"] == "too_fast"
            return count
    return None


async def test_many_sockets_share_one_allowance_but_a_calm_one_beside_them_is_served(
    proxied, arrive, limit
):
    limit(ADDRESS_MESSAGES=Pace(1, 100))
    node, calm = await proxied(), limits.CALM_MESSAGES.burst
    counts = [
        await messages_until_refused(await arrive(node, source), {"type": "ping"})
        for source in (HALL, HALL, ELSEWHERE)
    ]
    assert counts == [calm + 100, calm, calm + 100]


async def test_large_answers_and_large_audiences_count_as_many_messages(
    proxied, arrive, connect, limit
):
    limit(WATCHERS_A_MESSAGE=1, MESSAGES=Pace(1, 40))
    node = await proxied()
    organiser, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    for _ in range(4):
        await organiser.send(watch.stream, "add_entries", people=[{"name": "A", "cups": [0]}] * 250)
    size = len(msgpack.packb(watch.view)) // limits.MESSAGE_BYTES
    assert size == 3
    viewer = await arrive(node, {}, "v" * 16)
    assert await messages_until_refused(viewer, {"type": "watch", "stream": watch.stream}) == 10
    assert node.hub.watching(watch.stream) == 2
    enter = {"type": "do", "id": "1", "stream": watch.stream, "command": {"type": "enter"}}
    enter["command"]["name"] = "Ola"
    assert await messages_until_refused(await arrive(node, {}), enter) == 14


async def test_views_are_paid_for_by_the_address_but_its_games_and_other_addresses_go_on(
    proxied, arrive, connect, limit, monkeypatch
):
    limit(VIEW_MILLISECONDS=Pace(0.001, 1))
    monkeypatch.setattr("server.web.visitors.time.thread_time", itertools.count().__next__)
    node = await proxied()
    _, tournament, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    (_, room), _ = await playing.friendly(connect, node)
    first, second, stranger = [await arrive(node, each) for each in (HALL, HALL, ELSEWHERE)]
    for raw, watched, answer in [
        (first, tournament, "view"),
        (second, tournament, "too_fast"),
        (second, room, "view"),
        (stranger, tournament, "view"),
    ]:
        await raw.send({"type": "watch", "stream": watched.stream})
        heard = await raw.receive("view", "refused")
        assert heard.get("code", heard["type"]) == answer


async def test_a_connection_that_closed_while_waiting_costs_its_address_no_view():
    with pytest.raises(Refusal, match="closed"):
        await Visitor("203.0.113.1").turn_to_view(lambda: True)


async def test_one_huge_view_is_no_backlog_but_two_are():
    unread, cut = [], []
    connection = Connection(
        SimpleNamespace(
            is_closing=lambda: False,
            get_write_buffer_size=lambda: sum(map(len, unread)),
            write=unread.append,
            abort=lambda: cut.append(len(unread)),
        ),
        Outbox(),
    )
    for message in [bytes(3 * limits.BACKLOG_BYTES), b"patch"] * 2:
        connection.send(message)
        await asyncio.sleep(0)
    assert cut == [3]


async def test_a_stalled_store_does_not_let_commands_pile_up(proxied, arrive, limit, monkeypatch):
    limit(UNANSWERED=3)
    node, stored = await proxied(), asyncio.Event()
    raw, append = await arrive(node, {}), node.hub.store.append

    async def late(each):
        await stored.wait()
        await append(each)

    monkeypatch.setattr(node.hub.store, "append", late)
    for number in "1234":
        await raw.send({"type": "do", "id": number, "command": INVITE})
    refusal = await raw.receive("refused")
    stored.set()
    assert (refusal["code"], refusal["id"]) == ("too_fast", "4")
    assert {(await raw.receive("ack"))["id"] for _ in "123"} == set("123")


@pytest.fixture
def in_line(monkeypatch):
    """Whoever has joined a line for codes."""
    joined, turn = [], Guesses.turn
    monkeypatch.setattr(Guesses, "turn", lambda *given: joined.append(given[1]) or turn(*given))
    return joined


async def served_before(right, wrong, clock):
    """How many wrong guesses are answered before the right one, as turns are given one by one."""

    def done():
        return sum(each.done() for each in wrong)

    while not right.done():
        had = done()
        clock.now += 1 / 64
        await eventually(lambda had=had: right.done() or done() > had)
    return done()


async def test_cards_are_guessed_at_the_pace_and_their_owners_still_get_in(
    proxied, arrive, connect, limit, clock, in_line
):
    limit(WRONG_CARDS=Pace(64, 3))
    node = await proxied()
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": CHECKERS})
    card = (await organiser.ask(watch.stream, "desk"))["people"][0]["card"]

    async def claim(source, code):
        raw = await arrive(node, source, secrets.token_hex(16))
        answer = await raw.do(watch.stream, {"type": "claim_card", "code": code})
        return answer.get("code", "in")

    assert [await claim(HALL, card) for _ in range(5)] == ["in"] * 5
    assert [await claim(HALL, "A" * 9) for _ in range(3)] == ["bad_card"] * 3
    wrong = [asyncio.create_task(claim(HALL, "A" * 9)) for _ in range(12)]
    await eventually(lambda: len(in_line) == 12)
    neighbour = asyncio.create_task(claim(HALL, card))
    stranger = asyncio.create_task(claim(ELSEWHERE, card))
    await eventually(lambda: len(in_line) == 14)
    assert not any(each.done() for each in (*wrong, neighbour, stranger))
    assert await served_before(stranger, wrong, clock) <= 2
    assert await served_before(neighbour, wrong, clock) == 12
    assert [await stranger, await neighbour] == ["in", "in"]
    assert {await each for each in wrong} == {"bad_card"}


async def test_a_socket_whose_card_waits_is_still_answered(proxied, arrive, limit):
    limit(WRONG_CARDS=Pace(64, 0))
    raw, claim = await arrive(await proxied(), HALL), {"type": "claim_card", "code": "A"}
    await raw.send({"type": "do", "id": "first", "stream": "t-any", "command": claim})
    assert (await raw.do("t-any", claim))["code"] == "too_fast"
    await raw.ping()
    assert "first" not in [message.get("id") for message in raw.heard]


async def test_join_codes_are_guessed_at_the_pace_and_others_still_get_in(
    proxied, connect, limit, clock, in_line
):
    limit(WRONG_JOIN_CODES=Pace(64, 3))
    node = await proxied()
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})

    async def look_up(source, code):
        return (await fetch(node, f"/api/codes/{code}", headers=source)).status

    assert [await look_up(HALL, watch.view["code"]) for _ in range(5)] == [200] * 5
    assert [await look_up(HALL, "aaaaaa") for _ in range(3)] == [404] * 3
    wrong = [asyncio.create_task(look_up(HALL, "aaaaaa")) for _ in range(12)]
    await eventually(lambda: len(in_line) == 8 + 12)
    right = asyncio.create_task(look_up(ELSEWHERE, watch.view["code"]))
    await eventually(lambda: len(in_line) == 8 + 13)
    assert not any(each.done() for each in wrong)
    assert await served_before(right, wrong, clock) <= 2
    assert await right == 200
    for each in wrong:
        each.cancel()


@pytest.mark.parametrize(
    ("name", "path"), [("API_REQUESTS", "/api/streams/lobby"), ("REQUESTS", "/watch")]
)
async def test_requests_over_an_allowance_wait_and_too_many_are_refused(
    proxied, limit, clock, name, path
):
    limit(**{name: Pace(64, 2), f"{name}_WAITING": 1})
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
    limit(UPLOADS_AT_ONCE=1, UPLOAD_SECONDS=Pace(1, 1))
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
    monkeypatch.setattr(sheets, "write_csv", lambda _: bytes(32 * 2**20))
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


async def test_opening_rooms_is_limited_by_socket_and_by_address(proxied, arrive, limit):
    limit(SOCKET_ROOMS=Pace(1, 2), ADDRESS_ROOMS=Pace(1, 3))
    node, opened = await proxied(), []
    for number, source in enumerate((HALL, HALL, ELSEWHERE, {})):
        raw = await arrive(node, source, f"{number:016}")
        answers = [(await raw.do(None, INVITE, id)).get("code") for id in "1234"]
        opened.append(answers.count(None))
        assert set(answers) <= {None, "too_fast"}
    assert opened == [2, 1, 2, 4]


async def test_a_full_server_opens_no_friendly_game_but_still_runs_its_cups(
    node, connect, limit, monkeypatch
):
    limit(OPEN_ROOMS=2, TOURNAMENTS=1)
    monkeypatch.setattr("server.web.capacity.RECOUNT_SECONDS", 0)
    organiser, watch, players = await playing.tournament(
        connect, node, 2, {"rules": CHECKERS, "judged": False}
    )
    rooms = [await organiser.submit(None, INVITE, id) for id in "ab"]
    another = {"type": "create_tournament", "name": "T", "cups": [{"rules": CHECKERS}]}
    for command in (INVITE, INVITE | {"type": "seek"}, another):
        with pytest.raises(Refused, match="too_many"):
            await organiser.submit(None, command)
    assert (await fetch(node, "/api/tournaments", b"{}", node.key)).json["code"] == "too_many"
    assert await organiser.submit(None, INVITE, "b") == rooms[1]
    await organiser.send(watch.stream, "draw", cup=0)
    await playing.start_match(playing.matches(watch)[0], players)

    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    await organiser.send(rooms[0], "abandon")
    for command in (INVITE, another):
        assert await organiser.submit(None, command)


async def test_no_bot_game_starts_while_the_bots_are_behind(node, connect, monkeypatch):
    client, play = await connect(node), INVITE | {"type": "play_bot", "level": "easy"}
    room = await client.submit(None, play, "first")
    monkeypatch.setattr(node.hub.workers.slow, "waiting", limits.BOT_MOVES_WAITING)
    with pytest.raises(Refused, match="too_many"):
        await client.submit(None, play)
    assert await client.submit(None, play, "first") == room
    assert await client.submit(None, INVITE)


def test_addresses_are_remembered_while_they_matter_and_in_a_bounded_table(clock, limit):
    limit(ADDRESSES=2)
    visitors = Visitors(())

    def of(address):
        return visitors.of(
            SimpleNamespace(remote=address, headers=SimpleNamespace(getall=no_header))
        )

    def no_header(_, default):
        return default

    busy, idle = of("203.0.113.1"), of("203.0.113.2")
    assert of("203.0.113.3") is of("203.0.113.4")
    busy.rooms.spend(100)
    visitors.forget_idle()
    assert of("203.0.113.1") is busy
    assert of("203.0.113.2") is not idle


async def test_the_python_client_keeps_a_watch_that_was_refused_in_passing(
    node, connect, monkeypatch
):
    seats = await playing.friendly(connect, node)
    observer = await connect(node)
    watch, receive, refusals = await observer.watch(seats[0][1].stream), Session.receive, [1, 2]

    def refusing_twice(session, frame, allowed):
        watching = msgpack.unpackb(frame)["type"] == "watch"
        return receive(session, frame, not (watching and refusals and refusals.pop()))

    monkeypatch.setattr(Session, "receive", refusing_twice)
    observer._socket.transport.abort()
    await playing.move(seats)
    assert await watch.reach(seats[0][1].seq) == seats[0][1].view
    assert refusals == []
