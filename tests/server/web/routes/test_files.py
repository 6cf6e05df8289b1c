"""Rosters in, results out, moving a tournament, erasing it, and backups."""

import asyncio
import csv
import io
import json
import shutil
from random import Random

import aiohttp
import openpyxl
import pytest

from engine.refusal import Refusal
from plansza import Refused
from server.files.transfer import read_transfer
from server.node import running
from server.store.database import FILE_NAME, Database
from tests import playing
from tests.playing import CHECKERS, CHINCZYK
from tests.process import plansza

ROSTER = (
    "Imię i nazwisko;Data urodzenia;Klasa;Warcaby;Jenga\r\n"
    "Łucja Żółć;02.03.2015;4a;x;x\r\n=1+1;;5b;x;\r\n<b>Ola</b>;;Seniorzy;x;\r\n"
).encode("cp1250")


async def http(server, path, body=None, organiser=True):
    headers = {"Authorization": f"Bearer {server.key}"} if organiser else {}
    async with aiohttp.ClientSession(server.local_address, headers=headers) as session:
        response = await (
            session.get(path) if body is None else session.post(path, data=io.BytesIO(body))
        )
        return response.status, await response.read()


async def with_roster(connect, node, *cups):
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    api = f"/api/tournaments/{watch.stream}"
    assert (await http(node, f"{api}/roster?store=1&present", ROSTER))[0] == 200
    await watch.until(lambda view: view["entries"])
    return organiser, watch, api


async def test_a_roster_is_previewed_before_anything_is_stored_and_never_half_imported(
    node, connect
):
    cups = [
        {"rules": CHECKERS},
        {"rules": CHECKERS, "name": "seniorzy"},
        {"rules": {"game": "jenga"}},
    ]
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    path = f"/api/tournaments/{watch.stream}/roster"

    async def listed():
        return [person["name"] for person in (await organiser.ask(watch.stream, "desk"))["people"]]

    preview = json.loads((await http(node, path, ROSTER))[1])
    assert [person["cups"] for person in preview["people"]] == [[0, 2], [0], [1]]
    preview = json.loads((await http(node, f"{path}?cups=1", ROSTER))[1])
    assert [person["cups"] for person in preview["people"]] == [[1, 2], [1], [1]]
    broken = ROSTER + b"Jan Kot;31.02.2015;4a;x;\r\n"
    (problem,) = json.loads((await http(node, path, broken))[1])["problems"]
    assert (problem["row"], problem["code"]) == (5, "bad_date")
    assert (await http(node, f"{path}?store=1", broken))[0] == 400
    assert (await http(node, f"{path}?store=1", ROSTER, organiser=False))[0] == 403
    assert (await http(node, path, bytes(6 * 2**20)))[0] == 413
    assert await listed() == []

    for query, extra in [
        ("store=2", b""),
        ("store=2&again", b""),
        ("store=3", b"Jan Kot;;4a;x;\r\n"),
    ]:
        await http(node, f"{path}?{query}", ROSTER + extra)
        await organiser.send(watch.stream, "update_entry", entry=0, name="Lusia", age=9)
    assert await listed() == ["Lusia", "=1+1", "<b>Ola</b>", "Jan Kot"]


async def test_results_open_in_polish_excel_with_names_as_text_and_no_ages(node, connect):
    cup = {"rules": CHECKERS, "venue": "table", "judged": False}
    organiser, watch, api = await with_roster(connect, node, cup)
    await organiser.send(watch.stream, "configure", short_names=True)
    await organiser.send(watch.stream, "draw", cup=0)
    while called := playing.matches(watch, "called"):
        winner = min(side["entry"] for side in called[0]["sides"])
        await organiser.send(
            watch.stream, "report_result", cup=0, match=called[0]["id"], attempt=1, winner=winner
        )

    _, saved = await http(node, f"{api}/results.csv")
    rows = list(csv.reader(io.StringIO(saved.decode("utf-8-sig")), delimiter=";"))
    assert saved.startswith(b"\xef\xbb\xbf")
    assert rows[1] == ["Warcaby", "1", "Łucja Żółć", "4a", "2", "Finał", "Mistrz gry"]
    assert rows[2][2] == "'=1+1"
    assert b"2015" not in saved
    public = (await http(node, f"{api}/results.csv", organiser=False))[1].decode()
    assert "Łucja Ż.;;" in public

    book = openpyxl.load_workbook(io.BytesIO((await http(node, f"{api}/results.xlsx?lang=en"))[1]))
    cell = book["Standings"]["C3"]
    assert (cell.value, cell.data_type, book["Matches"].max_row) == ("=1+1", "s", 4)


