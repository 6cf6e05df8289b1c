"""Every command, question and route, under every role. A new one needs its row here."""

import secrets
from typing import NamedTuple, get_args

import pytest

from engine.games import GAMES
from engine.kinds import kind_of
from engine.structs import Tagged
from engine.tournament.questions import Question
from server.node import running
from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit
from server.web.routes.pages import PAGES, STATIC
from tests.pictures import png
from tests.playing import CHECKERS
from tests.server.web.cast import (
    AT_TABLE,
    OPPONENT,
    OTHER_PLAYER,
    PLAYER,
    ROLES,
    UNDRAWN,
    Cast,
    Scene,
    assembled,
)
from tests.server.wire import fetch, spy_on_routes

ANYONE = set(ROLES)
ORGANISER = {"organiser"}
JUDGE = {"organiser", "judge"}
ANY_JUDGE = JUDGE | {"other_games_judge"}
PLAYERS = {"player", "opponent"}
ENTRANTS = PLAYERS | {"other_player"}


class Row(NamedTuple):
    type: str
    may: set
    fields: dict = {}  # noqa: RUF012
    """A function among the values is given the state of the stream."""
    scene: object = Cast.called
    answers: tuple = ("ack",)
    """For those who may. A refusal here is by the rules, after the role has passed."""


MATCH = {"cup": 0, "match": 0}
TABLE = {"cup": AT_TABLE, "match": 0, "attempt": 1}
NAMED = {"name": "Ola", "rules": CHECKERS}

