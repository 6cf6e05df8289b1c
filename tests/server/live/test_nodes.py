"""Several nodes on one real Redis, with everybody on a different one."""

import asyncio
import json

import pytest

from plansza import Refused
from server.work.jobs import Jobs
from tests import playing
from tests.playing import CHECKERS, CHINCZYK
from tests.server.wire import http


async def test_a_cup_is_played_watched_and_judged_across_four_nodes(nodes, connect):
    left, right, hall, desk = await nodes(4)
    organiser, watch, _ = await playing.tournament(connect, left, 0, {"rules": CHECKERS})
    players, judge = [await connect(left), await connect(right)], await connect(desk)
    for player in players:
        await player.send(watch.stream, "enter", name="Ola")
    await organiser.send(watch.stream, "invite_judge", game="checkers", name="Ewa")
    await judge.send(watch.stream, "accept_invitation", code=watch.you["invitations"]["checkers"])
    await judge.send(watch.stream, "draw", cup=0)
    await judge.send(watch.stream, "start_round", cup=0, round=1)
    await watch.until(lambda _: playing.matches(watch, "called"))
    seats = await playing.start_match(playing.matches(watch)[0], players)
    room, observer = seats[0][1], await connect(hall)
    lobby, watched = await observer.watch("lobby"), await observer.watch(room.stream)
    judged = await judge.watch(room.stream)
    for _ in range(3):
        await playing.move(seats)
    await judge.send(room.stream, "take_back", decision=3)
    await room.until(lambda view: len(view["history"]) == 2)
    assert await watched.reach(room.seq) == room.view == judged.view
    await room.until(lambda _: (room.watching, room.online) == (2, [True, True]))
    await lobby.until(lambda view: view["rooms"][0]["watching"] == 2)

    await organiser.send(watch.stream, "dismiss_judge", game="checkers")
    with pytest.raises(Refused, match="forbidden"):
        await judge.ask(watch.stream, "desk")
    await judged.until(lambda _: not judged.you["judge"])
    with pytest.raises(Refused, match="forbidden"):
        await judge.send(room.stream, "pause")
    await seats[0][0].send(room.stream, "resign")
    await (await observer.watch(watch.stream)).until(lambda view: view["cups"][0]["podium"])


async def test_play_now_pairs_those_who_are_present_on_any_node(nodes, connect):
    clients = [await connect(node) for node in await nodes(3)]
    queue = await clients[0].send(None, "seek", name="Gone", rules=CHINCZYK)
    queues = []
    for client in clients[1:]:
        await client.send(None, "seek", name="Ola", rules=CHINCZYK)
        queues.append(await client.watch(queue))
    for each in queues:
        await each.until(lambda _, each=each: each.you["room"])
    await playing.move(await playing.start(queues[0].you["room"], *clients[1:]))


async def test_a_player_is_online_until_the_last_tab_on_any_node_closes(nodes, connect):
    left, right = await nodes(2)
    (first, _), (_, room) = await playing.friendly(connect, left)
    second_tab = await connect(right, token=first.token)
    await second_tab.watch(room.stream)
    await first.__aexit__()
    await (await connect(right)).watch(room.stream)
    await room.until(lambda _: room.watching == 1)
    assert room.online == [True, True]
    await second_tab.__aexit__()
    await room.until(lambda _: room.online == [False, True])


async def test_only_a_player_who_is_on_no_node_forfeits(nodes, connect, monkeypatch):
    monkeypatch.setattr("engine.room.timers.PRESENCE_POLL_MS", 100)
    monkeypatch.setattr("engine.room.timers.FORFEIT_MS", 100)
    left, right = await nodes(2)
    host, guest = await connect(left), await connect(right)
    stream = await host.send(None, "invite_friend", name="Ala", rules=CHECKERS | {"clock": None})
    await guest.send(stream, "sit", name="Bartek")
    seats = await playing.start(stream, host, guest)
    await playing.move(seats)  # so the node that looks is not that of the player on turn
    await asyncio.sleep(1)
    assert seats[0][1].view["outcome"] is None
    await seats[1][0].__aexit__()
    view = await seats[0][1].until(lambda view: view["outcome"])
    assert view["outcome"] == {"winner": 0, "reason": "absence"}


async def test_a_read_never_comes_from_a_cache_that_is_behind(nodes, connect):
    writer, reader = await nodes(2)
    seats = await playing.friendly(connect, writer)
    for moves in range(3):
        _, body = await http(reader, f"/api/streams/{seats[0][1].stream}")
        assert len(json.loads(body)["history"]) == moves
        await playing.move(seats)


async def test_a_watcher_catches_up_after_a_gap_and_after_a_resubscribe(
    nodes, redis, connect, monkeypatch
):
    left, right = await nodes(2)
    seats = await playing.friendly(connect, left)
    room, watched = seats[0][1], await (await connect(right)).watch(seats[0][1].stream)
    await watched.until(lambda _: watched.watching)
    for recover in (lambda: playing.move(seats), lambda: redis.command("CLIENT KILL TYPE pubsub")):
        dropped = asyncio.Event()
        with monkeypatch.context() as patch:
            patch.setattr(right.hub, "appended", lambda *_, dropped=dropped: dropped.set())
            await playing.move(seats)
            await dropped.wait()
        assert watched.seq < room.seq
        await recover()
        assert await watched.reach(room.seq) == room.view


async def test_a_deletion_and_an_import_reach_every_node(nodes, connect):
    left, right = await nodes(2)
    organiser, watch, _ = await playing.tournament(connect, left, 1, {"rules": CHECKERS})
    _, exported = await http(right, f"/api/tournaments/{watch.stream}/export")
    observer = await connect(right)
    watched = await observer.watch(watch.stream)
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watched.until(lambda _: False)
    assert (await http(right, f"/api/streams/{watch.stream}"))[0] == 404
    assert (await http(left, "/api/tournaments", exported))[0] == 201
    assert len((await observer.watch(watch.stream)).view["entries"]) == 1


async def test_a_bots_moves_are_worked_out_by_one_node(nodes, connect, monkeypatch):
    servers, working, do = await nodes(3), [], Jobs._do
    monkeypatch.setattr(Jobs, "_do", lambda *what: working.append(what[2].key) or do(*what))
    player = await connect(servers[0])
    stream = await player.send(None, "play_bot", name="Ola", rules=CHECKERS, level="easy")
    room = await player.watch(stream)
    watched = await (await connect(servers[1])).watch(stream)
    await player.send(stream, "ready")
    while len(room.view["history"]) < 2:
        await room.until(lambda view: view["turn"]["seat"] == room.you["seat"])
        await player.play(room, {"type": "move_piece", "move": room.view["position"]["options"][0]})
    await watched.reach(room.seq)
    assert len(working) == len(set(working)) > 0
    assert [len(server.hub.cached("r-")) for server in servers] == [1, 1, 0]
