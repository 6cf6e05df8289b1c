"""Cups of table games that the organiser names."""

import pytest

from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused

CHESS = {"game": "other", "name": "Szachy", "ties": True}
FOOTBALL = {"game": "other", "name": "Piłkarzyki"}


def of(rules, players, **setup):
    return CupRun.drawn(players, games=("other",), rules=rules, **setup)


@pytest.mark.parametrize("format", ["knockout", "swiss", "round_robin"])
def test_every_format_is_played_out_at_tables(format):
    run = of(FOOTBALL, 6, format=format, venue="online")
    assert run.cup.venue == "table"
    run.play_out()
    assert (run.cup.status, len(run.cup.podium)) == ("finished", 3)


def test_a_tie_is_taken_only_if_the_game_has_them():
    with refused("not_found"):
        of(FOOTBALL, 2).report("organiser", 0, None)
    run = of(CHESS, 2)
    run.report("organiser", 0, None)
    assert (run.cup.status, [game.tied for game in run.cup.matches[0].games]) == ("running", [True])


def test_each_name_has_its_own_tables_and_head_judge():
    run = CupRun(8, games=("other",), rules=CHESS)
    run.judge("set_up_cup", cup=None, setup={"rules": FOOTBALL | {"name": " Piłkarzyki\u202e"}})
    run.judge("configure", tables={"other:Szachy": 1, "other:Piłkarzyki": 3})
    run.judge("invite_judge", game="other:Piłkarzyki", name="Pani Ola")
    assert run.view["tables"] == {"other:Szachy": 1, "other:Piłkarzyki": 3}
    assert list(run.view["judges"]) == ["other:Piłkarzyki"]
    run.judge("draw", cup=0)
    assert len(run.matches("called")) == 1


def test_a_name_is_needed_and_kept():
    run = CupRun(2, games=("other",), rules=CHESS)
    with refused("bad_name"):
        run.judge("set_up_cup", cup=None, setup={"rules": CHESS | {"name": " "}})
    with refused("malformed"):
        run.judge("set_up_cup", cup=0, setup={"rules": FOOTBALL})
    assert len(run.world.state(T).cups) == 1