FOUNDING = [
    Row("create_tournament", ORGANISER, {"name": "T", "cups": [{"rules": CHECKERS}]}),
    Row("invite_friend", ANYONE, NAMED),
    Row("play_bot", ANYONE, NAMED | {"level": "easy"}),
    Row("play_together", ANYONE, {"names": ["Ola", "Ela"], "rules": CHECKERS}),
    Row("seek", ANYONE, NAMED),
    Row("set_friendly_games", ORGANISER, {"open": True}),
    Row("set_public_address", ORGANISER, {"address": None}),
]
TOURNAMENT = [
    Row("configure", ORGANISER, {"listed": True}),
    Row("set_up_cup", ORGANISER, {"setup": {"rules": CHECKERS}}),
    Row("set_categories", ORGANISER, {"categories": [{"name": "klasy 1-3"}]}),
    Row("remove_cup", ORGANISER, {"cup": UNDRAWN}),
    Row("remove_logo", ORGANISER),
    Row("invite_judge", ORGANISER, {"game": "checkers", "name": "Me"}),
    Row("dismiss_judge", ORGANISER, {"game": "checkers"}),
    Row("dismiss_referees", ORGANISER),
    Row("delete_tournament", ORGANISER),
    Row("accept_invitation", ANYONE, {"code": lambda t: t.referee_code}),
    Row("enter", ANYONE, {"name": "Ola", "cups": [UNDRAWN]}, answers=("ack", "already_drawn")),
    Row("claim_card", ANYONE, {"code": lambda t: t.entries[OTHER_PLAYER].card}),
    Row("invite_devices", ANY_JUDGE, {"games": ["checkers"]}),
    Row("stop_inviting_devices", ANY_JUDGE),
    Row("set_up_device", ANY_JUDGE, {"table": 9, "games": []}, answers=("not_found",)),
    Row("revoke_device", ANY_JUDGE, {"table": 9}, answers=("not_found",)),
    Row("move_to_device", JUDGE, MATCH | {"attempt": 1, "table": 9}, answers=("not_found",)),
    Row("become_table", ANYONE, {"code": "AAAAAA"}, answers=("bad_invitation",)),
    Row("report_in", set()),
    Row("play_here", set(), {"players": [0, 1], "game": "checkers"}),
    Row("forget_entry", {"player"}, {"entry": PLAYER}),
    Row("check_in", ENTRANTS),
    Row("ask_to_play", ENTRANTS, answers=("not_offered_here",)),
    Row("ask_to_play", ANY_JUDGE | {"player"}, {"entry": PLAYER}, answers=("not_offered_here",)),
    Row("stop_waiting", ANY_JUDGE | {"player"}, {"entry": PLAYER}),
    Row("end_extra_game", ANY_JUDGE, {"number": 0}),
    Row("give_age", ENTRANTS, {"age": 9}, answers=("ack", "not_offered_here")),
    Row("withdraw", JUDGE | {"player"}, {"cup": 0, "entry": PLAYER}),
    Row("withdraw", JUDGE, {"cup": 0, "entry": PLAYER, "disqualify": True}),
    Row("add_entries", ANY_JUDGE, {"people": [{"name": "Iga", "cups": [UNDRAWN]}]}),
    Row("edit_entries", ANY_JUDGE, {"entries": [PLAYER], "present": False}),
    Row("undo_list_edit", ANY_JUDGE, {"edit": 99}, answers=("cannot_undo",)),
    Row("update_entry", ANY_JUDGE, {"entry": PLAYER, "age": 9}),
    Row("mark_present", ANY_JUDGE, {"present": True}),
    Row("remove_entry", ANY_JUDGE, {"entry": OTHER_PLAYER}),
    Row("new_card", ANY_JUDGE, {"entry": PLAYER}),
    Row("dismiss_flood", ANY_JUDGE),
    Row("announce", ANY_JUDGE, {"text": "Obiad"}),
    Row("draw", JUDGE, {"cup": UNDRAWN}),
    Row("start_round", JUDGE, {"cup": 0, "round": 9}, answers=("stale",)),
    Row("set_pace", JUDGE, {"cup": 0, "waits_for_judge": False}),
    Row("set_break", JUDGE, {"cup": 0, "on_break": True}),
    Row("redraw", JUDGE, {"cup": 0, "round": 1}, answers=("nothing_to_move",)),
    Row("swap", JUDGE, {"cup": 0, "places": [0, 1]}, answers=("place_fixed",)),
    Row("walkover", JUDGE, MATCH | {"winner": PLAYER}),
    Row("award", JUDGE, MATCH | {"winner": PLAYER}, Cast.playing),
    Row("order_replay", JUDGE, MATCH | {"attempt": 1}),
    Row("set_venue", JUDGE, MATCH | {"venue": "table"}),
    Row("correct", JUDGE, MATCH | {"winner": PLAYER, "voids": []}, answers=("not_decided",)),
    Row("late_entry", JUDGE, {"cup": 0, "name": "Iga"}),
    Row("reinstate", JUDGE, {"cup": 0, "entry": PLAYER}, answers=("cannot_undo",)),
    Row("undo_result", JUDGE, MATCH, answers=("not_decided",)),
    Row(
        "undo",
        JUDGE,
        {"line": lambda t: min(n for n, x in t.notes.items() if x.cup == 0)},
        answers=("cannot_undo",),
    ),
    Row("set_rounds", JUDGE, {"cup": 0, "rounds": 2}, answers=("not_offered_here",)),
    Row("sit_out", JUDGE, {"cup": 0, "entry": 0, "round": 2}, answers=("not_offered_here",)),
    Row("pair_round", JUDGE, {"cup": 0, "round": 2}, answers=("not_offered_here",)),
    Row("break_tie", JUDGE, {"cup": 0, "by": "lot"}, answers=("not_tied",)),
    Row("report_result", JUDGE | PLAYERS, TABLE | {"winner": OPPONENT}, Cast.at_table),
    Row(
        "referee",
        JUDGE | PLAYERS | {"referee"},
        TABLE | {"turn": 0, "action": "start"},
        Cast.at_table,
    ),
]
NOW = {"decision": lambda room: room.decision}
MOVES = [
    {"type": "huff", "square": "a1"},
    {"type": "roll"},
    {"type": "move_pawn", "pawn": 0},
    {"type": "try_block", "level": 3, "slot": 1},
    {
        "type": "stroke",
        "level": 3,
        "slot": 1,
        "direction": 1,
        "distance": 9,
        "speed": 50,
        "force": 2,
    },
    {"type": "gentle_stroke", "level": 3, "slot": 1, "direction": 1, "distance": 9},
    {"type": "push_back"},
    {"type": "place", "slot": 1},
]
ROOM = [
    Row("sit", ANYONE, {"name": "Ola"}, Cast.invited, ("ack", "room_full")),
    Row("start_early", {"player"}, {"level": "easy"}, Cast.invited),
    Row("free_seat", {"player"}, {"seat": 1}, Cast.seated),
    Row("ready", PLAYERS),
    Row("abandon", PLAYERS, scene=Cast.seated),
    Row("hide_game", ORGANISER, scene=Cast.friendly),
    Row("end_game", ORGANISER, scene=Cast.friendly),
    Row("rematch", PLAYERS, scene=Cast.over),
    Row(
        "play",
        PLAYERS,
        NOW | {"move": {"type": "move_piece", "move": lambda r: ("b2-a3", "h6-g5")[r.turn]}},
        Cast.playing,
        ("ack", "not_your_turn"),
    ),
    *(
        Row("play", PLAYERS, NOW | {"move": move}, Cast.playing, ("illegal_move", "not_your_turn"))
        for move in MOVES
    ),
    Row("resign", PLAYERS, scene=Cast.playing),
    Row("carry_on", set(), scene=Cast.playing),
    Row("offer_tie", PLAYERS, scene=Cast.playing),
    Row("answer_tie", PLAYERS, {"accept": True}, Cast.playing, ("no_offer",)),
    Row("call_judge", PLAYERS, scene=Cast.playing),
    Row("cancel_call", PLAYERS, scene=Cast.calling),
    Row("say", {"player"}, {"text": "Halo"}, Cast.calling),
    Row("say", JUDGE, {"text": "Słucham", "to": 0}, Cast.calling),
    Row("pause", JUDGE, scene=Cast.playing),
    Row("pause", set(), scene=Cast.friendly),
    Row("resume", JUDGE, scene=Cast.calling),
    Row("add_time", JUDGE, {"seat": 0, "seconds": 60}, Cast.playing),
    Row("take_back", JUDGE, NOW, Cast.playing),
    Row("undo_last", JUDGE, {"ruling": 0}, Cast.playing, ("stale",)),
]
QUEUE = [Row("leave_queue", ANYONE)]
QUESTIONS = [
    Row("desk", ANY_JUDGE),
    Row("preview_categories", ANY_JUDGE, {"categories": [{"name": "klasy 1-3"}]}),
    Row("find_person", ANY_JUDGE, {"name": "Ola"}),
    Row("preview_reseed", ANYONE, {"cup": 0, "round": 1}),
    Row("preview_swap", ANYONE, {"cup": 0, "places": [0, 1]}),
    Row("preview_draw", ANYONE, {"cup": 0}),
    Row("explain_score", ANYONE, {"cup": 0, "entry": 0}),
    Row("preview_correction", ANYONE, MATCH),
    Row("preview_call", ANY_JUDGE, MATCH),
    Row("preview_undo", ANY_JUDGE, {"line": 0}),
    Row("preview_undo_result", ANY_JUDGE, MATCH),
    Row("preview_reinstate", ANY_JUDGE, {"cup": 0, "entry": PLAYER}),
]

