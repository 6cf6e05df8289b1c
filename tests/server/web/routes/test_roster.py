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


CATEGORIES = [{"rules": CHECKERS, "name": "klasy 1–3"}, {"rules": CHECKERS, "name": "klasy IV–VI"}]
PUPILS = (
    "Uczeń;Klasa;Płeć;Bez telefonu;PESEL\nOla Nowak;1a;K;x;1\nJan Bąk;4a;M;;2\nEwa Jeż;4a;K;;3\n"
    "Piotr Lis;4a;M;;4\nIga Kos;2b;K;;5\n"
)


async def reviewing(node, connect, cups=CATEGORIES):
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)

    async def review(file, query="", **choices):
        path = f"/api/tournaments/{watch.stream}/roster?review&{query}"
        return json.loads((await http(node, path, f"{json.dumps(choices)}\n{file}".encode()))[1])

    async def desk():
        people = (await organiser.ask(watch.stream, "desk"))["people"]
        return {person["name"]: person for person in people}

    return organiser, watch, review, desk


async def test_a_list_is_put_right_in_its_review_and_only_what_is_needed_is_stored(node, connect):
    _, _, review, desk = await reviewing(node, connect)
    file = PUPILS + "Dopisani;;;;\n;5b;M;;6\nAda Mak;8a;K;;7\nAdam Wilk;4:00;M;;8"
    seen = await review(file)
    assert [row.get("cups") for row in seen["rows"]] == [
        [0],
        [1],
        [1],
        [1],
        [0],
        None,
        None,
        [0],
        None,
    ]
    assert seen["rows"][5]["skipped"] == "heading"
    assert seen["rows"][7]["misfits"] == [{"game": "checkers", "why": "none"}]
    assert [column["stored"] for column in seen["columns"]] == ["yes", "yes", "no", "yes", "no"]
    assert (await review(file, "store=1", plan=seen["plan"]))["code"] == "bad_file"

    mended = {"left_out": [7], "cells": {9: {0: "Adam Wilk", 1: "4a"}}}
    choices = {"reading": mended, "cups": {8: [1, 77]}}
    seen = await review(file, **choices)
    assert (seen["problems"], await desk()) == ([], {})
    await review(file, "store=1", plan=seen["plan"], **choices)
    people = await desk()
    assert [person["cups"] for person in people.values()] == [[0], [1], [1], [1], [0], [1], [1]]
    assert (people["Ola Nowak"]["marks"]["no_phone"], people["Ola Nowak"]["details"]) == (True, {})


async def test_importing_again_does_exactly_what_was_shown_and_can_be_undone(node, connect):
    organiser, watch, review, desk = await reviewing(node, connect)
    await review(PUPILS, "store=1")
    before = await desk()
    file = PUPILS.replace("Iga Kos;2b", "Iga Kos;5b").replace("Piotr Lis", "Adam Wilk")
    seen = await review(file)
    iga = seen["rows"][4]
    assert [(c["field"], c["old"], c["new"]) for c in iga["changes"]] == [
        ("group", "2b", "5b"),
        ("cups", None, None),
    ]
    assert (iga["maybe"]["name"], iga["known"]["cups"], iga["cups"]) == ("Iga Kos", [0], [1])
    assert [person["name"] for person in seen["missing"]] == ["Piotr Lis"]
    apart = await review(file, same={iga["key"]: None})
    assert [person["name"] for person in apart["missing"]] == ["Piotr Lis", "Iga Kos"]

    assert (await review(file, "store=2", plan=apart["plan"]))["code"] == "stale"
    assert (await review(file, "store=2", plan=seen["plan"], remove=[0]))["code"] == "stale"
    await organiser.send(watch.stream, "mark_present", present=True, entries=[1])
    await review(file, "store=2&present", plan=seen["plan"], remove=[3])
    after = await desk()
    assert list(after) == ["Ola Nowak", "Jan Bąk", "Ewa Jeż", "Iga Kos", "Adam Wilk"]
    assert [name for name in after if after[name]["present"]] == ["Jan Bąk", "Adam Wilk"]
    assert (after["Iga Kos"]["group"], after["Iga Kos"]["cups"]) == ("5b", [1])

    await organiser.send(watch.stream, "mark_present", present=False, entries=[1])
    edit = (await organiser.ask(watch.stream, "desk"))["last_edit"]
    await organiser.send(watch.stream, "undo_list_edit", edit=edit["edit"])
    assert await desk() == before


async def test_a_plan_is_stale_once_one_of_its_people_has_entered_themselves(node, connect):
    _, watch, review, desk = await reviewing(node, connect)
    seen = await review(PUPILS)
    await (await connect(node)).send(watch.stream, "enter", name="Ewa Jeż", cups=[1])
    assert (await review(PUPILS, "store=1", plan=seen["plan"]))["code"] == "stale"
    await review(PUPILS, "store=1", plan=(await review(PUPILS))["plan"])
    assert len(await desk()) == 5


async def test_the_plain_route_updates_removes_nobody_and_names_what_it_skipped(node, connect):
    _, watch, review, desk = await reviewing(node, connect)
    path = f"/api/tournaments/{watch.stream}/roster"
    await http(node, f"{path}?store=1", PUPILS.encode())
    file = PUPILS.replace("Iga Kos;2b", "Iga Kos;5b").replace("Piotr Lis;4a;M;;4", "Razem: 4")
    answer = json.loads((await http(node, f"{path}?store=2", file.encode()))[1])
    assert answer["notices"] == [
        'Row 5: "Razem: 4" was skipped as a note or a total.',
        'Row 6: "Iga Kos" is taken for entry 4, "Iga Kos".',
    ]
    assert all(person["known"] for person in answer["people"])
    people = await desk()
    assert (len(people), people["Iga Kos"]["cups"]) == (5, [1])

    assert (
        json.loads((await http(node, f"{path}?review", PUPILS.encode()))[1])["code"] == "malformed"
    )
    assert (await review(PUPILS, reading={"left_out": ["x"]}))["code"] == "malformed"
    assert (await review(PUPILS, plan="x" * 2**20))["code"] == "too_large"
