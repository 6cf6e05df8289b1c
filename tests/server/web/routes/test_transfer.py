"""Moving a tournament to another server, as a file."""

import json
from io import BufferedReader, BytesIO, RawIOBase
from random import Random

import pytest

from engine.refusal import Refusal
from plansza import Refused
from server.files import importing
from server.files.importing import read_transfer
from server.node import running
from server.store.database import Database
from tests import playing
from tests.playing import CHINCZYK, half_played
from tests.server.faults import failing_disk
from tests.server.web.routes.rosters import ROSTER
from tests.server.wire import http


async def test_a_tournament_moves_to_another_server_and_plays_on(node, connect, tmp_path):
    organiser, watch, seats = await half_played(connect, node)
    await organiser.send(watch.stream, "set_up_cup", setup={"rules": CHINCZYK})
    await organiser.send(watch.stream, "remove_cup", cup=1)
    await watch.until(lambda view: view["cups"][-1]["status"] == "removed")
    path, room = f"/api/tournaments/{watch.stream}/export", seats[0][1]
    assert (await http(node, path, organiser=False))[0] == 403
    _, exported = await http(node, path)
    assert (await http(node, "/api/tournaments", exported))[0] == 409

    elsewhere = Database(tmp_path / "elsewhere")
    elsewhere.commit([], 10**9)  # its game time is far from ours
    elsewhere.close()
    async with running("127.0.0.1", 0, tmp_path / "elsewhere") as other:
        assert (await http(other, "/api/tournaments", exported, organiser=False))[0] == 403
        assert (await http(other, f"/api/streams/{watch.stream}"))[0] == 404
        assert (await http(other, "/api/tournaments", b"\xef\xbb\xbf" + exported))[0] == 201
        host = await connect(other, organiser=True)
        arrived = await host.watch(watch.stream)
        played, removed = watch.view["cups"]
        assert arrived.view["cups"] == [played | {"on_break": True}, removed]
        assert arrived.view["entries"] == watch.view["entries"]
        clients = [await connect(other, token=client.token) for client, _ in seats]
        moved = [(client, await client.watch(room.stream)) for client in clients]
        for _, seat in moved:
            await seat.until(lambda view: view["pause"] == "break")
        await host.send(watch.stream, "set_break", cup=0, on_break=False)
        for _, seat in moved:
            await seat.until(lambda view: view["deadline"])
        assert moved[0][1].view["position"] == room.view["position"]
        assert 0 < moved[0][1].view["deadline"] - 10**9 <= 30_000
        await playing.move(moved)


async def test_an_earlier_copy_plays_again_the_rooms_that_were_deleted(node, connect):
    cup = {"rules": CHINCZYK, "judged": False}
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
    _, before_the_draw = await http(node, f"/api/tournaments/{watch.stream}/export")
    await organiser.send(watch.stream, "draw", cup=0)
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)

    assert (await http(node, "/api/tournaments", before_the_draw))[0] == 201
    watch = await organiser.watch(watch.stream)
    await organiser.send(watch.stream, "draw", cup=0)
    await playing.move(await playing.start_match(playing.matches(watch)[0], clients))


