"""Queues, observers, timers and presence, through real sockets."""

import asyncio
import socket

import pytest

from plansza import Refused
from server.live import batcher
from server.web.limits import limits
from tests import playing
from tests.playing import CHECKERS, CHINCZYK
from tests.server.wire import greeted


async def seek(client, rules):
    return await client.watch(await client.send(None, "seek", name="Ola", rules=rules))


async def test_play_now_pairs_by_game_and_rules_and_only_those_still_there(node, connect):
    left, vanished, other_rules, other_game, a, b = [await connect(node) for _ in range(6)]
    gone = await seek(left, CHECKERS)
    await left.send(gone.stream, "leave_queue")
    await seek(vanished, CHECKERS)
    await vanished.__aexit__()
    apart = [
        await seek(other_rules, {**CHECKERS, "moves": "english"}),
        await seek(other_game, CHINCZYK),
    ]
    queues = [await seek(a, CHECKERS), await seek(b, {**CHECKERS, "moves": "russian"})]
    for queue in queues:
        await queue.until(lambda _, queue=queue: queue.you["room"])
    assert queues[0].you == queues[1].you
    assert [queue.you["room"] for queue in (gone, *apart)] == [None, None, None]
    await playing.move(await playing.start(queues[0].you["room"], a, b))


async def test_observers_find_a_game_follow_it_and_are_counted(node, connect):
    seats = await playing.friendly(connect, node)
    room, observer = seats[0][1], await connect(node)
    lobby = await observer.watch("lobby")
    watched = await observer.watch(lobby.view["rooms"][0]["id"])
    await playing.move(seats)
    assert await watched.reach(room.seq) == room.view
    assert watched.you["seat"] is None
    await room.until(lambda _: room.watching == 1)
    await lobby.until(lambda view: view["rooms"][0]["watching"] == 1)
    await observer.unwatch(watched)
    await room.until(lambda _: room.watching == 0)
    await seats[0][0].send(room.stream, "resign")
    await lobby.until(lambda view: view["rooms"] == [])


async def test_an_unlisted_tournament_and_its_games_stay_off_the_lobby(node, connect):
    cup = {"rules": CHECKERS, "judged": False}
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup, listed=False)
    await organiser.send(watch.stream, "draw", cup=0)
    await playing.start_match(playing.matches(watch)[0], clients)
    lobby = (await clients[0].watch("lobby")).view
    assert (lobby["tournaments"], lobby["rooms"]) == ([], [])
    assert (await organiser.watch("console")).view["unlisted"][0]["id"] == watch.stream


async def test_a_player_stays_online_until_the_last_tab_closes(node, connect):
    (first, _), (_, room) = await playing.friendly(connect, node)
    second_tab = await connect(node, token=first.token)
    assert (await second_tab.watch(room.stream)).you["seat"] == 0
    await first.__aexit__()
    await (await connect(node)).watch(room.stream)
    await room.until(lambda _: room.watching == 1)
    assert room.online == [True, True]
    await second_tab.__aexit__()
    await room.until(lambda _: room.online == [False, True])


async def test_a_device_with_several_seats_does_not_hide_an_observer(node, connect):
    device, observer = await connect(node), await connect(node)
    room = await device.send(None, "play_together", names=["Ola", "Ela"], rules=CHECKERS)
    await device.watch(room)
    assert node.hub.watching(room) == 0
    await observer.watch(room)
    assert node.hub.watching(room) == 1


async def test_the_server_ends_a_game_on_time_when_both_have_gone(node, connect):
    seats = await playing.friendly(connect, node, {**CHECKERS, "clock": {"seconds": 1}})
    for client, _ in seats:
        await client.__aexit__()
    room = await (await connect(node)).watch(seats[0][1].stream)
    view = await room.until(lambda view: view["outcome"])
    assert view["outcome"] == {"winner": 1, "reason": "time"}