ROSTER = b"Ola Nowak\n"
# The route, who may, the status that they get, and a body.
ROUTES = [
    *((f"GET {page}", ANYONE, 200, None) for page in PAGES),
    ("GET /assets/{name}", ANYONE, 200, None),
    ("GET /healthz", ANYONE, 200, None),
    ("GET /readyz", ANYONE, 200, None),
    ("GET /metrics", ORGANISER, 200, None),
    ("GET /ws", ANYONE, 400, None),  # it is no upgrade
    ("GET /api/streams/{id}", ANYONE, 200, None),
    ("GET /api/rooms/{id}/replay", ANYONE, 200, None),
    ("GET /api/rooms/{id}/review", ANYONE, 200, None),
    ("GET /api/rooms/{id}/game.pdn", ANYONE, 200, None),
    ("GET /api/tournaments/{id}/cups/{cup}/games.pdn", ANYONE, 200, None),
    ("POST /api/plan", ANYONE, 400, b"{}"),
    ("POST /api/pdn", ANYONE, 200, b"1. c3-d4 *"),
    ("GET /api/rooms/{id}/record", ANYONE, 200, None),
    ("GET /api/rooms/{id}/start", ANYONE, 200, None),
    ("GET /api/tournaments/{id}/record", ANYONE, 200, None),
    ("GET /api/codes/{code}", ANYONE, 200, None),
    ("GET /api/network", ORGANISER, 200, None),
    ("GET /api/server", ORGANISER, 200, None),
    ("POST /api/server/stop", ORGANISER, 400, b""),  # a node inside a test cannot be stopped
    ("POST /api/sample", ORGANISER, 400, b"{}"),
    ("GET /api/tournaments/{id}/results.{format}", ANYONE, 200, None),
    ("GET /api/tournaments/{id}/results.html", ANYONE, 200, None),
    ("POST /api/tournaments/{id}/logo", ORGANISER, 200, png()),
    ("GET /api/tournaments/{id}/logo", ANYONE, 200, None),
    ("POST /api/tournaments/{id}/again", ORGANISER, 201, b'{"id": "1"}'),
    ("GET /api/tournaments/{id}/export", ORGANISER, 200, None),
    ("POST /api/tournaments/{id}/roster", ORGANISER, 200, ROSTER),
    ("GET /api/backups", ORGANISER, 200, None),
    ("POST /api/backups", ORGANISER, 201, b""),
    ("POST /api/backups/upload", ORGANISER, 400, ROSTER),
    ("GET /api/backups/{id}", ORGANISER, 404, None),
    ("GET /api/backups/{id}/preview", ORGANISER, 404, None),
    ("POST /api/backups/{id}/restore", ORGANISER, 404, b""),
    ("POST /api/tournaments", ORGANISER, 400, ROSTER),
    ("GET /api/storage", ORGANISER, 200, None),
    ("POST /api/damaged/{id}/delete", ORGANISER, 404, b"{}"),
]