async def test_the_break_is_in_the_imports_own_transaction(node, connect, tmp_path, monkeypatch):
    _, watch, _ = await half_played(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    async with running("127.0.0.1", 0, tmp_path / "elsewhere") as other:
        with failing_disk(monkeypatch, after_writing=False):  # no commit but the import's own
            assert (await http(other, "/api/tournaments", exported))[0] == 201
            _, arrived = await http(other, f"/api/streams/{watch.stream}")
    assert b'"on_break":true' in arrived


async def test_a_swiss_cup_moves_to_another_server_which_pairs_its_next_round(
    node, connect, tmp_path
):
    cup = {"rules": CHINCZYK, "venue": "table", "format": "swiss", "rounds": 4}
    organiser, watch, _ = await playing.tournament(connect, node, 3, cup)
    with pytest.raises(Refused, match="bad_format") as refusal:
        await organiser.send(watch.stream, "draw", cup=0)
    advice = {"why": "too_many_rounds", "most": 2, "format": "swiss", "rounds": 2}
    assert refusal.value.advice == advice
    await organiser.send(watch.stream, "draw", cup=0, take_advice=True)
    await organiser.send(watch.stream, "late_entry", cup=0, name="Ola")
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    async with running("127.0.0.1", 0, tmp_path / "elsewhere") as other:
        assert (await http(other, "/api/tournaments", exported))[0] == 201
        host = await connect(other, organiser=True)
        arrived = await host.watch(watch.stream)
        assert arrived.view["cups"] == watch.view["cups"]
        for match in playing.matches(arrived):
            await host.send(watch.stream, "award", cup=0, match=match["id"], winner=match["first"])
        await arrived.until(lambda view: view["cups"][0]["waiting_round"] == 2)


async def test_a_file_that_an_editor_saved_again_is_read_alike(node, connect, monkeypatch):
    _, watch, _ = await half_played(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    text = json.dumps(json.loads(exported), ensure_ascii=False, indent=2, sort_keys=True)

    def rows(data):
        return [list(append.rows) for append in read_transfer(BytesIO(data), 0).appends]

    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"):
        assert rows(text.replace("\n", "\r\n").encode(encoding)) == rows(exported), encoding
    whole = rows(exported)
    monkeypatch.setattr(importing, "SNIFFED_BYTES", exported.index("Ł".encode()) + 1)
    assert rows(exported) == whole


class Endless(RawIOBase):
    """A file of 190 MB: a beginning, and then one piece again and again."""

    def __init__(self, start, piece):
        self.start, self.pieces, self.at = start, piece * (2**21 // len(piece)), 0

    def readable(self):
        return True

    seekable = readable

    def seek(self, at, whence=0):
        self.at = at + self.at * whence
        return self.at

    def readinto(self, buffer):
        at = (self.at - len(self.start)) % len(self.pieces)
        data = (self.start[self.at :] or self.pieces[at:])[
            : min(len(buffer), 190_000_000 - self.at)
        ]
        buffer[: len(data)], self.at = data, self.at + len(data)
        return len(data)


HEADER = b'{"plansza":1,"tournament":"t-a","time":0,"streams":{"t-a":['


@pytest.mark.parametrize(
    ("start", "piece", "cause"),
    [
        (b"", bytes(range(256)), "binary data"),
        (b"", b"Ala ma kota. ", "expected {"),
        (b'{"warning":"', b"a", "a value has more than 4 MB"),
        (HEADER, b"[null,{}],", "t-a is damaged near event 1"),
        (HEADER + b'[null,{"a":[', b"100000,", "a value has more than 4 MB"),
        (HEADER, b'[null,{"type":"posted","through":1}],', "more than 1000 events"),
    ],
)
def test_junk_is_refused_after_a_few_megabytes(start, piece, cause, monkeypatch):
    monkeypatch.setattr(importing, "MOST_EVENTS", 1_000)
    with pytest.raises(Refusal, match=cause):
        read_transfer(BufferedReader(junk := Endless(start, piece)), 0)
    assert junk.at < 8 * 2**20


async def test_a_damaged_transfer_file_is_refused_by_name(node, connect):
    _, watch, _ = await half_played(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    whole = json.loads(exported)
    no_rooms = whole | {"streams": {watch.stream: whole["streams"][watch.stream]}}
    for data, code in [
        (ROSTER, "bad_file"),
        (exported.replace(b'"layout":[[', b'"layout":[[9'), "bad_file"),  # draws a stranger
        (exported.replace(b'"drawn","entry":', b'"drawn","entry":9'), "bad_file"),
        (json.dumps(whole | {"time": -(2**63)}).encode(), "bad_file"),
        (exported[:-99], "bad_file"),
        (b"[" * 100_000, "bad_file"),
        (json.dumps(no_rooms).encode(), "bad_file"),
        (json.dumps(whole | {"plansza": 99}).encode(), "unsupported_version"),
    ]:
        status, answer = await http(node, "/api/tournaments", data)
        assert (status, json.loads(answer)["code"]) == (400, code)

    random, verdicts = Random(1), set()
    for _ in range(300):
        mangled = json.loads(exported)
        events = random.choice(list(mangled["streams"].values()))
        _, event = events.pop(0) if random.random() < 0.1 else random.choice(events)
        event[random.choice(list(event))] = random.choice([None, -1, 7, 2**70, "x", [], {}])
        try:
            verdicts.add(len(read_transfer(BytesIO(json.dumps(mangled).encode()), 0).appends))
        except Refusal as refusal:
            verdicts.add(refusal.code)
    assert verdicts == {"bad_file", len(whole["streams"])}
