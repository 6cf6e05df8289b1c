import json
import os
import signal
import socket
import subprocess

import pytest

from engine.checkers.game import Checkers, MovePiece
from engine.checkers.game import Rules as CheckersRules
from engine.chinczyk.game import Chinczyk, MovePawn, Roll
from engine.chinczyk.game import Rules as ChinczykRules
from tests import playing
from tests.process import PLANSZA, plansza

FENS = "W:Wh6:Bg7,c5,d2\nW:Wa3:Bb4,c5\nW:Wc3:Bh8\n"


@pytest.mark.parametrize(
    "saved",
    [
        FENS.encode(),
        FENS.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        FENS.strip().encode("utf-16"),
    ],
)
def test_moves_prints_a_line_for_each_position(saved):
    result = plansza("checkers", "moves", "--rules", "russian", stdin=saved)
    assert (result.stdout, result.returncode) == (b"h6:f8:b4:e1\n\nc3-b4 c3-d4\n", 0)


def test_a_bad_line_is_named_and_the_rest_are_answered():
    result = plansza("checkers", "moves", stdin=b"W:Wc4:B\nW:Wa1:Bh8\n")
    assert (result.stdout, result.returncode) == (b"\na1-b2\n", 1)
    assert b"line 1: 'c4' is not a dark square" in result.stderr


def test_perft_prints_the_count():
    assert plansza("checkers", "perft", "--rules", "english", "--depth", 5).stdout == b"7361\n"


def test_a_taken_port_and_an_unwritable_folder_get_one_line(tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, folder, cause in [
            (taken.getsockname()[1], tmp_path, "already in use"),
            (0, tmp_path / "file" / "data", "cannot write to the data folder"),
        ]:
            result = plansza("serve", "--host", "127.0.0.1", "--port", port, "--data", folder)
            (line,) = result.stderr.decode().splitlines()
            assert cause in line
            assert result.returncode == 1


async def test_serve_prints_its_addresses_and_stops_cleanly(process, connect):
    assert f"open {process.local_address}\n" in process.banner
    assert "█" in process.banner
    await playing.friendly(connect, process)
    key = process.key
    process.process.send_signal(signal.SIGTERM)
    assert await process.process.wait() == 0
    await process.start()
    assert process.key == key


def replay_checkers(moves):
    game = Checkers()
    state = game.start(CheckersRules(), False)
    for move in moves:
        state = game.apply(state, game.decide(state, MovePiece(move), None), 0)
    return game.outcome(state).winner


def replay_chinczyk(moves):
    game = Chinczyk()
    state = game.start(ChinczykRules(), False)
    for move in moves:
        assert move["seat"] == state.turn
        state = game.apply(state, game.decide(state, Roll(), lambda *_, m=move: m["die"] - 1), 0)
        if move["pawn"] is not None:
            state = game.apply(state, game.decide(state, MovePawn(move["pawn"]), None), 0)
    return game.outcome(state).winner


@pytest.mark.parametrize(
    ("game", "replay"), [("checkers", replay_checkers), ("chinczyk", replay_chinczyk)]
)
def test_the_demo_plays_a_legal_cup_and_a_seed_repeats_it(game, replay):
    runs = [plansza("demo", "--game", game, "--players", 8, "--seed", s, "--json") for s in "112"]
    assert [(run.returncode, run.stderr) for run in runs] == [(0, b"")] * 3
    assert runs[0].stdout == runs[1].stdout != runs[2].stdout
    record = json.loads(runs[0].stdout)
    standing = set(record["players"])
    for match in record["matches"]:
        assert set(match["players"]) <= standing
        assert match["round"] >= 1
        for played in match["games"]:
            winner = replay(played["moves"])
            assert played["winner"] == (None if winner is None else played["seats"][winner])
        if match["stage"] == "knockout":
            standing -= set(match["players"]) - {match["winner"]}
    assert len(record["players"]) == 8
    assert set(record["podium"]) == standing
    assert len(standing) == 3


def test_the_slow_demo_prints_an_address_to_watch(tmp_path):
    arguments = [PLANSZA, "demo", "--game", "checkers", "--players", "2"]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as demo:
        line = demo.stdout.readline()
        demo.terminate()
    assert line.startswith(b"Watch at http://127.0.0.1:")


async def test_a_folder_that_holds_data_is_backed_up_whatever_the_redis_variable_says(
    node, tmp_path, monkeypatch
):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1:1")
    assert plansza("backup", tmp_path, "--data", tmp_path / "data").returncode == 0
    assert b"redis-cli" in plansza("backup", "--data", tmp_path / "empty").stderr
