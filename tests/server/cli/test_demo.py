"""`plansza demo`."""

import json
import os
import subprocess
from collections import Counter

import pytest

from engine.checkers.game import Checkers, MovePiece
from engine.checkers.game import Rules as CheckersRules
from engine.chinczyk.game import Chinczyk, MovePawn, Roll
from engine.chinczyk.game import Rules as ChinczykRules
from harness.server import PLANSZA, plansza
from server.cli.demo.choice import Choice
from server.errors import UserError
from tests.engine.chinczyk.referee import referee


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
    assert [row["place"] for row in record["standings"]] == [1, 2, 3, 4, 4, 4, 7, 7]
    assert [bye["round"] for bye in record["byes"]] == [1] * 4


@pytest.mark.parametrize(
    ("format", "rounds", "byes"), [("swiss", 3, [1, 2, 3]), ("round_robin", 5, [])]
)
def test_the_demos_standings_follow_from_its_matches_and_byes(format, rounds, byes):
    choice = ("--game", "checkers", "--players", 5, "--format", format, "--rounds", rounds)
    run = plansza("demo", *choice, "--seed", 1, "--json")
    record = json.loads(run.stdout)
    points = Counter(bye["player"] for bye in record["byes"])
    for match in record["matches"]:
        (game,) = match["games"]
        assert (match["stage"], game["seats"]) == (format, match["players"])
        assert match["winner"] == game["winner"]
        for player in match["players"]:
            points[player] += 0.5 if match["winner"] is None else match["winner"] == player
    assert Counter(match["round"] for match in record["matches"]) == dict.fromkeys(
        range(1, rounds + 1), 2
    )
    assert [bye["round"] for bye in record["byes"]] == byes
    rows = record["standings"]
    assert {row["name"]: row["points"] for row in rows} == points
    assert [row["name"] for row in rows[:3]] == record["podium"]
    merits = [(row["points"], *row["tie_breaks"]) for row in rows]
    assert merits == sorted(merits, reverse=True)


def test_a_friendly_classic_game_lists_every_roll_and_a_referee_finds_its_order():
    choice = ("--game", "chinczyk", "--rules", "classic", "--format", "friendly", "--players", 3)
    record = json.loads(plansza("demo", *choice, "--seed", 1, "--json").stdout)
    (match,) = record["matches"]
    (game,) = match["games"]
    assert game.keys() == {"seats", "winner", "order", "moves"}
    assert sorted(game["seats"]) == record["players"] == ["Ala", "Bartek", "Celina"]
    order = [game["seats"][seat] for seat in referee(3, 4, game["moves"])]
    assert order == game["order"] == record["podium"] == [r["name"] for r in record["standings"]]
    assert game["winner"] == match["winner"] == order[0]


def test_the_named_rules_reach_the_cup_and_the_friendly_game():
    cup = Choice("checkers", "english", 4, "swiss", None).cup_setup()
    assert cup["rules"] == {"game": "checkers", "moves": "english"}
    friendly = Choice("checkers", "brazilian", 2, "friendly", None).friendly_rules()
    assert friendly["moves"] == "brazilian"


@pytest.mark.parametrize(
    ("game", "rules", "players", "rounds", "why"),
    [
        ("chinczyk", "classic", 5, None, "at most 4 players"),
        ("chinczyk", None, 3, None, "at most 2 players"),
        ("chinczyk", "english", 2, None, "no rules named 'english'; it has classic"),
        ("checkers", None, 2, 3, "no rounds"),
    ],
)
def test_a_friendly_game_that_cannot_be_played_is_refused(game, rules, players, rounds, why):
    with pytest.raises(UserError, match=why):
        Choice(game, rules, players, "friendly", rounds).friendly_rules()


def test_the_demo_refuses_too_many_rounds_and_names_the_most():
    run = plansza("demo", "--game", "checkers", "--players", 7, "--format", "swiss", "--rounds", 5)
    assert (run.returncode, run.stdout) == (1, b"")
    assert b"swiss with 4 rounds" in run.stderr


def test_the_slow_demo_prints_an_address_to_watch(tmp_path):
    arguments = [PLANSZA, "demo", "--game", "checkers", "--players", "2"]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as demo:
        line = demo.stdout.readline()
        demo.terminate()
    assert line.startswith(b"Watch at http://127.0.0.1:")
