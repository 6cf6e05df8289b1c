"""Restoring a backup while the server runs, or by copying the file."""

import asyncio
import lzma
import shutil
import sqlite3
from contextlib import closing

import pytest

from plansza import Refused
from server.backups import service
from server.cli.backup import back_up
from server.node import running
from server.store import data_file
from server.store.database import FILE_NAME
from server.web.limits import limits
from tests import playing
from tests.paths import DATA
from tests.playing import CHECKERS, half_played
from tests.server.backups.api import call, listed, make, restore
from tests.server.wire import fetch, greeted


async def play(seat, move):
    await seat[0].play(seat[1], {"type": "move_piece", "move": move})


async def seen_with(server, room, seq, **epoch):
    async with greeted(server) as raw:
        await raw.send({"type": "watch", "stream": room, "seq": seq, **epoch})
        return await raw.receive("view", "patch"), raw.welcome["epoch"]


async def test_a_restore_names_its_losses_pauses_the_cup_and_can_be_taken_back(node, connect):
    organiser, watch, seats = await half_played(connect, node)
    (loser, room), position = seats[0], seats[0][1].view["position"]
    backup = await make(node)
    assert (await call(node, f"/{backup}/preview")).json["tournaments"] == []
    await loser.send(room.stream, "resign")
    await watch.until(lambda _: not playing.matches(watch, "playing"))
    results = len(playing.matches(watch, "finished"))
    later = await organiser.send(None, "create_tournament", name="Nowy", cups=[{"rules": CHECKERS}])
    await playing.friendly(connect, node)

    preview = (await call(node, f"/{backup}/preview")).json
    new, old = sorted(preview["tournaments"], key=lambda each: each["name"])
    assert (new["name"], new["then"], preview["friendly_games"]) == ("Nowy", None, 1)
    assert (old["now"], old["then"]) == tuple(
        {"people": 6, "results": n} for n in (results, results - 1)
    )
    assert old["games"] >= 1

    await restore(node, backup)
    await watch.until(lambda view: view["cups"][0]["on_break"])
    await room.until(lambda view: view["phase"] == "playing" and view["deadline"] is None)
    assert room.view["position"] == position
    assert (await fetch(node, f"/api/streams/{later}")).status == 404
    await organiser.send(watch.stream, "set_break", cup=0, on_break=False)
    for _, seat in seats:
        await seat.until(lambda view: view["deadline"])
    assert 0 < room.view["deadline"] - node.hub.store.now() <= 30_000
    await playing.move(seats)

    await restore(node, *await listed(node, "before_restore"))
    await room.until(lambda view: view["outcome"])
    assert (await fetch(node, f"/api/streams/{later}")).status == 200


async def test_a_restored_friendly_game_has_no_clock_until_its_next_move(node, connect):
    white, black = await playing.friendly(connect, node, CHECKERS | {"clock": {"seconds": 60}})
    await restore(node, await make(node))
    room = await (await connect(node)).watch(white[1].stream)
    assert (room.view["phase"], room.view["deadline"]) == ("playing", None)
    await white[1].reach(room.seq)
    await play(white, "a3-b4")
    await black[1].until(lambda view: view["turn"]["seat"] == 1 and view["deadline"])


async def test_a_restore_keeps_the_public_address(node, connect):
    organiser = await connect(node, organiser=True)
    await organiser.send(None, "set_public_address", address="https://yesterday.example")
    backup = await make(node)
    for address in ("https://today.example", None):
        await (await connect(node, organiser=True)).send(
            None, "set_public_address", address=address
        )
        await restore(node, backup)
        assert (await node.hub.settings()).public_address == address


async def test_a_download_is_given_time_by_its_size(node, monkeypatch):
    backup = await make(node)
    monkeypatch.setattr(limits, "TRANSFER_GRACE_SECONDS", 0)
    assert (await call(node, f"/{backup}")).body.startswith(b"SQLite")


async def test_a_sleeper_whose_seq_is_equal_gets_the_restored_game(node, connect):
    white, _ = seats = await playing.friendly(connect, node)
    room, backup = white[1], await make(node)
    for _ in range(2):  # the restore itself adds an event
        await playing.move(seats)
    asleep_at = room.seq
    same, epoch = await seen_with(node, room.stream, asleep_at)
    assert same["changes"] == []
    await restore(node, backup)
    await room.until(lambda view: not view["history"])
    await play(white, "g3-h4")
    assert room.seq == asleep_at
    for known in ({}, {"epoch": epoch}):  # a client of the release, and one of today
        fresh, new_epoch = await seen_with(node, room.stream, asleep_at, **known)
        assert fresh["view"] == room.view
    assert (await seen_with(node, room.stream, asleep_at, epoch=new_epoch))[0]["changes"] == []


async def test_so_it_does_after_a_copy_by_hand(tmp_path, connect):
    async with running("127.0.0.1", 0, tmp_path / "data") as node:
        white, _ = await playing.friendly(connect, node)
        back_up(tmp_path / "data", None, tmp_path / "backup")
        await play(white, "a3-b4")
        room, asleep_at = white[1].stream, white[1].seq
    shutil.copy(tmp_path / "backup", tmp_path / "data" / FILE_NAME)
    async with running("127.0.0.1", 0, tmp_path / "data") as node:
        client = await connect(node, token=white[0].token)
        await play((client, watch := await client.watch(room)), "g3-h4")
        assert watch.seq == asleep_at
        assert (await seen_with(node, room, asleep_at))[0]["view"] == watch.view
        restored = node.hub.store.restored
    async with running("127.0.0.1", 0, tmp_path / "data") as node:
        assert node.hub.store.restored == restored > 0


