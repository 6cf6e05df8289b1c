"""Bots, PDN and the review through a real server, and the command."""

import asyncio
import io
import json
import re
from random import Random

import aiohttp
from draughts.PDN import PDNReader

from engine.checkers.game import Checkers, MovePiece, Rules
from engine.room.state import Played
from harness.server import plansza
from server.games.checkers import routes
from server.games.checkers.pdn.model import MOST_BYTES
from server.games.checkers.pdn.reader import list_games
from server.games.extras import extras_of
from tests import playing
from tests.playing import CHECKERS, CHINCZYK

FILE = """[White "Łucja"] [Black "Żaneta"] [Event "Wiosna"] [Date "2026.03.01"]
1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3 0-1

[White "Ola"]
1. c3-d4 f6-e5 2. a3-b4 *
""".encode("cp1250")


async def http(server, path, body=None):
    async with aiohttp.ClientSession(server.local_address) as session:
        response = await (
            session.get(path) if body is None else session.post(path, data=io.BytesIO(body))
        )
        data = await response.read()
        is_json = response.content_type == "application/json"
        return response.status, json.loads(data) if is_json else data


async def refusal(*request):
    status, answer = await http(*request)
    return status, answer["code"]


async def test_a_game_against_a_bot_is_played_out_exported_and_opened_again(
    node, connect, monkeypatch
):
    monkeypatch.setattr("server.work.jobs.pause", lambda ms: asyncio.sleep(0))
    client, rules = await connect(node), CHECKERS | {"capture": "huff"}
    name = 'Ala "] [Black "X\\'
    stream = await client.send(None, "play_bot", name=name, rules=rules, level="medium")
    room, random = await client.watch(stream), Random(1)
    await client.send(stream, "ready")
    await room.until(lambda view: view["turn"] and view["turn"]["seat"] == room.you["seat"])
    seat = room.you["seat"]
    while room.view["turn"]:
        await client.play(room, extras_of("checkers").script.choose(room.view["position"], random))
        await room.until(lambda view: not view["turn"] or view["turn"]["seat"] == seat)
    assert room.view["outcome"]["reason"] != "resignation"  # as a bot that failed would end it

    status, exported = await http(node, f"/api/rooms/{stream}/game.pdn")
    assert (status, b'Type "program"]' in exported) == (200, True)
    _, game = await http(node, "/api/pdn?game=1", exported)
    assert game["history"] == [{"seat": h["seat"], "play": h["play"]} for h in room.view["history"]]
    assert game["positions"][-1] == room.view["position"]
    assert len(game["positions"]) == len(game["history"]) + 1
    assert (game["rules"], game["winner"]) == (room.view["rules"], room.view["outcome"]["winner"])
    assert game["seats"] == [each["name"] for each in room.view["seats"]]
    assert game["seats"][seat] == name


def test_a_rooms_history_is_reviewed(monkeypatch):
    monkeypatch.setattr("engine.checkers.review.RECHECK_NODES", 2_000)
    game, history = Checkers(), []
    state = game.start(Rules(), False)
    for move in ("a3-b4", "h6-g5", "b2-a3", "f6-e5", "g3-f4", "e5:g3", "h2:f4:h6"):
        history.append(Played(game.turn(state), game.play(state, MovePiece(move)), 0, 0))
        state = game.apply(state, history[-1].play, 0)
    blunder = extras_of("checkers").review(Rules(), history).blunder
    assert (blunder.step, blunder.seat, blunder.played) == (3, 1, "f6-e5")


async def test_a_cup_gives_its_finished_games_under_the_names_that_the_public_sees(node, connect):
    english = {"rules": CHECKERS | {"moves": "english"}, "judged": False}
    organiser, watch, clients = await playing.tournament(
        connect, node, 0, english, {"rules": CHINCZYK}
    )
    await organiser.send(watch.stream, "configure", short_names=True)
    for name in ("Anna Tajna", "Jan Skryty", "Ewa Ukryta"):
        clients.append(await connect(node))
        await clients[-1].send(watch.stream, "enter", name=name, cups=[0])
    await organiser.send(watch.stream, "draw", cup=0)
    firsts = []
    for finished, plies in enumerate((0, 3)):
        await watch.until(lambda _: playing.matches(watch, "called"))
        match = playing.matches(watch, "called")[0]
        seats = await playing.start_match(match, clients)
        for _ in range(plies):
            await playing.move(seats)
        firsts.append(seats[0][1].view["seats"][0]["name"])
        await seats[1][0].send(match["room"], "resign")
        await watch.until(lambda _, n=finished: len(playing.matches(watch, "finished")) > n)

    api = f"/api/tournaments/{watch.stream}/cups"
    status, exported = await http(node, f"{api}/0/games.pdn")
    games = [(g.event, g.black, g.result, g.plies) for g in list_games(exported).games]
    assert (status, games) == (
        200,
        [("Turniej", firsts[1], "1-0", 3), ("Turniej", firsts[0], "1-0", 0)],
    )
    assert [len(game.moves) for game in PDNReader(exported.decode()).games] == [3, 0]
    assert not any(surname in exported for surname in (b"Tajna", b"Skryty", b"Ukryta"))
    for missing in (f"{api}/1/games.pdn", f"{api}/2/games.pdn"):
        assert await refusal(node, missing) == (404, "not_found")