def tags(union):
    return {each.__struct_config__.tag for each in get_args(union)}


def filled(value, state):
    if isinstance(value, dict):
        return {name: filled(each, state) for name, each in value.items()}
    return value(state) if callable(value) else value


def path_of(route, tournament, room):
    """An address that fits the route."""
    path = route.split()[1]
    if path == "/assets/{name}":
        return f"/assets/{next((STATIC / 'assets').glob('main-*.js')).name}"
    stream = tournament if "/tournaments/" in path else room
    parts = {"code": tournament[2:8], "format": "csv", "game": "checkers", "sheet": "cards"}
    return path.format(id=stream, cup=0, **parts)


@pytest.fixture
def routes(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", RateLimit(10_000, 10_000))
    return spy_on_routes(monkeypatch)


@pytest.fixture
async def cast(routes, tmp_path):
    async with running("127.0.0.1", 0, tmp_path) as node, assembled(node) as cast:
        yield cast


def test_the_tables_leave_out_no_command_move_or_question():
    founding = {row.type for row in FOUNDING}
    for prefix, rows in [("t-", TOURNAMENT), ("r-", ROOM), ("q-", QUEUE)]:
        assert tags(kind_of(prefix).commands) - founding == {row.type for row in rows}
    # Who may play does not depend on the game, so a new one needs no rows.
    played = {row.fields["move"]["type"] for row in ROOM if row.type == "play"}
    moves = [{move.__struct_config__.tag for move in game.moves} for game in GAMES]
    assert played == set().union(*(each for each in moves if each & played))
    assert tags(Question) == {row.type for row in QUESTIONS}


async def verdict(socket, stream, command):
    answer = await socket.do(stream, command, secrets.token_hex(8))
    return answer.get("code", answer["type"])


@pytest.mark.parametrize(("rows", "which"), [(TOURNAMENT, "tournament"), (ROOM, "room")])
async def test_every_command_under_every_role(cast, rows, which):
    """Those who may not go first. A scene that a command has changed is not used again."""
    unused, wrong = {}, []
    for row in rows:
        for role in sorted(ROLES, key=lambda role: role in row.may):
            if row.scene not in unused:
                unused[row.scene] = await row.scene(cast)
            stream = getattr(unused[row.scene], which)
            command = filled(row.fields, cast.state(stream)) | {"type": row.type}
            got = await verdict(cast[role], stream, command)
            if got not in (row.answers if role in row.may else ("forbidden",)):
                wrong.append((row.type, role, got))
            if got == "ack" and row.may != ANYONE:
                del unused[row.scene]
        if row.may == ANYONE:
            del unused[row.scene]
    assert wrong == []


async def test_founding_questions_and_lists_under_every_role(cast):
    tournament, _ = await cast.called()
    queue = await cast["player"].give(None, "seek", **NAMED)
    for role, socket in cast.items():
        for stream, rows in [(None, FOUNDING), (queue, QUEUE)]:
            for row in rows:
                got = await verdict(socket, stream, row.fields | {"type": row.type})
                assert got == ("ack" if role in row.may else "forbidden"), (row.type, role)
        for row in QUESTIONS:
            answer = await socket.ask(tournament, row.fields | {"type": row.type})
            assert answer.get("code") == (None if role in row.may else "forbidden"), (row, role)
        await socket.send({"type": "watch", "stream": "console"})
        answer = await socket.receive("view", "refused")
        assert answer.get("code") == (None if role == "organiser" else "forbidden")


async def test_every_route_under_every_role(cast, routes):
    assert routes == {route for route, *_ in ROUTES}
    tournament, room = await cast.playing()
    await cast["player"].give(room, "resign")
    state = cast.state(tournament)
    # Over HTTP nothing counts but the organiser's key, whatever else a role has to show.
    shown = {role: socket.token for role, socket in cast.items()} | {
        "organiser": cast.node.key,
        "wrong_key": cast.node.key[:-1],
        "judge": state.judges["checkers"].code,
        "referee": state.referee_code,
        "player": state.entries[PLAYER].card,
        "observer": None,
    }
    for route, may, status, body in ROUTES:
        for role, key in shown.items():
            got = await fetch(cast.node, path_of(route, tournament, room), body, key)
            assert got.status == (status if role in may else 403), (route, role, got.body)


async def test_no_route_takes_a_post_from_another_origin(cast, routes):
    scene, node = Scene(*await cast.called()), cast.node
    posts = [path_of(route, *scene) for route in routes if route.startswith("POST")]
    assert posts
    for path in posts:
        for origin in ("http://elsewhere.test", "null", "http://[", f"{node.local_address}0"):
            got = await fetch(node, path, ROSTER, node.key, {"Origin": origin})
            assert (got.status, got.json["code"]) == (403, "forbidden")
        own = await fetch(node, path, ROSTER, node.key, {"Origin": node.local_address})
        assert own.status != 403


def descendants(record):
    return [each for child in record.__subclasses__() for each in (child, *descendants(child))]


async def test_letters_job_results_and_events_cannot_be_sent_from_outside(cast):
    tournament, room = await cast.playing()
    queue = await cast["player"].give(None, "seek", **NAMED)
    everything = {each.__struct_config__.tag for each in descendants(Tagged)}
    assert {"open", "brief", "close", "report", "worked", "chose", "tick", "posted"} <= everything
    for stream, rows in [(tournament, TOURNAMENT), (room, ROOM), (queue, QUEUE), (None, [])]:
        for tag in everything - {row.type for row in rows + FOUNDING}:
            answer = await cast["organiser"].do(stream, {"type": tag})
            # For its type, and not merely for a field that it lacks.
            assert answer["detail"] == f"Invalid value '{tag}' - at `$.type`"