async def test_roles_are_checked_on_every_command_of_a_cup(node, connect):
    organiser, watch, (player, _) = await playing.tournament(connect, node, 2, {"rules": CHECKERS})
    with pytest.raises(Refused, match="forbidden"):
        await player.send(None, "create_tournament", name="Mine", cups=[{"rules": CHECKERS}])
    for client in (player, await connect(node)):
        for command in [
            {"type": "configure", "listed": False},
            {"type": "invite_judge", "game": "checkers", "name": "Me"},
            {"type": "dismiss_judge", "game": "checkers"},
            {"type": "draw", "cup": 0},
            {"type": "start_round", "cup": 0, "round": 1},
            {"type": "set_pace", "cup": 0, "waits_for_judge": False},
            {"type": "redraw", "cup": 0, "round": 1},
            {"type": "swap", "cup": 0, "places": [0, 1]},
            {"type": "walkover", "cup": 0, "match": 0, "winner": 0},
            {"type": "break_tie", "cup": 0, "by": "lot"},
            {"type": "withdraw", "cup": 0, "entry": 1},
            {"type": "set_up_cup", "setup": {"rules": CHECKERS}},
            {"type": "dismiss_referees"},
            {"type": "delete_tournament"},
            {"type": "add_entries", "people": []},
            {"type": "update_entry", "entry": 0, "approved": True},
            {"type": "mark_present", "present": True},
            {"type": "remove_entry", "entry": 1},
            {"type": "new_card", "entry": 1},
            {"type": "announce", "text": "Hello"},
            {"type": "set_break", "cup": 0, "on_break": True},
            {"type": "award", "cup": 0, "match": 0, "winner": 0},
            {"type": "order_replay", "cup": 0, "match": 0, "attempt": 1},
            {"type": "set_venue", "cup": 0, "match": 0, "venue": "table"},
            {"type": "correct", "cup": 0, "match": 0, "winner": 0, "voids": []},
            {"type": "late_entry", "cup": 0, "name": "Me"},
        ]:
            with pytest.raises(Refused, match="forbidden"):
                await client.submit(watch.stream, command)
    async with greeted(node, key="wrong") as raw:
        assert raw.welcome["organiser"] is False
    assert not (await organiser.ask(watch.stream, "preview_reseed", cup=0, round=1))["possible"]


async def test_200_people_join_at_once_from_one_address(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})

    async def join():
        await (await connect(node)).send(watch.stream, "enter", name="Ola")

    await asyncio.gather(*(join() for _ in range(200)))
    view = await watch.until(lambda view: len(view["entries"]) == 200)
    assert len({entry["name"] for entry in view["entries"]}) == 200


async def test_an_observer_who_stops_reading_is_cut_off_and_can_rejoin(node, connect, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_BYTES", 20_000)
    organiser, watch, _ = await playing.tournament(connect, node, 100, {"rules": CHECKERS})
    await organiser.send(watch.stream, "draw", cup=0)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", int(node.local_address.rsplit(":", 1)[1])))
    async with greeted(node, sock=narrow, close_timeout=0) as stalled:
        await stalled.send({"type": "watch", "stream": watch.stream})
        await stalled.receive("view")
        stalled.socket.transport.pause_reading()
        assert node.hub.watching(watch.stream) == 2
        for _ in range(2000):
            await organiser.send(watch.stream, "configure", approval=False)  # pushes a whole view
            if node.hub.watching(watch.stream) == 1:
                break
        assert node.hub.watching(watch.stream) == 1
    assert (await (await connect(node)).watch(watch.stream)).view == watch.view


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_thousand_finished_games_leave_nothing_behind(store, node, nodes, redis, connect):
    servers = await nodes(2) if store == "redis" else [node]
    pairs = [(await connect(servers[0]), await connect(servers[-1])) for _ in range(25)]
    loop, kept = asyncio.get_running_loop(), ("players", "observers", "standing")

    async def census():
        for server in servers:
            server.hub.forget_idle(0)
        return {
            "streams": sum(len(server.hub) for server in servers),
            "wake times": await servers[0].hub.store.count_waking(),
            "subscriptions": await redis.command("PUBSUB CHANNELS"),
            "presence": [await redis.command("KEYS", f"plansza:{each}:*") for each in kept],
        }

    def chores():
        return len(asyncio.all_tasks()), sum(not timer.cancelled() for timer in loop._scheduled)

    async def play(a, b):
        for _ in range(40):
            room = await a.send(None, "invite_friend", name="Ala", rules=CHECKERS)
            await b.send(room, "sit", name="Bartek")
            for client, watch in await playing.start(room, a, b):
                await client.unwatch(watch)
            await a.send(room, "resign")

    await asyncio.sleep(0.1)
    before, (tasks, timers) = await census(), chores()
    await asyncio.gather(*(play(*pair) for pair in pairs))
    assert await servers[0].hub.store.count("r-") == 1000
    for _ in range(100):
        await asyncio.sleep(0.1)
        # Each socket has a timer or two, which may or may not be running.
        if await census() == before and chores()[0] <= tasks and chores()[1] <= timers + 100:
            return
    pytest.fail(f"{await census()} and {chores()}, not {before} and {tasks, timers}")


async def test_each_move_on_a_busy_node_raises_its_rooms_number_and_keeps_its_card(node, connect):
    games = [await playing.friendly(connect, node) for _ in range(2 * batcher.BUSY_STREAMS)]
    for _ in range(3):
        before = [seats[0][1].seq for seats in games]
        await asyncio.gather(*map(playing.move, games))
        assert [seats[1][1].seq for seats in games] == [seq + 1 for seq in before]
    assert len(await node.hub.store.listings("rooms", 100)) == len(games)


async def test_a_node_that_drains_charges_no_time_and_lets_no_flag_fall(node, connect):
    rules = {"game": "checkers", "clock": {"seconds": 3}}
    (_, room), _ = await playing.friendly(connect, node, rules)
    node.hub.retire()
    stopped = node.hub.store.now()
    await asyncio.sleep(3.5)
    assert (node.hub.store.now(), room.view["outcome"]) == (stopped, None)
