"""When backups are made, which are kept, and what a deletion does to them."""

import asyncio
import shutil
from random import Random
from types import SimpleNamespace

import pytest

from plansza import Refused
from server.backups import erasure, folder, schedule, service
from server.backups.folder import KEPT, BackupFolder, NoRoom
from server.node import running
from tests import playing
from tests.playing import CHECKERS, half_played
from tests.server.backups.api import call, listed, make, restore, until_listed
from tests.server.store.test_erasure import traces
from tests.server.wire import fetch


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(service, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(schedule, "LEAST_GAP_SECONDS", 0)
    monkeypatch.setattr(schedule, "REST", 0)


async def test_a_backup_follows_each_round_and_play_but_not_quiet(
    hurried, node, connect, monkeypatch
):
    cup = {"rules": CHECKERS, "venue": "table", "judged": False}
    organiser, watch, _ = await playing.tournament(connect, node, 6, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    for match in playing.matches(watch, "called"):
        await asyncio.sleep(0.05)
        assert await listed(node) == []
        winner = match["sides"][0]["entry"]
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
    (after_round,) = await until_listed(node, "round")
    assert (await call(node, f"/{after_round}/preview")).json["tournaments"] == []

    monkeypatch.setattr(schedule, "EVERY_SECONDS", 0)
    await asyncio.sleep(0.1)
    assert await listed(node) == [after_round]
    await organiser.send(watch.stream, "announce", text="Obiad")
    assert await until_listed(node, "timed")


@pytest.mark.parametrize("seed", range(3))
def test_backups_keep_within_their_counts_their_bytes_and_the_disk(tmp_path, monkeypatch, seed):
    random, disk, made, refused = Random(seed), 0, [], set()
    (data := tmp_path / "data").write_bytes(bytes(10))
    backups = BackupFolder(data)

    def used():
        return sum(each.bytes for each in backups.backups())

    monkeypatch.setattr(folder, "MOST_BYTES", 1000)
    monkeypatch.setattr(folder, "RESERVE_BYTES", 100)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=disk - used()))
    for _ in range(120):
        disk, size = random.choice([130, 600, *[5000] * 8]), random.choice([*[5] * 9, 300, 1001])
        before = backups.backups()
        try:
            backups.make_room(size)
        except NoRoom as error:
            refused.add(error.problem)
            assert backups.backups() == before
            continue
        assert made[-1:] == [each.id for each in backups.backups()[:1]]
        (file := backups.new_file(random.choice(list(KEPT)))).write_bytes(bytes(size))
        made.append(file.stem)
        backups.rotate()
        assert used() <= min(1000, disk - 120)
        reasons = [each.reason for each in backups.backups()]
        assert all(reasons.count(reason) <= most for reason, most in KEPT.items())
    assert refused == {"no_room", "too_large"}
    disk = 0
    backups.yield_to_games()
    assert [each.id for each in backups.backups()] == made[-1:]


async def test_a_nearly_full_disk_is_left_to_the_games_and_reported(node, connect, monkeypatch):
    first = await make(node)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
        assert "the disk needs" in (await call(node, "", b"")).json["detail"]
        assert ((await call(node)).json["problem"], await listed(node)) == ("no_room", [first])
        await playing.move(await playing.friendly(connect, node))
    await make(node)
    assert (await call(node)).json["problem"] is None


@pytest.mark.parametrize("crash", [False, True])
async def test_a_deletion_reaches_every_backup_and_spares_the_rest(
    tmp_path, connect, monkeypatch, crash
):
    async with running("127.0.0.1", 0, tmp_path) as node:
        (_, kept), _ = await playing.friendly(connect, node)
        organiser, watch, clients = await playing.tournament(connect, node, 4, {"rules": CHECKERS})
        undrawn = await make(node)
        await organiser.send(watch.stream, "draw", cup=0)
        await organiser.send(
            watch.stream, "start_round", cup=0, round=watch.view["cups"][0]["next_round"]
        )
        await playing.start_match(playing.matches(watch, "called")[0], clients)
        await restore(node, undrawn)  # only a backup now knows of its rooms
        await watch.until(lambda view: view["cups"][0]["status"] == "entries")
        backups = await listed(node)
        assert len(traces(tmp_path / "backups", "Gracz")) == len(backups) == 2
        with monkeypatch.context() as patch:
            if crash:
                patch.setattr(erasure, "finish", lambda _: None)
            await organiser.send(watch.stream, "delete_tournament")
            with pytest.raises(Refused, match="not_found"):
                await watch.until(lambda _: False)
            await call(node, f"/{undrawn}")
            assert bool(traces(tmp_path, "Gracz")) == crash
    async with running("127.0.0.1", 0, tmp_path) as node:
        await call(node, f"/{undrawn}")
        assert (traces(tmp_path, "Gracz"), await listed(node)) == ([], backups)
        await restore(node, backups[0])
        assert (await fetch(node, f"/api/streams/{kept.stream}")).status == 200


async def test_a_backup_too_damaged_to_erase_from_is_removed(node, connect, tmp_path):
    organiser, watch, _ = await half_played(connect, node)
    file = tmp_path / "data/backups" / f"{await make(node)}.sqlite3"
    file.write_bytes(b"junk" + file.read_bytes())
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    assert (await call(node, f"/{file.stem}")).status == 404
