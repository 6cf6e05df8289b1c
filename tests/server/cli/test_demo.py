"""`plansza demo`."""

import json
import os
import subprocess

import pytest

from engine.checkers.game import Checkers, MovePiece
from engine.checkers.game import Rules as CheckersRules
from engine.chinczyk.game import Chinczyk, MovePawn, Roll
from engine.chinczyk.game import Rules as ChinczykRules
from harness.server import PLANSZA, plansza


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
