"""A day's work, done by the Windows builds of Python and of every library."""

import io
import json
import socket
import struct

import openpyxl
import pytest

from engine.games import GAMES
from harness.server import plansza
from server.cli.demo.choice import Choice
from server.cli.demo.cup import Cup
from server.games.extras import extras_of
from tests import playing
from tests.paths import DATA
from tests.server.wire import fetch

CUPS = [("checkers", "swiss", 4), ("chinczyk", "knockout", 4), ("jenga", "knockout", 3)]


def complaints(laptop):
    return [line for line in laptop.log().splitlines() if '"level": "info"' not in line]


def test_every_game_has_its_cup():
    assert {game for game, *_ in CUPS} == {game.name for game in GAMES}


@pytest.mark.parametrize(("game", "format", "players"), CUPS)
async def test_a_cup_is_played_to_its_podium_and_its_record_verifies(
    laptop, connect, tmp_path, game, format, players
):
    server = await laptop.start()
    setup = Choice(game, None, players, format, None).cup_setup()
    organiser, watch, clients = await playing.tournament(connect, server, players, setup)
    await organiser.send(watch.stream, "configure", entries_open=False)
    await organiser.send(watch.stream, "draw", cup=0)
    cup = Cup(watch, clients, extras_of(game).script, "wine")
    await cup.play(0, lambda _: None)
    podium = cup.record()["podium"]
    assert len(set(podium)) == 3

    path = f"/api/tournaments/{watch.stream}"
    assert podium[0] in (await fetch(server, f"{path}/results.html")).body.decode()
    workbook = io.BytesIO((await fetch(server, f"{path}/results.xlsx", key=server.key)).body)
    assert any(podium[0] in row for row in openpyxl.load_workbook(workbook).active.values)
    (tmp_path / "record.json").write_bytes((await fetch(server, f"{path}/record")).body)
    verified = plansza("verify", tmp_path / "record.json")
    assert verified.returncode == 0, verified.stdout.decode()
    assert complaints(laptop) == []


async def test_the_laptop_solves_chinczyk_and_shows_its_odds(laptop, connect):
    server = await laptop.start()
    seats = await playing.friendly(connect, server, playing.CHINCZYK)
    observer = await (await connect(server)).watch(seats[0][1].stream)
    await observer.until(lambda _: observer.odds is not None)
    assert 0.5 < observer.odds < 0.6  # whoever starts has a small edge


@pytest.mark.parametrize("file", ["workbook.xlsx", "polish-excel.csv"])
async def test_a_list_from_excel_is_imported(laptop, connect, file):
    server = await laptop.start()
    cups = [{"rules": {"game": game.name}} for game in GAMES]
    organiser, watch, _ = await playing.tournament(connect, server, 0, *cups)
    roster = (DATA / "rosters" / file).read_bytes()
    answer = await fetch(
        server, f"/api/tournaments/{watch.stream}/roster?store=1", roster, key=server.key
    )
    assert answer.status == 200, answer.body
    people = (await organiser.ask(watch.stream, "desk"))["people"]
    expected = json.loads((DATA / "rosters/expected.json").read_bytes())
    assert [person["name"] for person in people] == [person["name"] for person in expected]


async def test_phones_that_drop_their_connections_leave_no_traceback(laptop):
    server = await laptop.start()
    for request in [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"] * 20:
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            phone.sendall(request)
        assert (await fetch(server, "/healthz")).status == 200
    await laptop.close_window()
    assert server.process.wait() == 0
    assert complaints(laptop) == []
