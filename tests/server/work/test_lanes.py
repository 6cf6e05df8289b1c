"""Who waits for whom, and for how long a bot may think. The lanes' clock is the test's."""

import asyncio
import pickle
import time
from random import Random

import pytest

from server.work import hurry
from server.work.lanes import REPLY_SECONDS, SearchLane, SideLane, Workers, time_share
from server.work.pool import Lane
from tests import playing
from tests.server.wire import eventually

MB = 2**20


async def occupy(lane, places):
    """Fills the lane until the returned tasks are cancelled."""
    tasks = [asyncio.create_task(Lane.run(lane, time.sleep, 600)) for _ in range(places)]
    await eventually(lambda: lane.waiting >= places)
    return tasks


async def on_bots_turn(connect, node, rules, level):
    person = await connect(node)
    room = await person.watch(
        await person.send(None, "play_bot", name="Ala", rules=rules, level=level)
    )
    await person.send(room.stream, "ready")
    if room.you["seat"] == 0:
        await person.play(room, {"type": "move_piece", "move": "c3-d4"})
    return room


def persons_turn(room):
    return room.until(lambda view: view["turn"]["seat"] == room.you["seat"])


@pytest.mark.parametrize("workers", [1, 2, 4])
def test_a_share_is_the_longest_that_lets_every_search_end_in_time(workers):
    random = Random(workers)
    for _ in range(200):
        left = sorted(random.uniform(0.01, 2) for _ in range(random.randint(1, 40)))
        share, free_at, spare = time_share(left, workers), [0] * workers, []
        for seconds in left:
            free_at.sort()
            free_at[0] += share
            spare.append(seconds - free_at[0])
        assert min(spare) == pytest.approx(0)
    assert time_share([-5, 1], workers) == 0


async def test_a_search_has_no_limit_alone_and_a_crowd_shares_what_is_left():
    now = 0
    lane = SearchLane(1, 0, 60, lambda: now)

    async def search():
        nonlocal now
        seconds = (await lane.run(slice)).stop.seconds  # `slice` gives its one argument back
        now += 0.5 if seconds is None else seconds
        return seconds

    try:
        alone, *crowd = await asyncio.gather(*(search() for _ in range(31)))
        assert (alone, crowd) == (None, pytest.approx([(REPLY_SECONDS - 0.5) / 30] * 30))
        assert await search() is None

        first, *gone, last = [asyncio.create_task(search()) for _ in range(10)]
        await asyncio.sleep(0)
        for task in gone:
            task.cancel()
        assert [await first, await last] == [None, pytest.approx(REPLY_SECONDS - 0.5)]
    finally:
        await lane.close()


def test_time_runs_from_the_worker_getting_it_and_without_a_limit_only_lost_time_counts(
    monkeypatch,
):
    wall = cpu = 0
    monkeypatch.setattr(hurry, "perf_counter", lambda: wall)
    monkeypatch.setattr(hurry, "process_time", lambda: cpu)
    sent = pickle.dumps((hurry.Hurry(3), hurry.Hurry(None)))
    wall, cpu = 100, 7
    limited, unlimited = pickle.loads(sent)
    wall, cpu = 102, 9
    assert (limited(), unlimited()) == (False, False)
    wall, cpu = 130, 36.5
    assert (limited(), unlimited()) == (True, False)
    wall = 131
    assert unlimited()


async def test_a_call_waits_for_one_round_of_the_side_lane_at_most():
    main, order = Lane(1, 0, 60), []
    side = SideLane(main)

    async def call(lane, name):
        order.append(await lane.run(str, name))

    try:
        await asyncio.gather(*(call(side, n) for n in range(4)), call(main, "a"), call(main, "b"))
    finally:
        await main.close()
    assert order == ["0", "a", "b", "1", "2", "3"]


async def test_an_easy_bot_waits_for_no_search_review_or_stroke(node, connect):
    workers = node.hub.workers
    lanes = workers.search, workers.slow, workers.urgent
    held = [task for lane in lanes for task in await occupy(lane, lane.size)]
    hard = await on_bots_turn(connect, node, playing.CHECKERS, "hard")
    await persons_turn(await on_bots_turn(connect, node, playing.CHECKERS, "easy"))
    assert (workers.bot_jobs, len(hard.view["history"])) == (
        workers.search.size + 1,
        1 - hard.you["seat"],
    )
    for task in held:
        task.cancel()
    await persons_turn(hard)  # in a hurry, as it has had to wait


@pytest.mark.parametrize(
    ("cores", "memory", "sizes"),
    [
        (2, 8192 * MB, (2, 1)),
        (64, 512 * MB, (2, 1)),
        (64, 1024 * MB, (4, 2)),
        (64, 65_536 * MB, (8, 4)),
        (1, 8192 * MB, (1, 1)),
        (8, 128 * MB, (1, 1)),
    ],
)
def test_the_workers_fit_both_the_cores_and_the_memory(cores, memory, sizes):
    workers = Workers(cores, memory)
    assert (workers.urgent.size, workers.search.size) == sizes
