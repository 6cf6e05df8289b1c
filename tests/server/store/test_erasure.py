"""A deleted tournament leaves no trace in the data folder."""

import asyncio
import shutil

import pytest

from plansza import Refused
from server.node import running
from server.store.database import Database
from tests import playing
from tests.playing import half_played
from tests.server.wire import http


def traces(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


async def test_deleting_erases_a_tournament_from_the_files(node, connect, tmp_path):
    organiser, watch, seats = await half_played(connect, node)
    kept = await playing.friendly(connect, node)
    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    assert traces(tmp_path / "data", "Niepowtarzalna")
    await organiser.send(watch.stream, "delete_tournament")
    for gone in (watch, seats[0][1]):
        with pytest.raises(Refused, match="not_found"):
            await gone.until(lambda _: False)
    assert traces(tmp_path / "data", "Niepowtarzalna") == traces(tmp_path / "data", "Gracz") == []
    lists = (await organiser.watch("console")).view
    assert (lists["tournaments"], lists["unlisted"]) == ([], [])
    await playing.move(kept)
    assert (await http(node, "/api/tournaments", exported))[0] == 201
    assert (await organiser.watch(watch.stream)).view["entries"] == watch.view["entries"]


@pytest.mark.parametrize("cut_short", ["erase", "_scrub"])
async def test_an_erasure_resumes_after_a_crash(node, tmp_path, connect, monkeypatch, cut_short):
    organiser, watch, _ = await half_played(connect, node)
    crashed, real = tmp_path / "crashed", getattr(Database, cut_short)

    def copy_the_files_first(*arguments):
        if not crashed.exists():
            shutil.copytree(tmp_path / "data", crashed)
        real(*arguments)

    monkeypatch.setattr(Database, cut_short, copy_the_files_first)
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    assert traces(crashed, "Niepowtarzalna")
    async with running("127.0.0.1", 0, crashed) as restarted:
        while await restarted.hub.store.read(watch.stream, 0):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert traces(crashed, "Niepowtarzalna") == []
