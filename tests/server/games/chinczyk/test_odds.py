"""Live odds, bots and reviews through real sockets, and the `odds` command."""

import json
from random import Random

import msgpack
import msgspec
import pytest

from engine.chinczyk.chances import before_roll, chance
from engine.chinczyk.game import Chinczyk, Play, Rules, State
from engine.chinczyk.positions import SIX_RULES
from engine.room.state import Played
from harness.server import plansza
from server.games.extras import extras_of
from server.live.hub import random_seed
from server.node import running
from tests import playing
from tests.paths import DATA
from tests.server.wire import greeted

RULES = {"game": "chinczyk", "turn_seconds": None}


def fixed_dice(stream):
    """For a game that is sure to offer choices."""
    return "ab" * 32 if stream.startswith("r-") else random_seed(stream)


def state_in(view):
    position = view["position"]
    pawns, turn = tuple(map(tuple, position["pawns"])), view["turn"]["seat"]
    return State(Rules(view["rules"]["six"]), pawns, turn, position["die"], position["bound"])


async def odds_at(observer, seq):
    while (message := await observer.receive("odds"))["seq"] < seq:
        pass
    return message["chance"]


@pytest.mark.parametrize("six", SIX_RULES)
async def test_observers_get_the_exact_chance_and_players_never_do(node, connect, tablebases, six):
    seats = await playing.friendly(connect, node, {**RULES, "six": six})
    room, random = seats[0][1], Random(1)
    async with (
        greeted(node) as observer,
        greeted(node, seats[0][0].token, max_queue=None) as second_tab,
    ):
        for socket in (observer, second_tab):
            await socket.send({"type": "watch", "stream": room.stream})
        while room.view["turn"]:
            assert await odds_at(observer, room.seq) == chance(
                state_in(room.view), 0, tablebases[six]
            )
            await playing.move(seats, random)
        assert await odds_at(observer, room.seq) == 1 - room.view["outcome"]["winner"]

        await second_tab.send({"type": "ping"})
        fractions, types = [], []
        while (message := msgpack.unpackb(await second_tab.socket.recv()))["type"] != "pong":
            json.loads(json.dumps(message), parse_float=fractions.append)
            types.append(message["type"])
    assert types.count("patch") > 20
    assert "odds" not in types
    assert fractions == []
    assert [watch.odds for _, watch in seats] == [None, None]


async def test_a_cup_shows_nothing_of_a_choice_that_is_still_open(tmp_path, connect, tablebases):
    tablebase, random, hidden = tablebases["same-pawn"], Random(1), 0
    async with running("127.0.0.1", 0, tmp_path, fixed_dice) as node:
        cup = {"rules": RULES, "judged": False}
        organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
        await organiser.send(watch.stream, "draw", cup=0)
        seats = await playing.start_match(playing.matches(watch)[0], clients)
        room = seats[0][1]
        async with greeted(node) as observer:
            await observer.send({"type": "watch", "stream": room.stream})
            shown = await odds_at(observer, room.seq)
            assert shown == pytest.approx(0.515197, abs=1e-6)
            while room.view["turn"]:
                before = shown
                await playing.move(seats, random)
                shown = await odds_at(observer, room.seq)
                if len(room.view["position"]["options"]) > 1:
                    state = state_in(room.view)
                    assert shown == before == before_roll(state, 0, tablebase)
                    hidden += shown != chance(state, 0, tablebase)
                elif room.view["turn"]:
                    assert shown == chance(state_in(room.view), 0, tablebase)
    assert hidden > 3


@pytest.mark.parametrize("level", ["easy", "perfect"])
async def test_a_bot_plays_to_the_end_and_a_worker_reviews_it(
    tmp_path, connect, monkeypatch, level
):
    monkeypatch.setattr(Chinczyk, "pace", lambda *_: 0)
    script, random = extras_of("chinczyk").script, Random(1)
    async with running("127.0.0.1", 0, tmp_path, fixed_dice) as node:
        client = await connect(node)
        stream = await client.send(None, "play_bot", name="Ala", rules=RULES, level=level)
        room = await client.watch(stream)
        await client.send(stream, "ready")
        mine = room.you["seat"]
        while (await room.until(lambda v: not v["turn"] or v["turn"]["seat"] == mine))["turn"]:
            await client.play(room, script.choose(room.view["position"], random))
        history = [
            Played(each["seat"], msgspec.convert(each["play"], Play), each["at"], each["spent"])
            for each in room.view["history"]
        ]
        story = await node.hub.workers.slow.run(extras_of("chinczyk").review, Rules(), history)
    assert room.view["outcome"]["reason"] == "home"
    assert story.end[room.view["outcome"]["winner"]] == 100
    assert (story.skill[1 - mine] == 0) == (level == "perfect")
    assert msgspec.to_builtins(story).keys() == {
        *("chances", "start", "luck", "skill", "end", "mistakes")
    }


@pytest.mark.parametrize(("six", "encoding"), [("same-pawn", "utf-8-sig"), ("any-pawn", "utf-16")])
def test_the_odds_command_gives_the_reference_values(six, encoding):
    every = map(json.loads, (DATA / "chinczyk" / "odds.jsonl").read_text().splitlines())
    cases = [case for case in every if case["six"] == six]
    lines = ["{} {}\t{} {} {:d}".format(*c["mover"], *c["other"], c["bound"]) for c in cases]
    result = plansza(
        "chinczyk", "odds", "--six", six, stdin="\r\n\r\n".join(lines).encode(encoding)
    )
    assert (result.stderr, result.returncode) == (b"", 0)
    printed = list(map(float, result.stdout.splitlines()))
    assert printed == pytest.approx([case["wins"] for case in cases], abs=2e-6)


def test_the_odds_command_names_a_bad_line_and_answers_the_rest():
    lines = b"44 41 0 0 0\n7 7 0 0 0\n0 0 42 43 0\n3 9 0 12 0\n9,3,12,0,0\n"
    result = plansza("chinczyk", "odds", stdin=lines)
    won, bad, lost, one_way, other_way = result.stdout.decode().splitlines()
    assert (won, bad, lost, result.returncode) == ("1.000000", "", "0.000000", 1)
    assert 0 < float(one_way) == float(other_way) < 1
    assert b"line 2: two pawns of one side" in result.stderr