async def test_a_join_code_finds_an_unlisted_tournament(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS}, listed=False)
    code = watch.view["code"]
    _, found = await http(node, f"/api/codes/{code[:3].lower()}-{code[3:].replace('O', '0')}")
    assert json.loads(found) == {"id": watch.stream}
    assert (await http(node, f"/api/codes/{code[:5]}"))[0] == 404


async def half_played(connect, server):
    """A cup with one game finished and one in progress."""
    cup = {"rules": CHINCZYK, "judged": False}
    organiser, watch, clients = await playing.tournament(connect, server, 6, cup)
    await organiser.send(watch.stream, "update_entry", entry=0, name="Niepowtarzalna Łucja")
    await organiser.send(watch.stream, "draw", cup=0)
    finished, live, _ = playing.matches(watch, "called")
    (loser, _), _ = await playing.start_match(finished, clients)
    await loser.send(finished["room"], "resign")
    seats = await playing.start_match(live, clients)
    await playing.move(seats)
    await watch.until(
        lambda _: playing.matches(watch, "finished") and playing.matches(watch, "playing")
    )
    return organiser, watch, seats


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
        await host.send(watch.stream, "set_break", cup=0, on_break=False)
        clients = [await connect(other, token=client.token) for client, _ in seats]
        moved = [(client, await client.watch(room.stream)) for client in clients]
        for _, seat in moved:
            await seat.until(lambda view: view["deadline"])
        assert moved[0][1].view["position"] == room.view["position"]
        assert 0 < moved[0][1].view["deadline"] - 10**9 <= 30_000
        await playing.move(moved)


async def test_a_damaged_transfer_file_is_refused_by_name(node, connect):
    _, watch, _ = await half_played(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    whole = json.loads(exported)
    no_rooms = whole | {"streams": {watch.stream: whole["streams"][watch.stream]}}
    for data, code in [
        (ROSTER, "bad_file"),
        (exported.replace(b'"layout":[[', b'"layout":[[9'), "bad_file"),  # draws a stranger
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
            verdicts.add(len(read_transfer(json.dumps(mangled).encode(), 0)))
        except Refusal as refusal:
            verdicts.add(refusal.code)
    assert verdicts == {"bad_file", len(whole["streams"])}


def traces(folder, text):
    return [path.name for path in folder.iterdir() if text.encode() in path.read_bytes()]


async def test_deleting_erases_a_tournament_from_the_files(node, connect, tmp_path):
    organiser, watch, seats = await half_played(connect, node)
    kept = await playing.friendly(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    assert traces(tmp_path / "data", "Niepowtarzalna")
    await organiser.send(watch.stream, "delete_tournament")
    for gone in (watch, seats[0][1]):
        with pytest.raises(Refused, match="not_found"):
            await gone.until(lambda _: False)
    assert traces(tmp_path / "data", "Niepowtarzalna") == traces(tmp_path / "data", "Gracz") == []
    assert (await organiser.watch("console")).view == {"tournaments": [], "unlisted": []}
    await playing.move(kept)
    assert (await http(node, "/api/tournaments", exported))[0] == 201
    assert (await organiser.watch(watch.stream)).view["entries"] == watch.view["entries"]


@pytest.mark.parametrize("cut_short", ["erase", "_scrub"])
async def test_an_erasure_resumes_after_a_crash(node, tmp_path, connect, monkeypatch, cut_short):
    organiser, watch, _ = await half_played(connect, node)
    crashed, real = tmp_path / "crashed", getattr(Database, cut_short)

    def copy_the_files_first(*arguments):
        if not crashed.exists():
            shutil.copytree(tmp_path / "data", crashed)
        real(*arguments)

    monkeypatch.setattr(Database, cut_short, copy_the_files_first)
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    assert traces(crashed, "Niepowtarzalna")
    async with running("127.0.0.1", 0, crashed) as restarted:
        while await restarted.hub.store.read(watch.stream, 0):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert traces(crashed, "Niepowtarzalna") == []


async def test_backup_and_admin_link_while_the_server_runs(process, connect, tmp_path):
    _, watch, _ = await half_played(connect, process)
    link = plansza("admin-link", "--data", process.folder).stdout.decode()
    assert link == f"{process.local_address}/admin#{process.key}\n"
    backup = ("backup", tmp_path / "copy", "--data", process.folder)
    assert plansza(*backup).returncode == 0
    assert b"File exists" in plansza(*backup).stderr
    assert b"no Plansza data" in plansza("admin-link", "--data", tmp_path / "none").stderr

    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "copy", tmp_path / "restored" / FILE_NAME)
    async with running("127.0.0.1", 0, tmp_path / "restored") as restored:
        assert restored.key == process.key
        assert (await (await connect(restored)).watch(watch.stream)).view == watch.view
