"""The sample tournament, hurried."""

import asyncio
import json

import pytest

from server.node import running
from server.sample import players, route
from tests.server.wire import eventually, fetch


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    for name in ("STEP_SECONDS", "READY_MS"):
        monkeypatch.setattr(players, name, 0)
    monkeypatch.setattr(players, "IDLE_SECONDS", 0.02)
    monkeypatch.setattr(players, "pace_ms", lambda _: 0)
    monkeypatch.setattr(route, "FIRST_DRAW_MS", 0)
    monkeypatch.setattr(route, "BETWEEN_DRAWS_MS", 0)


async def order(node, cups=1):
    names = [f"Żubr {n}" for n in range(cups * route.PLAYERS_A_CUP)]
    body = json.dumps({"name": "Pokaz", "players": names}).encode()
    return (await fetch(node, "/api/sample", body, node.key)).json["id"]


def finished(view):
    return all(cup["status"] == "finished" for cup in view["cups"])


async def test_it_plays_to_its_podium_across_a_restart(tmp_path, connect):
    async with running("127.0.0.1", 0, tmp_path) as node:
        first, again = await asyncio.gather(order(node), order(node))
        assert first == again
        watch = await (await connect(node)).watch(first)
        await watch.until(lambda view: any(m["games"] for m in view["cups"][0]["matches"]))
    assert not finished(watch.view)
    async with running("127.0.0.1", 0, tmp_path) as node:
        view = await (await (await connect(node)).watch(first)).until(finished)
        assert (await fetch(node, "/api/streams/lobby")).json["tournaments"] == []
        assert first not in (await fetch(node, "/api/streams/s-server")).body.decode()
    assert view["cups"][0]["podium"]
    assert not view["takes_entries"]


async def test_a_claimed_seat_is_left_alone_and_deleting_leaves_nothing(node, connect, monkeypatch):
    monkeypatch.setattr(players, "READY_MS", 10**9)
    organiser, phone = await connect(node, organiser=True), await connect(node)
    watch = await organiser.watch(sample := await order(node))
    await watch.until(lambda view: any(match["room"] for match in view["cups"][0]["matches"]))
    match = next(match for match in watch.view["cups"][0]["matches"] if match["room"])
    room = await organiser.watch(match["room"])
    await room.until(lambda _: room.online == [True, True])
    person = (await organiser.ask(sample, "desk"))["people"][match["sides"][0]["entry"]]
    await phone.send(sample, "claim_card", code=person["card"])
    await room.until(lambda _: sorted(room.online) == [False, True])
    monkeypatch.setattr(players, "READY_MS", 0)
    await room.until(lambda view: any(seat["ready"] for seat in view["seats"]))
    await watch.until(lambda view: any(m["games"] for m in view["cups"][0]["matches"]))
    assert room.view["phase"] == "waiting"

    await organiser.send(sample, "delete_tournament")
    await eventually(lambda: not node.hub.stream(room.stream).audience)
    assert await order(node) != sample


@pytest.mark.thorough
@pytest.mark.timeout(900)
async def test_two_nodes_play_every_game_to_the_end(nodes, connect, monkeypatch):
    monkeypatch.setattr(players, "STEP_SECONDS", 0.05)  # or waiting would starve the physics
    first, second = await nodes(2)
    view = await (await (await connect(second)).watch(await order(first, cups=3))).until(finished)
    assert len(view["cups"]) == 3
    assert all(cup["podium"] for cup in view["cups"])
