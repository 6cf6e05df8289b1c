"""tsc checks what a real server sends against the generated wire.ts."""

import json
import re
import shutil
import subprocess

import pytest

from engine.games import GAMES
from tests import playing
from tests.paths import ROOT
from tests.server.wire import fetch, greeted

CLIENT = ROOT / "client_web"


def misfits(folder, typed):
    """The (type, value) pairs that tsc rejects."""
    shutil.copy(CLIENT / "src/net/wire.ts", folder)
    lines = [f"({json.dumps(value)}) satisfies W.{type};" for type, value in typed]
    (folder / "check.ts").write_text("\n".join([*lines, 'import type * as W from "./wire";']))
    tsc = (CLIENT / "node_modules/.bin/tsc", "--strict", "--noEmit", "check.ts")
    checked = subprocess.run(tsc, cwd=folder, capture_output=True, text=True)
    numbers = {int(n) for n in re.findall(r"^check.ts\((\d+),", checked.stdout, re.M)}
    assert bool(numbers) == bool(checked.returncode), checked.stdout
    return [typed[n - 1] for n in sorted(numbers)]


@pytest.mark.parametrize("game", [game.name for game in GAMES])
async def test_a_game_fits_its_types(node, connect, tmp_path, game):
    seats = await playing.friendly(connect, node, {"game": game})
    client, room = seats[0]
    async with greeted(node) as observer:
        await observer.send({"type": "watch", "stream": room.stream})
        await observer.receive("presence")
        lobby = (await fetch(node, "/api/streams/lobby")).json
        await playing.move(seats)
        await room.until(lambda view: view["history"])
        await client.send(room.stream, "resign")
        await observer.ping()
    own = f'Games["{game}"]'
    typed = [
        *(("ServerMessage", message) for message in observer.heard),
        ("RoomListing", lobby["rooms"][0]),
        ('Streams["room"]["view"]', room.view),
        ('Streams["room"]["you"]', room.you),
        (f'{own}["rules"]', room.view["rules"]),
        (f'{own}["position"]', room.view["position"]),
        (f'{own}["play"]', room.view["history"][0]["play"]),
    ]
    for name in ("replay", "record", "start"):
        answer = (await fetch(node, f"/api/rooms/{room.stream}/{name}")).json
        typed.append((f'HttpAnswers["GET /api/rooms/{{id}}/{name}"]', answer))
    assert misfits(tmp_path, typed) == []


async def test_a_tournament_and_the_lists_fit_their_types(node, connect, tmp_path):
    _, watch, _ = await playing.half_played(connect, node)
    stream, typed = watch.stream, []
    questions = [
        {"type": "desk"},
        {"type": "preview_call", "cup": 0, "match": 0},
        {"type": "preview_reseed", "cup": 0, "round": playing.matches(watch)[0]["round"]},
        {
            "type": "preview_correction",
            "cup": 0,
            "match": playing.matches(watch, "finished")[0]["id"],
        },
    ]
    async with greeted(node, key=node.key) as raw:
        queue = await raw.give(None, "seek", name="Ala", rules=playing.CHECKERS)
        watched = {"tournament": stream, "queue": queue, "lobby": "lobby", "console": "console"}
        for kind, name in watched.items():
            await raw.send({"type": "watch", "stream": name})
            while (sent := await raw.receive("view"))["stream"] != name:
                pass
            typed.append((f'Streams["{kind}"]', {"view": sent["view"], "you": sent["you"]}))
        for question in questions:
            answer = (await raw.ask(stream, question))["answer"]
            typed += [("Question", question), (f'Answers["{question["type"]}"]', answer)]
        await raw.do(stream, {"type": "nonsense"})
    typed += [("ServerMessage", message) for message in raw.heard]
    for route in ("/readyz", "/api/network", "/api/codes/{code}", "/api/tournaments/{id}/record"):
        path = route.format(id=stream, code=watch.view["code"])
        typed.append((f'HttpAnswers["GET {route}"]', (await fetch(node, path, key=node.key)).json))
    typed.append(("HttpRefusal", (await fetch(node, "/api/network")).json))
    assert misfits(tmp_path, typed) == []


async def test_uploaded_files_are_answered_in_their_types(node, connect, tmp_path):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": playing.CHECKERS})
    path, typed = f"/api/tournaments/{watch.stream}/roster", []
    for rows, part in ((b"Ola Nowak;warcaby", "people"), (b"Ola Nowak;szachy", "problems")):
        preview = (await fetch(node, path, b"Name;Games\n" + rows, node.key)).json
        assert preview[part]
        typed.append(('HttpAnswers["POST /api/tournaments/{id}/roster"]', preview))
    for query in ("", "?game=1"):
        answer = (await fetch(node, f"/api/pdn{query}", b"1. c3-d4 *")).json
        route = "POST /api/pdn?game={number}" if query else "POST /api/pdn"
        typed.append((f'HttpAnswers["{route}"]', answer))
    assert misfits(tmp_path, typed) == []


def test_defaults_are_optional_only_in_what_a_client_sends(tmp_path):
    fitting = [
        ("RulesInput", {"game": "checkers"}),
        ("Command", {"type": "invite_friend", "name": "Ala", "rules": {"game": "jenga"}}),
        ("Command", {"type": "swap", "cup": 0, "places": [0, 1]}),
    ]
    wrong = [
        ("Rules", {"game": "checkers"}),
        ("Command", {"type": "invite_friend", "name": "Ala"}),
        ("Command", {"type": "swap", "cup": 0, "places": [0, 1, 2]}),
        ("HttpRefusal", {"code": "nonsense", "detail": ""}),
    ]
    assert misfits(tmp_path, fitting + wrong) == wrong
