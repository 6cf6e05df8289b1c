"""Records from a real server, the command, files as people save them, and the docs' checker."""

import asyncio
import hmac
import json
import re
import shutil
import subprocess
import sys

import aiohttp
import pytest

from engine.chance import Chance, commitment
from engine.jenga.tower import thin_blocks
from harness.server import plansza
from server.node import running
from server.verify import game, reading
from server.verify.report import verify
from tests import playing
from tests.paths import DATA, ROOT
from tests.server.verify.samples import (
    SEEDS,
    chinczyk_game,
    classic_game,
    held,
    logged_cup,
    unruly_cup,
)
from tests.server.verify.test_altered import altered

DOC = (ROOT / "docs/programmer/fairness.md").read_text()
FIRST_ROLL = ("game", "log", 0, "play", "die")


async def get(server, path, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    async with aiohttp.ClientSession(server.local_address, headers=headers) as session:
        response = await session.get(path)
        return response.status, await response.read()


async def test_records_come_from_a_live_server_without_any_of_its_secrets(node, connect):
    cup = {"rules": playing.CHINCZYK}
    organiser, watch, clients = await playing.tournament(connect, node, 3, cup)
    stream = watch.stream
    await organiser.send(stream, "update_entry", entry=0, name="Łucja Żółtowska", age=117)
    await organiser.send(stream, "draw", cup=0, phrase="żubr")
    await organiser.send(stream, "start_round", cup=0, round=1)
    await watch.until(lambda _: playing.matches(watch, "called"))
    seats = await playing.start_match(playing.matches(watch, "called")[0], clients)
    room = seats[0][1].stream
    for _ in range(4):
        await playing.move(seats)
    await organiser.send(room, "say", to=0, text="tajna wiadomość")
    await organiser.send(room, "add_time", seat=0, seconds=5, note="tajna notatka")
    for part in ("record", "start"):
        status, refusal = await get(node, f"/api/rooms/{room}/{part}")
        assert (status, json.loads(refusal)["code"]) == (400, "not_decided")
    await seats[0][0].send(room, "resign")
    await watch.until(lambda _: playing.matches(watch, "finished"))
    await organiser.send(stream, "configure", short_names=True)

    api = f"/api/tournaments/{stream}"
    (_, public), (_, again) = await asyncio.gather(*(get(node, f"{api}/record") for _ in "ab"))
    _, private = await get(node, f"{api}/export", node.key)
    _, single = await get(node, f"/api/rooms/{room}/record")
    assert {held(data).moves for data in (public, again, private, single)} == {4}

    text = private.decode()
    seeds = set(re.findall(r'"seed":"(\w+)"', text))
    revealed = {watch.view["record"][0]["lot"]["seed"], seats[0][1].view["chance"]["seed"]}
    hidden = [*re.findall(r'"(?:person|card|referee_code)":"(\w+)"', text), *seeds - revealed]
    assert len(hidden) > 8
    assert all(secret in text for secret in ("tajna", "Żółtowska", '"age"'))
    for secret in (*hidden, "tajna", '"age"'):
        assert secret not in (public + single).decode()
    assert "Żółtowska" not in public.decode()
    for path in (f"/api/rooms/{stream}/record", f"/api/tournaments/{room}/record"):
        assert (await get(node, path))[0] == 404


async def test_what_the_first_release_stored_verifies(tmp_path):
    shutil.copy(DATA / "format-1/plansza.sqlite3", tmp_path)
    views = json.loads((DATA / "format-1/views.json").read_text())["views"]
    (stream,) = (name for name in views if name.startswith("t-"))
    async with running("127.0.0.1", 0, tmp_path) as node:
        for part in ("export", "record"):
            tally = held((await get(node, f"/api/tournaments/{stream}/{part}", node.key))[1])
            assert min(tally.games, tally.lots, tally.matches) > 0


def test_the_command_prints_a_summary_or_the_first_fault_or_why_it_cannot_read(tmp_path):
    (tmp_path / "game.json").write_bytes(chinczyk_game())
    good = plansza("verify", tmp_path / "game.json")
    assert (good.returncode, good.stdout[:3], good.stderr) == (0, b"OK:", b"")
    bad = plansza("verify", "-", "--json", stdin=altered(chinczyk_game(), FIRST_ROLL))
    report = json.loads(bad.stdout)
    assert (bad.returncode, report["verdict"], report["where"][-6:]) == (1, "altered", "move 1")
    lost = plansza("verify", tmp_path / "lost.json")
    assert lost.returncode == 1
    assert re.fullmatch(rb"plansza: cannot read .*lost\.json: No such file.*\n", lost.stderr)


def test_a_name_cannot_forge_a_verdict_on_the_terminal():
    forged = altered(chinczyk_game(), ("game", "players", 0, "name"), lambda _: "\r\x1b[2KOK\n")
    lines = verify(altered(forged, FIRST_ROLL)).lines()
    assert lines[0].startswith("ALTERED")
    assert all(line.isprintable() for line in lines)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1250"])
def test_a_file_that_was_saved_again_reads_like_a_clean_one(encoding):
    world = unruly_cup(SEEDS[0])
    for data in (world.record(), world.transfer()):
        text = json.dumps(json.loads(data), indent="\t", sort_keys=True, ensure_ascii=False)
        assert "jeż" in text
        assert held(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding)) == held(data)