async def test_a_command_sent_during_a_restore_is_not_sent_again(node, connect, monkeypatch):
    (client, room), _ = await playing.friendly(connect, node)
    backup, forget_all, resigning = await make(node), node.hub.forget_all, []

    async def resign_meanwhile():
        resigning.append(asyncio.create_task(client.send(room.stream, "resign")))
        await forget_all()

    monkeypatch.setattr(node.hub, "forget_all", resign_meanwhile)
    await restore(node, backup)
    with pytest.raises(Refused, match="stale"):
        await resigning[0]
    assert (await (await connect(node)).watch(room.stream)).view["outcome"] is None


async def test_a_backup_of_the_release_is_restored_under_this_servers_key(tmp_path, connect):
    release = (DATA / "format-1" / "plansza.sqlite3").read_bytes()
    async with running("127.0.0.1", 0, tmp_path) as node:
        uploaded = (await call(node, "/upload", release)).json["id"]
        preview = (await call(node, f"/{uploaded}/preview")).json
        assert [each["now"] for each in preview["tournaments"]] == [None]
        await restore(node, uploaded)
    async with running("127.0.0.1", 0, tmp_path) as again:
        assert again.key == node.key
        lists = (await (await connect(again, organiser=True)).watch("console")).view
        names = [each["name"] for each in lists["tournaments"] + lists["unlisted"]]
        assert names == [preview["tournaments"][0]["name"]]


@pytest.mark.thorough
async def test_all_that_the_release_stored_restores_undamaged(node):
    release = lzma.decompress((DATA / "format-1/0.1.0/plansza.sqlite3.xz").read_bytes())
    await restore(node, (await call(node, "/upload", release)).json["id"])
    assert await node.hub.store.count("t-") > 1


def altered(tmp_path, content, statement):
    (path := tmp_path / "altered").write_bytes(content)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)
    return path.read_bytes()


async def test_no_empty_damaged_or_foreign_file_restores_in_silence(node, connect, tmp_path):
    _, watch, _ = await half_played(connect, node)
    backup = await make(node)
    download = await call(node, f"/{backup}")
    assert ".sqlite3" in download.headers["Content-Disposition"]
    whole = download.body
    for content, code in [
        (b"", "bad_file"),
        (whole[:4096], "bad_file"),
        (whole[:-4096], "bad_file"),
        (whole[:-4096] + bytes(4096), "bad_file"),
        (b'{"plansza": 1}', "bad_file"),
        (altered(tmp_path, b"", "CREATE TABLE meta (secret)"), "bad_file"),
        (altered(tmp_path, whole, "DROP TABLE events"), "bad_file"),
        (altered(tmp_path, whole, "PRAGMA user_version = 99"), "unsupported_version"),
    ]:
        assert (await call(node, "/upload", content)).json["code"] == code
        (tmp_path / "data/backups" / f"{backup}.sqlite3").write_bytes(content)
        assert (await call(node, f"/{backup}/restore", b"")).json["code"] == code
    assert (await listed(node, "uploaded"), node.hub.store.restored) == ([], 0)

    flipped = whole.replace(b"Niepowtarzalna", b"Niepowtarzalny")
    uploaded = (await call(node, "/upload", flipped)).json["id"]
    assert (await call(node, f"/{uploaded}/preview")).json["damaged"] > 0
    assert (await call(node, f"/{uploaded}/restore", b"")).json["code"] == "bad_file"
    assert (await fetch(node, f"/api/streams/{watch.stream}")).status == 200
    await restore(node, uploaded, "?damaged=accept")


async def test_a_restore_that_fails_changes_nothing(node, connect, monkeypatch):
    backup, move = await make(node), data_file.move
    seats = await playing.friendly(connect, node)

    def refuse(source, target):
        if target == node.hub.store.path:
            raise PermissionError
        move(source, target)

    monkeypatch.setattr(service.data_file, "move", refuse)
    assert (await call(node, f"/{backup}/restore", b"")).status == 503
    await playing.move(seats)


async def test_a_data_file_that_rots_while_served_is_restored_and_set_aside(tmp_path, connect):
    async with running("127.0.0.1", 0, tmp_path) as node:
        _, watch, _ = await half_played(connect, node)
        backup = await make(node)
    async with running("127.0.0.1", 0, tmp_path) as node:
        with (tmp_path / FILE_NAME).open("r+b") as file:
            file.seek(-4096, 2)
            file.write(b"\xff" * 4096)
        assert (await call(node, "", b"")).status == 503
        assert (await call(node)).json["problem"] == "failed"
        assert (await call(node, f"/{backup}/preview")).status == 200
        await restore(node, backup)
        assert (await (await connect(node)).watch(watch.stream)).view["cups"][0]["on_break"]
    assert (tmp_path / "backups/damaged" / FILE_NAME).exists()


async def test_redis_says_that_it_makes_its_own(nodes):
    (node,) = await nodes(1)
    assert (await call(node)).json["available"] is False
    assert (await call(node, "", b"")).json["code"] == "not_offered_here"
