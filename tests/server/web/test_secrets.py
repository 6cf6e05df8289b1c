"""Known secrets are planted, and everything that the server says is searched for them."""

import hashlib
import io
import json
import logging
import secrets
import zipfile

import pytest

from server.live.stream import LiveStream
from server.node import running
from server.system import logs
from tests.playing import CHINCZYK
from tests.server.web.cast import AT_TABLE, OTHER_PLAYER, PLAYER, ROLES, assembled
from tests.server.web.test_access import ANY_JUDGE, ANYONE, JUDGE, ROUTES, path_of
from tests.server.wire import fetch, settled

SURNAME, GROUP, BORN = "Niepowtarzalna", "Klasa tajna", "2015-03-02"
NOTE, WHISPER = "Notatka poufna", "Szept do sędziego"
JENGA = {"game": "jenga"}
TRY_BLOCK = {"type": "try_block", "level": 3, "slot": 1}
QUESTIONS = [
    {"type": "desk"},
    {"type": "preview_reseed", "cup": 0, "round": 1},
    {"type": "preview_correction", "cup": 0, "match": 0},
    {"type": "preview_call", "cup": 0, "match": 0},
]


@pytest.fixture
def seeds():
    return []


@pytest.fixture
async def cast(tmp_path, seeds):
    def remembered(_):
        seeds.append(secrets.token_hex(32))
        return seeds[-1]

    async with running("127.0.0.1", 0, tmp_path, remembered) as node, assembled(node) as cast:
        yield cast


def logged(caplog):
    return "\n".join(style().format(r) for r in caplog.records for style in logs.FORMATS.values())


def readable(body):
    if not body.startswith(b"PK"):
        return body.decode(errors="replace")
    book = zipfile.ZipFile(io.BytesIO(body))
    return "".join(book.read(name).decode() for name in book.namelist())


async def everybody_watches(cast, *streams):
    for socket in cast.values():
        for stream in streams:
            await socket.send({"type": "watch", "stream": stream})
            await socket.receive("view")


async def a_day_of_secrets(cast):
    """Returns the tournament and the rooms. Everybody hears it as patches, and then as views."""
    organiser, (stream, room) = cast["organiser"], await cast.playing()
    dice, tower = (await cast.friendly(CHINCZYK)).room, (await cast.friendly(JENGA)).room
    await everybody_watches(cast, "lobby", stream, room, dice, tower)
    await organiser.give(stream, "configure", short_names=True, listed=True)
    person = {"name": f"Łucja {SURNAME}", "cups": [AT_TABLE], "born": BORN, "group": GROUP}
    await organiser.give(stream, "add_entries", people=[person])
    await organiser.give(stream, "update_entry", entry=OTHER_PLAYER, marks={"no_phone": True})
    await cast["player"].give(stream, "give_age", age=11)
    await organiser.give(stream, "new_card", entry=3, note=NOTE)
    await organiser.give(stream, "draw", cup=AT_TABLE)
    await cast["player"].give(room, "call_judge")
    await cast["player"].give(room, "say", text=WHISPER)
    await cast["judge"].give(room, "add_time", seat=0, seconds=5, note=NOTE)
    for game, move in [(dice, {"type": "roll"}), (tower, TRY_BLOCK)]:
        for role in ("player", "opponent", "observer"):
            await cast[role].do(game, {"type": "play", "decision": 0, "move": move})
    while cast.state(tower).pending:
        await cast["observer"].receive("patch")
    await settled(cast.node, room, stream)
    await everybody_watches(cast, "lobby", stream, room, dice, tower)
    for socket in cast.values():
        for question in QUESTIONS:
            await socket.ask(stream, question)
        for type in ("claim_card", "accept_invitation"):
            await socket.do(stream, {"type": type, "code": "wrong"}, type)
    return stream, [room, dice, tower]


async def test_everybody_hears_only_the_secrets_that_are_theirs(cast, seeds, caplog):
    caplog.set_level(logging.DEBUG, "server")
    stream, rooms = await a_day_of_secrets(cast)
    node, state = cast.node, cast.state(stream)
    closed = (await cast.calling()).room
    await cast["player"].give(closed, "say", text=WHISPER)
    await cast["judge"].give(closed, "add_time", seat=0, seconds=5, note=NOTE)
    await cast["player"].give(closed, "resign")
    revealed = {note.lot.seed for note in state.notes.values() if note.lot}
    revealed.add(cast.state(closed).seed)
    tokens = [socket.token for socket in cast.values()]
    hashes = [hashlib.sha256(token.encode()).hexdigest()[:32] for token in tokens]
    nobodys = [*set(seeds) - revealed, *tokens, *hashes, node.key, node.hub.store.secret, BORN]
    heard_by = dict.fromkeys([*nobodys, '"exact"', '"born"'], frozenset()) | {
        **dict.fromkeys([SURNAME, GROUP, NOTE, '"no_phone": true'], ANY_JUDGE),
        '"age": 11': ANY_JUDGE | {"player"},
        **{judge.code: {"organiser"} for judge in state.judges.values()},
        state.referee_code: ANY_JUDGE,
        state.entries[PLAYER].card: JUDGE | {"player"},
        state.entries[OTHER_PLAYER].card: {"organiser", "other_games_judge", "other_player"},
        WHISPER: JUDGE | {"player"},
    }
    assert {cast.state(room).seed for room in rooms} <= set(heard_by)

    said = {role: json.dumps(cast[role].heard, ensure_ascii=False) for role in ROLES}
    paths = {
        path_of(route, stream, each)
        for route, may, _, body in ROUTES
        for each in (stream, *rooms, closed, "lobby")
        if body is None and (may == ANYONE or "export" in route) and "/api/" in route
    }
    paths |= {path.replace(".csv", ".xlsx") for path in paths}
    said["http"] = "".join([readable((await fetch(node, path)).body) for path in paths])
    said["metrics"] = (await fetch(node, "/metrics", key=node.key)).body.decode()
    said["log"] = logged(caplog)
    assert "Łucja N." in said["http"]
    assert cast.state(closed).seed in said["http"]
    for secret, may_hear in heard_by.items():
        assert {who for who, text in said.items() if secret in text} == may_hear, secret


async def test_a_fault_is_logged_with_its_place_and_without_what_it_quotes(
    cast, caplog, monkeypatch
):
    stream, _ = await cast.called()
    state, born = cast.state(stream), BORN

    def broken(*_):
        raise KeyError(f"{state} {born}")

    with monkeypatch.context() as patch:
        patch.setattr(LiveStream, "_decide", broken)
        patch.setattr("server.files.sheets.write_csv", broken)
        refusal = await cast["player"].do(stream, {"type": "check_in"})
        failure = await fetch(cast.node, f"/api/tournaments/{stream}/results.csv")
    logging.getLogger("server").error("cannot reach %s", "rediss://user:hasło@host")
    logging.getLogger("server").error("a worker failed", extra={"quoting": state.cups[0].seed})
    assert (refusal["code"], failure.status, failure.json["code"]) == (
        "server_error",
        500,
        "server_error",
    )
    said = logged(caplog) + refusal["detail"] + failure.json["detail"]
    for clue in ("KeyError", "in broken", f"t-…{stream[-4:]}", "/api/tournaments/{id}/results"):
        assert clue in said
    for secret in (born, state.entries[0].card, state.cups[0].seed, stream[2:8], "hasło"):
        assert secret not in said
