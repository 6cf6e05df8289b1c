import asyncio
from random import Random

from server.live.waker import Waker
from server.node import running
from tests import playing
from tests.playing import CHECKERS
from tests.server.faults import failing_disk
from tests.server.wire import greeted

DOWNTIME_SECONDS = 3


async def test_sigkill_mid_cup_loses_no_move_and_charges_no_clock(process, connect):
    cup = {"rules": {**CHECKERS, "clock": {"increment": 0}}, "judged": False}
    organiser, watch, clients = await playing.tournament(connect, process, 6, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    games = [await playing.start_match(m, clients) for m in playing.matches(watch, "called")]
    acknowledged = [[] for _ in games]

    async def play(seats, moves, count):
        random, room = Random(0), seats[0][1]
        while len(moves) < count and room.view["turn"]:
            client, own = seats[room.view["turn"]["seat"]]
            move = random.choice(own.view["position"]["options"])
            await client.play(own, {"type": "move_piece", "move": move})
            moves.append(move)
            for _, seat in seats:
                await seat.reach(own.seq)

    def play_all(count):
        return asyncio.gather(
            *(play(*game, count) for game in zip(games, acknowledged, strict=True))
        )

    loop = asyncio.get_running_loop()
    asked_at = loop.time()
    async with greeted(process) as raw:
        before = raw.welcome["now"]

    # Killed with moves in flight; the clients resend them to the next process.
    in_flight = play_all(24)
    await games[0][0][1].until(lambda view: len(view["history"]) >= 6)
    await process.kill()
    alive_ms = (loop.time() - asked_at) * 1000
    assert not in_flight.done()
    await asyncio.sleep(DOWNTIME_SECONDS)
    await process.start()
    async with greeted(process) as raw:
        assert raw.welcome["hold"] > 0
        assert raw.welcome["now"] <= before + alive_ms + 1
    await in_flight

    for seats, moves in zip(games, acknowledged, strict=True):
        view = (await (await connect(process)).watch(seats[0][1].stream)).view
        assert [played["play"]["move"] for played in view["history"]] == moves
        # Time stood still from the crash until after these moves, so the clocks paid nothing.
        assert view["history"][-1]["at"] <= raw.welcome["now"]
        assert 1_200_000 - sum(view["clocks"]) <= raw.welcome["now"]

    for seats in games:
        if seats[0][1].view["turn"]:
            await seats[0][0].send(seats[0][1].stream, "resign")
    while watch.view["cups"][0]["status"] != "finished":
        await watch.until(lambda _: playing.matches(watch, "called"))
        match = playing.matches(watch, "called")[0]
        await playing.start_match(match, clients)
        await clients[min(side["entry"] for side in match["sides"])].send(match["room"], "resign")
        await watch.until(
            lambda _, n=match["id"]: playing.matches(watch)[n]["status"] == "finished"
        )
    assert len(watch.view["cups"][0]["podium"]) == 3


async def test_a_result_that_had_not_reached_the_bracket_arrives_after_a_restart(
    tmp_path, connect, monkeypatch
):
    async def never(*_):
        await asyncio.Event().wait()

    async with running("127.0.0.1", 0, tmp_path) as node:
        cup = {"rules": CHECKERS, "judged": False}
        organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
        await organiser.send(watch.stream, "draw", cup=0)
        (loser, room), _ = await playing.start_match(playing.matches(watch)[0], clients)
        await watch.until(lambda _: playing.matches(watch, "playing"))
        monkeypatch.setattr(Waker, "_deliver", never)
        await loser.send(room.stream, "resign")
    monkeypatch.undo()
    assert playing.matches(watch, "playing")
    async with running("127.0.0.1", 0, tmp_path) as node:
        watch = await (await connect(node)).watch(watch.stream)
        await watch.until(lambda view: view["cups"][0]["podium"])
        assert len(playing.matches(watch)[0]["games"]) == 1


async def test_a_pairing_lost_in_a_kill_is_made_again_once(process, connect):
    cup = {"rules": CHECKERS, "judged": False, "venue": "table", "format": "swiss"}
    organiser, watch, _ = await playing.tournament(connect, process, 4, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    winners = {match["first"] for match in playing.matches(watch)}
    for match in playing.matches(watch):
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=match["first"])
    await process.kill()  # long before a worker can have started
    assert watch.view["cups"][0]["pairing"] == "working"
    await process.start()
    await watch.until(lambda view: view["cups"][0]["pairing"] is None)
    top, _ = playing.matches(watch, "called")
    assert {side["entry"] for side in top["sides"]} == winners
    assert [match["round"] for match in playing.matches(watch)] == [1, 1, 2, 2]


async def test_nobody_hears_of_a_move_that_is_not_known_to_be_stored(node, connect, monkeypatch):
    seats = await playing.friendly(connect, node)
    for number, after_writing in enumerate([False, True]):
        client, room = seats[number]
        await room.until(lambda view, number=number: len(view["history"]) == number)
        move = {"type": "move_piece", "move": room.view["position"]["options"][0]}
        command = {"type": "play", "decision": number, "move": move}
        async with greeted(node, client.token) as raw:
            await raw.send({"type": "watch", "stream": room.stream})
            await raw.receive("view")
            with failing_disk(monkeypatch, after_writing):
                await raw.send({"type": "do", "id": "1", "stream": room.stream, "command": command})
                answer = await raw.receive("patch", "view", "ack", "refused")
            assert answer["code"] == "storage_unavailable"
            assert (await raw.do(room.stream, command))["type"] == "ack"
    assert len((await (await connect(node)).watch(room.stream)).view["history"]) == 2