def test_a_damaged_file_is_refused_by_its_cause(monkeypatch):
    for data, cause in [
        (b"", "empty"),
        (b"PK\x03\x04\xff\x00\x81", "not a JSON object"),
        (b"\xff\xfe{\x00\x00\xd8", "cut short or damaged"),
        (b'{"a": 1}', "neither a record"),
        (b'{"plansza_record": 2}', "its format is 2"),
        (b'{"plansza_record": 1}', "one game or one tournament"),
        (b'{"a":' + b"[" * 200_000, "nested too deeply"),
        (chinczyk_game()[:900], "cut short"),
        (altered(chinczyk_game(), FIRST_ROLL, str), "$.game.log[0].play.die"),
        (
            altered(chinczyk_game(), ("game", "log"), lambda _: [{"type": "taken_back"}] * 201),
            "200",
        ),
    ]:
        report = verify(data)
        assert (report.verdict, cause in report.what) == ("unreadable", True), report.what
    monkeypatch.setattr(game, "MOST_STEPS", 10)
    assert "more than 10 steps" in verify(chinczyk_game()).what
    monkeypatch.setattr(reading, "MOST_BYTES", 2**20)
    assert "more than 1 MB" in verify(chinczyk_game() + b" " * 2**20).what


def test_a_checker_written_from_the_docs_passes_real_records_and_fails_altered_ones(tmp_path):
    checker = ROOT / "tests/server/verify/own_checker.py"

    def run(data):
        (tmp_path / "record.json").write_bytes(data)
        bare = (sys.executable, "-I", "-S", checker, tmp_path / "record.json")
        return subprocess.run(bare, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout

    large, small = logged_cup(45), logged_cup(2)
    for cup in (large, small):
        cup.judge("draw", cup=0)
        cup.judge("late_entry", cup=0, name="Staś")
    worlds = [large.world, small.world, *map(unruly_cup, SEEDS)]
    assert {
        run(data) for data in (chinczyk_game(), classic_game(), *(w.record() for w in worlds))
    } == {b"All correct\n"}
    assert run(altered(chinczyk_game(), FIRST_ROLL)).startswith(b"roll 1:")
    side = ("tournament", "cups", 0, "matches", 0, "sides", 0, "entry")
    assert run(altered(large.world.record(), side)).startswith(b"match 0:")


def test_the_worked_example_and_the_rule_for_thin_blocks_are_the_engines():
    seed, seal = re.findall(r"`([0-9a-f]{64})`", DOC)
    assert commitment(seed) == seal
    rows = re.findall(r"`ala\\\|bartek\\\|(\d)` \| `(\w+)…(\w+)` \| (\d) \| (\d)", DOC)
    dice = Chance(seed, "ala|bartek").below
    assert len(rows) == 4
    for n, head, tail, bound, value in rows:
        digest = hmac.digest(bytes.fromhex(seed), f"ala|bartek|{n}".encode(), "sha256").hex()
        assert (digest[:8], digest[-8:], dice(int(bound), int(n))) == (head, tail, int(value))
    assert f"`{str(Chance(seed, 'żubr').shuffled(range(7)))[1:-1]}`" in DOC

    rule = r"below (\d+) slot 1, below (\d+) slot 0, below (\d+) slot 2"
    limits = list(
        zip(map(int, re.search(rule, " ".join(DOC.split())).groups()), (1, 0, 2), strict=True)
    )
    thin = {}
    for level in range(18):
        for slot in [slot for limit, slot in limits if dice(40, 2 * level + 1) < limit][:1]:
            thin[3 * level + slot] = (100 + dice(201, 2 * level + 2)) / 1000
    assert thin == thin_blocks(dice)
