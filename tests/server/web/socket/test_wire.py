from random import Random

import aiohttp
import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from plansza import Refused
from server.web.limits import limits
from tests import playing
from tests.server.wire import Raw, dial, greeted


def play(move, decision=0):
    return {"type": "play", "decision": decision, "move": {"type": "move_piece", "move": move}}


async def test_bad_messages_get_a_named_refusal_and_change_nothing(node, connect):
    (white, room), (black, _) = await playing.friendly(connect, node)
    seq = room.seq
    async with greeted(node, white.token) as raw:
        for frame, code in [
            ("text", "malformed"),
            (b"", "malformed"),
            (b"\xc1", "malformed"),
            (b"\x91" * 5000 + b"\0", "malformed"),
            (b"\xdd\xff\xff\xff\xff", "malformed"),
            (b"\x81\x90\x01", "malformed"),
            (msgpack.packb([1]), "malformed"),
            (msgpack.packb({"type": "dance"}), "malformed"),
            (msgpack.packb({"type": "watch", "stream": "x"}), "not_found"),
            (msgpack.packb({"type": "watch", "stream": "r-nothing"}), "not_found"),
            (msgpack.packb({"type": "watch", "stream": "console"}), "forbidden"),
            (msgpack.packb({"type": "ping", "pad": "x" * 100_000}), "too_large"),
        ]:
            await raw.socket.send(frame)
            assert (await raw.receive("refused"))["code"] == code, frame[:20]
        for command, code in [
            (play("c3-c4"), "illegal_move"),
            (play("c3-d4", decision=1), "stale"),
            (play("c3-d4", decision=True), "malformed"),
            (play("c3-d4") | {"die": 6}, "malformed"),
            ({"type": "play", "decision": 0, "move": {"type": "roll"}}, "illegal_move"),
            ({"type": "cancel"}, "malformed"),
            ({"type": "tick"}, "malformed"),
            ({"type": "invite_friend", "name": "A", "rules": playing.CHECKERS}, "malformed"),
        ]:
            answer = await raw.do(room.stream, command)
            assert (answer["code"], answer["id"]) == (code, "1"), command
    for client, code in [
        (black, "not_your_turn"),
        (await connect(node, organiser=True), "forbidden"),
    ]:
        with pytest.raises(Refused, match=code):
            await client.submit(room.stream, play("c3-d4"))
    assert len(await node.hub.store.read(room.stream, 0)) == seq


async def test_mangled_commands_never_cause_a_server_error(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 7, {"rules": playing.CHECKERS})
    random = Random(3)
    odd = [
        None,
        -1,
        0,
        1,
        99,
        2**63,
        1.5,
        "",
        "ż" * 300,
        b"x",
        [],
        [0, 0],
        [1, 3],
        {},
        {"a": []},
        True,
    ]
    commands = [
        {"type": "draw", "cup": 0, "phrase": "x"},
        {"type": "redraw", "cup": 0, "round": 1},
        {"type": "swap", "cup": 0, "places": [0, 3]},
        {"type": "walkover", "cup": 0, "match": 0, "winner": 1},
        {"type": "withdraw", "cup": 0, "entry": 1},
        {"type": "enter", "name": "Ola", "cups": [0]},
        {"type": "start_round", "cup": 0, "round": 0},
        {"type": "late_entry", "cup": 0, "entry": None, "name": "Iga"},
        {"type": "correct", "cup": 0, "match": 0, "winner": 1, "voids": []},
        {"type": "update_entry", "entry": 1, "cups": [0], "age": 9, "marks": {}},
        {"type": "mark_present", "present": True, "entries": [1]},
        {"type": "report_result", "cup": 0, "match": 0, "attempt": 1, "winner": 1},
        {"type": "configure", "name": "T", "tables": {"checkers": 1}},
    ]
    codes = set()
    async with greeted(node, key=node.key) as raw:
        for number in range(450):
            command = dict(random.choice(commands))
            command[random.choice(list(command))] = random.choice(odd)
            codes.add((await raw.do(watch.stream, command, str(number))).get("code"))
    assert {None, "malformed", "not_found"} <= codes
    assert "server_error" not in codes


