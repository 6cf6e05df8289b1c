"""Replays and reviews over HTTP."""

import asyncio
import json
from random import Random

import aiohttp
import pytest

from server.web.routes import replays
from server.work.pool import Lane, WorkFailed
from tests import playing
from tests.server.wire import http, settled


async def get(server, path):
    async with aiohttp.ClientSession(server.local_address) as session:
        response = await session.get(path)
        return response.status, await response.json()


async def play(seats, plays):
    """The positions that the room showed, from the present one on."""
    room, random = seats[0][1], Random(1)
    shown = [json.loads(json.dumps(room.view["position"]))]
    while len(shown) <= plays and room.view["turn"]:
        await playing.move(seats, random)
        for _, watch in seats:
            await watch.until(lambda view: not view["pending"])
        shown.append(json.loads(json.dumps(room.view["position"])))
    return shown


async def judged_game(connect, server):
    """The organiser, and the seats of a started game of checkers in a cup of two."""
    cup = {"rules": playing.CHECKERS}
    organiser, watch, clients = await playing.tournament(connect, server, 2, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    await organiser.send(watch.stream, "set_pace", cup=0, waits_for_judge=False)
    await watch.until(lambda _: playing.matches(watch, "called"))
    return organiser, await playing.start_match(playing.matches(watch, "called")[0], clients)


async def resign(seats):
    client, room = seats[0]
    await client.send(room.stream, "resign")
    return f"/api/rooms/{room.stream}"


@pytest.mark.parametrize(("game", "plays"), [("checkers", 25), ("chinczyk", 25), ("jenga", 3)])
async def test_a_replay_is_what_the_room_showed_live_and_afterwards(node, connect, game, plays):
    seats = await playing.friendly(connect, node, {"game": game})
    path = f"/api/rooms/{seats[0][1].stream}/replay"
    shown = await play(seats, 1)
    assert await get(node, path) == (200, {"from": 0, "plays": 1, "positions": shown})

    shown += (await play(seats, plays - 1))[1:]
    whole = {"from": 0, "plays": len(shown) - 1, "positions": shown}
    assert await get(node, path) == (200, whole)
    assert await get(node, f"{path}?from=2") == (200, whole | {"from": 2, "positions": shown[2:]})
    assert (await get(node, f"{path}?from=999"))[1]["positions"] == []
    if seats[0][1].view["turn"]:
        await resign(seats)
    assert await get(node, path) == (200, whole)


async def test_a_long_replay_comes_in_pages(node, connect, monkeypatch):
    monkeypatch.setattr(replays, "PAGE_BYTES", 500)
    seats = await playing.friendly(connect, node)
    shown, pages = await play(seats, 12), []
    while (first := sum(map(len, pages))) < len(shown):
        _, page = await get(node, f"/api/rooms/{seats[0][1].stream}/replay?from={first}")
        assert page["positions"]
        pages.append(page["positions"])
    assert len(pages) > 2
    assert [position for page in pages for position in page] == shown


async def test_a_move_that_was_taken_back_leaves_the_replay(node, connect):
    organiser, seats = await judged_game(connect, node)
    (client, room), _ = seats
    path = f"/api/rooms/{room.stream}/replay"
    first, second = room.view["position"]["options"][:2]
    await client.play(room, {"type": "move_piece", "move": first})
    _, before = await get(node, path)
    await organiser.send(room.stream, "take_back", decision=room.view["turn"]["decision"])
    await room.until(lambda view: not view["history"])
    await client.play(room, {"type": "move_piece", "move": second})
    _, after = await get(node, path)
    assert after["positions"] == [before["positions"][0], room.view["position"]]
    assert after != before


async def test_another_copy_of_a_deleted_tournament_has_its_own_replay_and_review(node, connect):
    organiser, seats = await judged_game(connect, node)
    room = seats[0][1].stream
    tournament = seats[0][1].view["origin"]["tournament"]
    _, exported = await http(node, f"/api/tournaments/{tournament}/export")

    async def play_and_ask(seats, moves):
        for ply, move in enumerate(moves.split()):
            client, watch = seats[ply % 2]
            await watch.until(lambda view, n=ply: len(view["history"]) == n)
            await client.play(watch, {"type": "move_piece", "move": move})
        await resign(seats)
        return [(await get(node, f"/api/rooms/{room}/{what}"))[1] for what in ("replay", "review")]

    _, review = await play_and_ask(seats, "c3-b4 b6-a5 b2-c3 a7-b6")
    assert review == {"blunder": None}
    await organiser.send(tournament, "delete_tournament")
    for _ in range(300):
        if (await http(node, "/api/tournaments", exported))[0] == 201:
            break
        await asyncio.sleep(0.1)  # it has yet to be erased
    await organiser.send(tournament, "set_break", cup=0, on_break=False)
    await settled(node, tournament)  # or the import's break could reach the room after a move
    clients = [await connect(node, token=client.token) for client, _ in seats]
    seats = [(client, await client.watch(room)) for client in clients]
    replay, review = await play_and_ask(seats, "c3-d4 b6-a5 d2-c3 a5-b4")
    assert replay["positions"][-1]["fen"] == seats[1][1].view["position"]["fen"]
    assert review["blunder"]["played"] == "a5-b4"


async def test_what_cannot_be_replayed_or_reviewed_is_refused_by_name(node, connect):
    _, tournament, _ = await playing.tournament(connect, node, 0, {"rules": playing.CHECKERS})
    live = (await playing.friendly(connect, node, playing.CHINCZYK))[0][1].stream
    tower = await resign(await playing.friendly(connect, node, {"game": "jenga"}))
    for path, refusal in {
        "/api/rooms/r-nothing/replay": (404, "not_found"),
        "/api/rooms/lobby/review": (404, "not_found"),
        f"/api/rooms/{tournament.stream}/replay": (404, "not_found"),
        f"/api/rooms/{live}/replay?from=-1": (400, "malformed"),
        f"/api/rooms/{live}/replay?from=²": (400, "malformed"),
        f"/api/rooms/{live}/replay?from={'9' * 5000}": (400, "malformed"),
        f"/api/rooms/{live}/review": (400, "not_decided"),
        f"{tower}/review": (400, "not_offered_here"),
    }.items():
        status, body = await get(node, path)
        assert (status, body["code"]) == refusal, path


async def test_a_review_is_tried_again_until_it_is_there_and_then_worked_out_once(
    node, connect, monkeypatch
):
    seats = await playing.friendly(connect, node, playing.CHINCZYK)
    await play(seats, 8)
    path = f"{await resign(seats)}/review"
    run, calls = Lane.run, []

    async def unready_then_broken(lane, *call):
        calls.append(call)
        if len(calls) == 2:
            raise WorkFailed("a worker died")
        return None if len(calls) == 1 else await run(lane, *call)

    monkeypatch.setattr(Lane, "run", unready_then_broken)
    assert await get(node, path) == (202, None)
    assert (await get(node, path))[1]["code"] == "server_error"
    answers = await asyncio.gather(*(get(node, path) for _ in range(10)))
    status, review = await get(node, path)
    assert (status, len(review["chances"])) == (200, 9)
    assert answers == [(status, review)] * 10
    assert len(calls) == 3
