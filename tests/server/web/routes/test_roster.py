"""Uploading a roster: the preview, and storing it."""

import json

from tests import playing
from tests.playing import CHECKERS
from tests.server.files.roster.reading import ALL, xls, xlsx
from tests.server.web.routes.rosters import ROSTER
from tests.server.wire import http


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


async def test_a_doubtful_encoding_stops_the_import_until_one_is_named(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    path, file = f"/api/tournaments/{watch.stream}/roster", "Iga Bąk".encode("cp1250")

    guessed = json.loads((await http(node, path, file))[1])
    assert (guessed["encoding"], guessed["problems"][0]["code"]) == ("iso8859-2", "bad_encoding")
    assert (await http(node, f"{path}?store=1", file))[0] == 400
    status, refused = await http(node, f"{path}?store=1&encoding=base64", file)
    assert (status, json.loads(refused)["code"]) == (400, "malformed")

    _, named = await http(node, f"{path}?store=1&encoding=Windows-1250", file)
    person = {"row": 1, "name": "Iga Bąk", "born": None, "group": None, "games": list(ALL)}
    assert json.loads(named) == {
        "people": [person | {"cups": [0], "known": False}],
        "problems": [],
        "ignored": [],
        "encoding": "cp1250",
    }
    await watch.until(lambda view: [entry["name"] for entry in view["entries"]] == ["Iga Bąk"])


async def test_the_server_outlives_a_workbook_that_ends_its_reader(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    path = f"/api/tournaments/{watch.stream}/roster"
    bomb = xlsx(lambda book: book["A"].cell(2**20, 2**14, "x"), A=[["Ola"]])
    assert json.loads((await http(node, path, bomb))[1])["problems"][0]["code"] == "too_large"
    assert json.loads((await http(node, path, xls(A=[["Ola"]])))[1])["people"][0]["name"] == "Ola"