async def test_an_export_shows_the_rulings_that_override_or_void_a_game(node, connect):
    organiser, watch, clients = await playing.tournament(
        connect, node, 2, {"rules": CHECKERS, "judged": False}
    )
    cup = f"/api/tournaments/{watch.stream}/cups/0/games.pdn"

    async def results(path):
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', (await http(node, path))[1].decode()))
        return [tags.get(name) for name in ("Result", "Termination", "Ruling", "PlayedResult")]

    async def start():
        await watch.until(lambda _: playing.matches(watch, "called"))
        match = playing.matches(watch, "called")[0]
        seats = await playing.start_match(match, clients)
        await playing.move(seats)
        await watch.until(lambda _: playing.matches(watch, "playing"))
        return seats, f"/api/rooms/{match['room']}/game.pdn"

    async def correct(winner):
        await organiser.send(watch.stream, "correct", cup=0, match=0, winner=winner, voids=[])

    await organiser.send(watch.stream, "draw", cup=0)
    _, stopped = await start()
    assert await results(stopped) == ["*", None, None, None]
    await organiser.send(watch.stream, "order_replay", cup=0, match=0, attempt=1)
    assert await results(stopped) == ["*", "adjudication", "voided", None]

    ((client, room), _), game = await start()
    white, black = (seat["entry"] for seat in room.view["seats"])
    await client.send(room.stream, "resign")
    await watch.until(lambda _: playing.matches(watch, "finished"))
    await correct(white)
    assert await results(game) == await results(cup) == ["1-0", "adjudication", "corrected", "0-1"]
    await correct(black)
    assert await results(game) == await results(cup) == ["0-1", "normal", None, None]
    await correct(None)
    assert await results(game) == ["*", "adjudication", "voided", "0-1"]
    assert await http(node, cup) == (200, b"")


async def test_only_a_started_game_of_checkers_is_exported(node, connect):
    client = await connect(node)
    waiting = await client.send(None, "invite_friend", name="Ala", rules=CHECKERS)
    other = await client.send(None, "invite_friend", name="Ala", rules=CHINCZYK)
    assert await refusal(node, f"/api/rooms/{waiting}/game.pdn") == (400, "not_playing")
    for stream in (other, "r-nothing", "nonsense"):
        assert await refusal(node, f"/api/rooms/{stream}/game.pdn") == (404, "not_found")
    seats = await playing.friendly(connect, node)
    await playing.move(seats)
    _, exported = await http(node, f"/api/rooms/{seats[0][1].stream}/game.pdn")
    assert [(game.result, game.plies) for game in list_games(exported).games] == [("*", 1)]


async def test_a_file_is_listed_and_a_bad_game_opens_up_to_its_problem(node, monkeypatch):
    status, answer = await http(node, "/api/pdn", FILE)
    rules = CHECKERS | {"moves": "russian", "capture": "forced", "crowning": "at-once"}
    assert (status, answer["games"][0]) == (
        200,
        {"number": 1, "white": "Łucja", "black": "Żaneta", "event": "Wiosna", "date": "2026.03.01"}
        | {"result": "0-1", "rules": rules | {"clock": None}, "plies": 6, "problem": None}
        | {"white_starts": True},
    )
    _, game = await http(node, "/api/pdn?game=2&rules=brazilian", FILE)
    assert game["problem"] == {
        "move": 2,
        "text": "a3-b4",
        "cause": "illegal_move",
        "sentence": "Move 2, a3-b4: capturing is compulsory.",
    }
    assert (game["rules"]["moves"], len(game["history"])) == ("brazilian", 2)
    assert (game["positions"][2]["options"], game["review"]) == (["d4:f6"], {"blunder": None})

    assert await refusal(node, "/api/pdn?game=3", FILE) == (404, "not_found")
    assert await refusal(node, "/api/pdn?game=x", FILE) == (400, "malformed")
    assert await refusal(node, "/api/pdn?rules=polish", FILE) == (400, "malformed")
    assert await refusal(node, "/api/pdn", b'[GameType "22"] 1. 22-18') == (400, "bad_file")
    assert await refusal(node, "/api/pdn", bytes(MOST_BYTES + 1)) == (413, "too_large")
    monkeypatch.setattr(routes, "MOST_AT_ONCE", 0)
    assert await refusal(node, "/api/pdn", FILE) == (429, "too_fast")


def test_the_command_counts_reports_and_refuses(tmp_path):
    (file := tmp_path / "games.pdn").write_bytes(FILE)
    counted = plansza("checkers", "pdn", file, "--json")
    assert (counted.stdout, counted.returncode) == (b'{"games": 2, "legal": 1, "plies": 6}\n', 0)
    report = plansza("checkers", "pdn", "-", "--rules", "english", stdin=FILE).stdout.decode()
    assert "Game 2 (? - Ola). Move 1, c3-d4: Black is to move, and has no piece there." in report
    refused = plansza("checkers", "pdn", "-", stdin=b'[GameType "40"] 1. 32-28 *')
    assert (refused.stdout, refused.returncode) == (b"", 1)
    assert b"Frisian draughts" in refused.stderr


async def test_an_encoding_can_be_named_and_the_one_used_is_told(node):
    for query in ("", "&game=1"):
        _, answer = await http(node, f"/api/pdn?encoding=latin1{query}", FILE)
        game = answer if query else answer["games"][0]
        assert (answer["encoding"], game["white"]) == ("iso8859-1", "£ucja")
    guessed = (await http(node, "/api/pdn", FILE))[1]["encoding"]
    assert "Łucja" in FILE.decode(guessed)
    assert await refusal(node, "/api/pdn?encoding=zlib", FILE) == (400, "malformed")


def test_the_command_says_what_it_guessed_and_takes_another_encoding():
    assert plansza("checkers", "pdn", "-", stdin=FILE).stderr.startswith(b"Read as ")
    named = plansza("checkers", "pdn", "-", "--encoding", "latin1", stdin=FILE)
    assert ("£ucja" in named.stdout.decode(), named.stderr) == (True, b"")
    unknown = plansza("checkers", "pdn", "-", "--encoding", "polish", stdin=FILE)
    assert unknown.stderr.startswith(b"plansza: 'polish' is not a text encoding")