async def test_a_resend_counts_once_and_so_does_a_roll_from_two_tabs(node, connect):
    (first, room), _ = await playing.friendly(connect, node, playing.CHINCZYK)
    roll = {"type": "play", "decision": 0, "move": {"type": "roll"}}
    async with greeted(node, first.token) as tab, greeted(node, first.token) as second_tab:
        ack = await tab.do(room.stream, roll)
        node.hub._streams.clear()  # the ids must be known from the log too
        assert await second_tab.do(room.stream, roll) == ack
        assert (await second_tab.do(room.stream, roll, id="2"))["code"] == "stale"
    assert len(await node.hub.store.read(room.stream, 0)) == ack["seq"]
    assert len(node.hub.stream(room.stream).snapshot.state.history) == 1


async def test_a_resent_creation_makes_one_room(node, connect):
    client = await connect(node)
    invite = {"type": "invite_friend", "name": "Ala", "rules": playing.CHECKERS}
    rooms = [await client.submit(None, invite, command_id) for command_id in "aab"]
    assert rooms[0] == rooms[1] != rooms[2]


async def test_a_watcher_gets_a_fresh_view_only_if_it_has_missed_something(node, connect):
    seats = await playing.friendly(connect, node)
    room = seats[0][1]
    watch = {"type": "watch", "stream": room.stream, "seq": room.seq}
    async with greeted(node) as raw:
        await raw.send(watch)
        assert (await raw.receive("view", "patch"))["changes"] == []
    await playing.move(seats)
    async with greeted(node) as raw:
        await raw.send(watch)
        assert (await raw.receive("view", "patch"))["view"] == room.view


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"type": "ping"}, "malformed"),
        ({"type": "hello", "version": 2, "token": "t" * 16}, "unsupported_version"),
        ({"type": "hello", "version": 1, "token": "short"}, "malformed"),
    ],
)
async def test_a_bad_greeting_is_refused(node, hello, code):
    async with dial(node) as socket:
        await Raw(socket).send(hello)
        assert (await Raw(socket).receive("refused"))["code"] == code


async def test_a_page_from_another_origin_cannot_connect(node):
    with pytest.raises(InvalidStatus, match="403"):
        await dial(node, origin="http://elsewhere.test")


async def test_limits_on_frames_rate_and_subscriptions(node):
    async with greeted(node) as raw:
        for number in range(limits.SUBSCRIPTIONS + 1):
            await raw.send({"type": "watch", "stream": f"r-{number}"})
        while (refusal := await raw.receive("refused"))["code"] == "not_found":
            pass
        assert refusal["code"] == "too_many"
    async with greeted(node, close_timeout=0) as raw:
        for _ in range(4 * limits.MESSAGES.burst):
            await raw.send({"type": "ping"})
        assert (await raw.receive("refused"))["code"] == "too_fast"
    async with greeted(node) as raw:
        with pytest.raises(ConnectionClosed):
            await raw.socket.send(bytes(limits.FRAME_BYTES + 1))
            await raw.receive("refused")


async def test_http_serves_health_public_views_and_the_client(node, connect):
    (first, room), _ = await playing.friendly(connect, node, playing.CHINCZYK)
    async with aiohttp.ClientSession(node.local_address) as http:
        assert await (await http.get("/healthz")).json() == {"status": "ok"}
        assert await (await http.get(f"/api/streams/{room.stream}")).json() == room.view
        assert (await http.get("/api/streams/console")).status == 404
        page = await http.get(f"/r/{room.stream}")
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    state = node.hub.stream(room.stream).snapshot.state
    for secret in (state.seed, first.token, state.seats[0].player.person):
        assert secret not in str(room.view)
