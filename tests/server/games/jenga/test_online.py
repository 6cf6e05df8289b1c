"""Jenga through real sockets and real workers."""

import asyncio
import json
import subprocess
import sys
import time

import pytest

from engine.chance import Chance
from engine.jenga import tower
from harness.server import plansza
from server.node import running
from server.work import jobs
from tests import playing
from tests.server.wire import eventually, fetch, greeted

JENGA = {"game": "jenga"}
SEED = "ab" * 32
TRY = {"type": "try_block", "level": 5, "slot": 1}
LOOSE = next(
    {"level": block // 3, "slot": 1}
    for block in tower.thin_blocks(Chance(SEED, "|").below)
    if block % 3 == 1 and block > 12
)


def stroke(distance, spot=LOOSE):
    fields = {"direction": 1, "distance": distance, "speed": 120, "force": 20}
    return {"type": "stroke", **spot, **fields}


def known_tower(folder, port=0):
    return running("127.0.0.1", port, folder, lambda _: SEED)


async def occupy(lane, places):
    """Fills the lane's workers until the returned tasks are cancelled."""
    tasks = [asyncio.create_task(lane.run(time.sleep, 600)) for _ in range(places)]
    await eventually(lambda: len(lane.processes) == min(places, lane.size))
    return tasks


async def test_everybody_sees_the_same_frames_and_no_secret(tmp_path, connect):
    async with known_tower(tmp_path) as node:
        (client, room), (_, other) = await playing.friendly(connect, node, JENGA)
        async with greeted(node) as observer:
            await observer.send({"type": "watch", "stream": room.stream})
            await observer.receive("view")
            await client.play(room, stroke(100))
            await observer.ping()
        late = await (await connect(node)).watch(room.stream)
        await other.reach(room.seq)
        position = room.view["position"]
        assert len(position["motion"]["frames"]) > 10
        assert position == other.view["position"] == late.view["position"]
        changes = [change for heard in observer.heard for change in heard.get("changes", ())]
        assert [["position"], position] in changes

        replay = await fetch(node, f"/api/rooms/{room.stream}/replay")
        exact = node.hub.stream(room.stream).snapshot.state.position.last.exact
        said = json.dumps(observer.heard) + replay.body.decode()
        assert replay.status == 200
        assert [s for s in (SEED, "exact", "thin", str(exact[-1][2])) if s in said] == []


async def test_a_kill_with_a_block_half_out_and_a_stroke_under_way_loses_neither(process, connect):
    seats = await playing.friendly(connect, process, JENGA)
    client, room = seats[0]
    for level in range(4, 17):
        spot = {"level": level, "slot": 1}
        await client.play(room, {"type": "try_block", **spot})
        if room.view["history"][-1]["play"]["feel"] == "loose":
            break
    await client.play(room, stroke(40, spot))
    half_out = json.dumps(room.view["position"])
    assert room.view["position"]["held"]["chosen"]
    await process.kill()
    await process.start()
    late = await (await connect(process)).watch(room.stream)
    assert json.dumps(late.view["position"]) == half_out

    # The new process has no worker yet, so this is stored long before it is played out.
    plays = len(late.view["history"])
    decision = late.view["turn"]["decision"]
    await client.send(room.stream, "play", decision=decision, move=stroke(100, spot))
    await process.kill()
    await process.start()
    await late.until(lambda view: view["position"]["in_hand"])
    assert len(late.view["history"]) == plays + 1
    await room.reach(late.seq)
    await client.play(room, {"type": "place", "slot": 1})
    assert room.view["turn"]["seat"] == 1


async def test_a_worker_that_dies_costs_neither_the_stroke_nor_time(node, connect, caplog):
    (client, room), _ = await playing.friendly(connect, node, JENGA)
    lane = node.hub.workers.urgent
    await client.send(room.stream, "play", decision=0, move=TRY)
    left = room.view["clocks"][0]
    await eventually(lambda: lane.processes)
    next(iter(lane.processes)).kill()
    await room.until(lambda view: view["history"])
    assert "a worker died" in caplog.text
    assert room.view["history"][0]["spent"] == 190_000 - left


async def test_a_stroke_that_overruns_three_times_is_given_back(node, connect, caplog):
    (client, room), _ = await playing.friendly(connect, node, JENGA)
    lane = node.hub.workers.urgent
    lane.seconds, allowed = 0, lane.seconds
    await client.play(room, TRY)
    assert caplog.text.count("took more than") == jobs.ATTEMPTS
    assert (room.view["history"], room.view["turn"]["seat"], lane.processes) == ([], 0, set())
    lane.seconds = allowed
    await client.play(room, TRY)
    assert len(room.view["history"]) == 1


async def test_strokes_wait_in_order_for_busy_workers_with_their_clocks_stopped(node, connect):
    lane = node.hub.workers.urgent
    sleepers = await occupy(lane, lane.size)
    rooms = []
    for _ in range(3):
        (client, room), _ = await playing.friendly(connect, node, JENGA)
        await client.send(room.stream, "play", decision=0, move=TRY)
        await eventually(lambda: lane.waiting == lane.size + len(rooms) + 1)
        assert (room.view["pending"], room.view["deadline"]) == (TRY, None)
        rooms.append(room)
    sleepers[0].cancel()
    views = [await room.until(lambda view: view["history"]) for room in rooms]
    finished = [view["history"][0]["at"] for view in views]
    assert finished == sorted(finished)
    for sleeper in sleepers:
        sleeper.cancel()


async def test_a_crowd_of_bots_cannot_hold_up_a_cups_strokes(node, connect):
    workers = node.hub.workers
    sleepers = await occupy(workers.urgent, workers.urgent.size)
    crowd = [asyncio.create_task(workers.practice.run(time.sleep, 600)) for _ in range(20)]
    person = await connect(node)
    practice = await person.watch(
        await person.send(None, "play_bot", name="Ala", rules=JENGA, level="careful")
    )
    await person.send(practice.stream, "ready")
    if practice.you["seat"] == 0:
        await person.send(practice.stream, "play", decision=0, move=TRY)

    cup = {"rules": JENGA, "venue": "online", "judged": False}
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    (client, room), _ = await playing.start_match(playing.matches(watch)[0], clients)
    await client.send(room.stream, "play", decision=0, move=TRY)
    await eventually(lambda: workers.urgent.waiting == 2 * workers.urgent.size + 1)
    for sleeper in (*sleepers, *crowd[: workers.urgent.size]):  # one round of the bots' strokes
        sleeper.cancel()
    await room.until(lambda view: view["history"])
    assert practice.view["history"] == []
    for sleeper in crowd:
        sleeper.cancel()
    await practice.until(lambda view: view["history"])


async def test_a_bot_game_goes_on_after_a_kill_on_the_bots_turn(process, connect):
    person = await connect(process)
    rules = {"game": "checkers"}
    room = await person.watch(
        await person.send(None, "play_bot", name="Ala", rules=rules, level="easy")
    )
    await person.send(room.stream, "ready")
    if room.you["seat"] == 0:
        await person.play(room, {"type": "move_piece", "move": "c3-d4"})
    await process.kill()
    await process.start()
    await room.until(lambda view: view["turn"]["seat"] == room.you["seat"])
    assert len(room.view["history"]) == 2 - room.you["seat"]


@pytest.mark.thorough  # tests/compatibility plays one, and compares it with the release's
def test_the_demo_plays_a_jenga_cup_and_a_seed_repeats_it():
    arguments = ("demo", "--game", "jenga", "--players", 2, "--seed", 4, "--json")
    first, again = plansza(*arguments), plansza(*arguments)
    assert (first.returncode, first.stderr, first.stdout) == (0, b"", again.stdout)
    record = json.loads(first.stdout)
    (game,) = record["matches"][0]["games"]
    moves = game["moves"]
    assert all(set(move) == {"seat", "level", "slot", "fell"} for move in moves)
    assert [move["seat"] for move in moves] == [n % 2 for n in range(len(moves))]
    assert [move["fell"] for move in moves] == [False] * (len(moves) - 1) + [True]
    assert all(move["level"] < 17 + n // 3 for n, move in enumerate(moves))
    assert game["winner"] == game["seats"][len(moves) % 2] == record["podium"][0]


@pytest.mark.parametrize(
    ("game", "status", "said"),
    [("checkers", 0, b'"podium"'), ("jenga", 1, b"rapier3d, the physics library")],
)
def test_without_rapier_the_rest_works_and_jenga_says_why_not(game, status, said):
    program = "import sys; sys.modules['rapier3d'] = None; from server.cli.main import main; main()"
    arguments = ["demo", "--game", game, "--players", "2", "--json"]
    run = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True)
    assert run.returncode == status
    assert said in run.stdout + run.stderr
