"""Uploading a roster: the preview, and storing it."""

import json

from tests import playing
from tests.playing import CHECKERS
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
