"""A damaged event is named, stays in its stream, and stops neither a deletion nor an export."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from random import Random

import pytest

from plansza import Refused
from server.files.export import export_tournament
from server.files.importing import read_transfer
from server.node import running
from server.store.database import FILE_NAME, Database
from server.store.interface import Append, DamagedLog, Log, Row
from server.store.redis.opening import open_store
from server.verify.report import verify
from tests import playing
from tests.playing import CHECKERS, half_played, matches
from tests.server.store.appending import append_to
from tests.server.store.flips import flip, flipped, rot
from tests.server.wire import fetch, http

ROWS = [Row(seq, f"person:{seq}", f"Łucja {seq}".encode()) for seq in range(1, 6)]


@pytest.fixture(params=["sqlite", "redis"])
def place(request, tmp_path):
    return tmp_path / "data" if request.param == "sqlite" else request.getfixturevalue("redis")


@pytest.fixture
async def server(place, tmp_path):
    async with running(
        "127.0.0.1", 0, tmp_path / "data", redis=getattr(place, "url", None)
    ) as node:
        yield node


async def got(server, path, body=None):
    status, answer = await http(server, path, body)
    return status, json.loads(answer)


def test_every_flipped_bit_of_an_event_in_the_sqlite_file_is_named(tmp_path):
    with closing(Database(tmp_path)) as database:
        database.commit([Append("a", 0, ROWS), Append("b", 0, [Row(1, None, b"b")])], 0)
    path, random = tmp_path / FILE_NAME, Random(1)
    sound = path.read_bytes()
    for row in random.choices(ROWS, k=40):
        stored = row.command.encode() + row.data
        bit = 8 * sound.index(stored) + random.randrange(8 * len(stored) + 32)  # and its checksum
        path.write_bytes(flipped(sound, bit))
        with closing(Database(tmp_path)) as database:
            with pytest.raises(DamagedLog, match=f"in a, event {row.seq} is damaged"):
                database.read("a", 0)
            rest = [each for each in ROWS if each != row]
            assert database.salvage(["a"])["a"] == Log(rest, 5, row.seq)
            assert database.commit([Append("b", 1, [Row(2, None, b"b")])], 0) == [None]


async def test_every_flipped_bit_of_an_event_in_redis_is_named(redis):
    store, _ = await open_store(redis.url)
    await append_to(store, Append("a", 0, ROWS))
    random = Random(1)
    for row in random.choices(ROWS, k=40):
        await flip(redis, "a", row.seq, bit := random.randrange(1_000))
        rest = [each for each in ROWS if each != row]
        assert (await store.salvage(["a"]))["a"] == Log(rest, 5, row.seq)
        await flip(redis, "a", row.seq, bit)
    assert await store.read("a", 0) == ROWS
    await append_to(store, Append("b", 0, ROWS))
    await redis.command(
        "LSET", "plansza:log:b", 1, await redis.command("LINDEX", "plansza:log:a", 1)
    )
    await redis.command(
        "LREM", "plansza:log:a", 1, await redis.command("LINDEX", "plansza:log:a", 3)
    )
    assert [log.damaged for log in (await store.salvage(["a", "b"])).values()] == [4, 2]
    await store.close()


@pytest.mark.parametrize(
    ("change", "event"),
    [
        ("DELETE FROM events WHERE seq = 3", 3),
        ("DELETE FROM events WHERE seq = 5", 5),
        ("DELETE FROM events", 1),
        ("UPDATE streams SET head = 4", 5),
        ("UPDATE events SET seq = 9 WHERE seq = 2", 2),
        ("UPDATE events SET stream = 3 - stream + 10; UPDATE events SET stream = stream - 10", 1),
    ],
)
def test_a_lost_or_misplaced_event_is_named(tmp_path, change, event):
    with closing(Database(tmp_path)) as database:
        database.commit([Append("a", 0, ROWS), Append("b", 0, ROWS)], 0)
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
            other.executescript(change)
        assert database.salvage(["a"])["a"].damaged == event


def test_a_stream_is_deleted_though_its_index_is_damaged(tmp_path):
    with closing(Database(tmp_path)) as database:
        database.commit([Append("a", 0, ROWS), Append("b", 0, ROWS)], 0)
    path, entry = tmp_path / FILE_NAME, bytes([4, 1, 1, 1, 2, 3, 8])  # stream 2, event 3, row 8
    sound = path.read_bytes()
    path.write_bytes(flipped(sound, 8 * (sound.index(entry) + 6) + 6))
    with closing(Database(tmp_path)) as database:
        database.run(database.erase, ["b"])
        assert (database.read("a", 0), database.read("b", 0)) == (ROWS, [])
    assert path.read_bytes().count(ROWS[2].data) == 1


async def test_a_damaged_room_holds_up_nothing_and_the_export_says_that_it_is_missing(
    server, place, connect, tmp_path, caplog
):
    organiser, watch, seats = await half_played(connect, server)
    (finished,), (live,) = matches(watch, "finished"), matches(watch, "playing")
    room, path = finished["games"][0]["room"], f"/api/tournaments/{watch.stream}/export"
    await rot(server, place, room, 2)
    with pytest.raises(Refused, match=f"damaged: in {room}, event 2 is damaged"):
        await organiser.watch(room)
    assert caplog.text.count(f"in {room}, event 2 is damaged") == 1
    (line,) = (await got(server, "/api/storage"))[1]["damaged"]
    assert (line["id"], line["event"], line["tournament"]) == (room, 2, watch.stream)
    assert " – " in line["name"]

    # This writes to every room, and the letters after it must still arrive.
    await organiser.send(watch.stream, "invite_judge", game="chinczyk", name="Ewa")
    await playing.move(seats)
    await organiser.send(watch.stream, "set_break", cup=0, on_break=True)
    await seats[0][1].until(lambda view: view["pause"] == "break")
    assert (await got(server, f"/api/tournaments/{watch.stream}/record"))[1]["code"] == "damaged"

    answer = await fetch(server, path, key=server.key)
    assert ".incomplete.plansza.json" in answer.headers["Content-Disposition"]
    (missing,) = answer.json["missing"]
    assert (missing["stream"], missing["why"]) == (room, f"in {room}, event 2 is damaged")
    assert len(answer.json["set_aside"][room]) == missing["last"] - 1
    assert room in verify(answer.body, physics=False).what
    async with running("127.0.0.1", 0, tmp_path / "other") as other:
        imported = await got(other, "/api/tournaments", answer.body)
        assert imported == (201, {"id": watch.stream, "missing": [room]})
        assert (await got(other, f"/api/streams/{watch.stream}"))[1]["cups"] == watch.view["cups"]
        assert (await got(other, f"/api/streams/{live['room']}"))[0] == 200
        again = read_transfer(BytesIO((await http(other, path))[1]), 0)
        assert again.missing == [room]

    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    assert (
        await server.hub.store.count("r-"),
        (await got(server, "/api/storage"))[1]["damaged"],
    ) == (0, [])


async def test_a_match_whose_live_room_is_damaged_is_played_again(node, connect, tmp_path):
    organiser, watch, seats = await half_played(connect, node)
    (live,) = matches(watch, "playing")
    await rot(node, tmp_path / "data", live["room"], 3)
    await organiser.send(
        watch.stream, "order_replay", cup=0, match=live["id"], attempt=live["attempt"]
    )
    await watch.until(lambda _: matches(watch)[live["id"]]["room"] not in (None, live["room"]))
    again = await playing.start(
        matches(watch)[live["id"]]["room"], *(client for client, _ in seats)
    )
    await playing.move(again)


async def test_a_damaged_tournament_is_saved_deleted_and_brought_back_with_its_results(
    server, place, connect
):
    kept = await playing.friendly(connect, server)
    organiser, watch, seats = await half_played(connect, server)
    stream, path = watch.stream, f"/api/tournaments/{watch.stream}/export"
    (finished,) = matches(watch, "finished")
    log = (await got(server, path))[1]["streams"][stream]
    result = next(n for n, (_, event) in enumerate(log, 1) if event["type"] == "game_ended")
    await rot(server, place, stream, result)
    await playing.move(seats)
    with pytest.raises(Refused, match=f"in {stream}, event {result} is damaged"):
        await seats[0][0].send(stream, "delete_tournament")
    assert (await got(server, "/api/storage"))[1]["damaged"] == [
        {"id": stream, "event": result, "name": watch.view["name"], "tournament": stream}
    ]
    _, exported = await http(server, path)
    assert json.loads(exported)["missing"][0]["first"] <= result

    await organiser.send(stream, "delete_tournament")
    assert [await server.hub.store.count(prefix) for prefix in ("t-", "r-")] == [0, 1]
    await playing.move(kept)
    assert (await http(server, "/api/tournaments", exported))[0] == 201
    back = await (await connect(server, organiser=True)).watch(stream)
    await back.until(lambda _: matches(back, "finished") and matches(back, "playing"))
    assert matches(back, "finished")[0]["winner"] == finished["winner"]


@pytest.mark.parametrize("event", [1, 3])
async def test_rooms_opened_after_the_damage_are_deleted_too(server, place, connect, event):
    _, watch, _ = await half_played(connect, server)
    namesake = await connect(server)
    kept = await namesake.send(None, "play_bot", name=watch.stream, rules=CHECKERS, level="easy")
    assert (await got(server, f"/api/damaged/{watch.stream}/delete", b"{}"))[0] == 404
    await rot(server, place, watch.stream, event)
    _, exported = await got(server, f"/api/tournaments/{watch.stream}/export")
    assert len(exported["missing"]) == len(exported["set_aside"]) == 4
    assert (await got(server, f"/api/damaged/{watch.stream}/delete", b"{}"))[1]["damaged"] == []
    assert await server.hub.store.mentioning("r-", watch.stream) == [kept]
    assert (await got(server, f"/api/streams/{watch.stream}"))[0] == 404


async def test_whichever_event_is_damaged_the_rest_is_imported(node, connect):
    """The flips that a checksum of format 2 would catch, and those that came before it."""
    _, watch, _ = await half_played(connect, node)
    rooms = (await node.hub.existing(watch.stream)).snapshot.state.rooms
    logs, random, whole = await node.hub.store.salvage([watch.stream, *rooms]), Random(1), 0
    for stream, (rows, head, _) in logs.items():
        for row in rows[2 if stream == watch.stream else 0 :]:  # once it has a cup
            lost = Log([each for each in rows if each != row], head, row.seq)
            file = export_tournament(watch.stream, logs | {stream: lost}, 0)
            assert [(each.stream, each.event) for each in file.damage] == [(stream, row.seq)]
            assert stream in read_transfer(BytesIO(file.body), 0).missing

            unnoticed = row._replace(data=flipped(row.data, random.randrange(8 * len(row.data))))
            sealed = Log([unnoticed if each == row else each for each in rows], head, None)
            file = export_tournament(watch.stream, logs | {stream: sealed}, 0)
            whole += file.whole
            assert file.whole or stream in read_transfer(BytesIO(file.body), 0).missing
    assert whole < sum(log.head for log in logs.values()) - 10


async def test_damaged_settings_and_lines_leave_the_lobby_open(server, place, connect):
    organiser = await connect(server, organiser=True)
    await organiser.send(None, "set_friendly_games", open=True)
    await rot(server, place, "s-server", 1)
    await append_to(server.hub.store, Append("r-1", 0, ROWS, list_name="rooms", listing=b"\xc1"))
    await playing.friendly(connect, server)
    lists = (await organiser.watch("console")).view
    assert len(lists["rooms"] + lists["unlisted_rooms"]) == 1
    assert (await http(server, "/api/damaged/s-server/delete", b"{}"))[0] == 200
    await organiser.send(None, "set_friendly_games", open=False)
    assert (await got(server, "/api/streams/lobby"))[1]["friendly_games"] is False


async def test_a_cups_pdn_has_the_other_games_and_names_the_damaged_one(node, connect, tmp_path):
    organiser, watch, clients = await playing.tournament(
        connect, node, 6, {"rules": CHECKERS, "judged": False}
    )
    await organiser.send(watch.stream, "draw", cup=0)
    called = matches(watch, "called")[:2]
    for match in called:
        (loser, _), _ = await playing.start_match(match, clients)
        await loser.send(match["room"], "resign")
    await watch.until(lambda _: sum(bool(match["games"]) for match in matches(watch)) == 2)
    await flip(tmp_path / "data", called[0]["room"], 1)
    _, pdn = await http(node, f"/api/tournaments/{watch.stream}/cups/0/games.pdn")
    assert f"left out: in {called[0]['room']}, event 1 is damaged".encode() in pdn
    assert pdn.count(b"[Event ") == len((await got(node, "/api/pdn", pdn))[1]["games"]) == 1
