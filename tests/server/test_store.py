import asyncio
import sqlite3
from contextlib import closing

import pytest

from server.errors import UserError
from server.store.clock import HOLD_MS, LEAD_MS, GameClock
from server.store.database import FILE_NAME
from server.store.interface import FORMAT, Append, Conflict, Row
from server.store.sqlite import SqliteStore


@pytest.fixture
async def store(tmp_path):
    store = await SqliteStore.open(tmp_path)
    yield store
    await store.close()


def append(stream, expected, count=1, **derived):
    rows = [Row(seq, f"c{seq}", b"x") for seq in range(expected + 1, expected + count + 1)]
    return Append(stream, expected, rows, **derived)


async def test_of_two_appends_at_one_number_only_one_is_written(store):
    racing = [store.append(append("a", 0, 2)), store.append(append("a", 0, 3, wake=1))]
    won, lost = await asyncio.gather(*racing, return_exceptions=True)
    assert won is None
    assert isinstance(lost, Conflict)
    assert await store.read("a", 1) == [Row(2, "c2", b"x")]
    assert await store.due(10, 10) == []


async def test_wake_times_and_cards_follow_the_latest_append(store):
    await store.append(append("a", 0, wake=30, shelf="rooms", card=b"A"))
    await store.append(append("b", 0, wake=20, shelf="rooms", card=b"B"))
    assert (await store.due(29, 10), await store.due(30, 10)) == (["b"], ["b", "a"])
    assert await store.cards("rooms", 10) == [b"B", b"A"]
    await store.append(append("b", 1, count=0))
    assert (await store.due(99, 10), await store.cards("rooms", 10)) == (["a"], [b"A"])


async def test_a_trimmed_stream_keeps_its_tail(store):
    await store.append(append("q", 0, 10, keep=3))
    assert [row.seq for row in await store.read("q", 0)] == [8, 9, 10]


async def test_a_second_server_on_one_folder_is_refused(store, tmp_path):
    with pytest.raises(UserError, match="another Plansza server"):
        await SqliteStore.open(tmp_path)


async def test_a_damaged_or_newer_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    for content, cause in [
        (path.read_bytes(), "newer Plansza"),
        (b"rubbish" * 999, "not a database"),
    ]:
        path.write_bytes(content)
        with pytest.raises(UserError, match=cause):
            await SqliteStore.open(tmp_path)
        assert path.read_bytes() == content


class Times:
    steady = wall = 0.0

    def clock(self, stored):
        return GameClock(stored, lambda: self.steady, lambda: self.wall)

    def run(self, seconds, clock=None):
        """Time passes, with heartbeats if a clock is given."""
        for _ in range(int(seconds * 2)):
            self.steady += 0.5
            self.wall += 0.5
            if clock:
                clock.confirm(clock.now())


def test_after_a_restart_game_time_resumes_where_it_stood_and_holds():
    times = Times()
    clock = times.clock(5_000)
    times.run(HOLD_MS / 1000, clock)
    assert clock.now() == 5_000
    times.run(3, clock)
    assert clock.now() == 8_000


def test_game_time_stops_while_nothing_can_be_stored():
    times = Times()
    clock = times.clock(None)
    times.run(10, clock)
    times.run(600)
    assert clock.now() == 10_000 + LEAD_MS
    times.run(HOLD_MS / 1000, clock)
    assert clock.now() == 10_000 + LEAD_MS
    times.run(1.5, clock)
    assert clock.now() == 11_000 + LEAD_MS


def test_game_time_holds_after_the_laptop_has_slept():
    times = Times()
    clock = times.clock(None)
    times.run(10, clock)
    times.wall += 3600
    times.run(10, clock)
    assert clock.now() == 10_500
