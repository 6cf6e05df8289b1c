"""The facts that a view states so that no client works them out. The World checks the patches."""

import pytest

from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def cup_view(run):
    return run.view["cups"][0]


def match_view(run, match=0):
    return cup_view(run)["matches"][match]


def test_entries_are_taken_while_they_are_open_and_a_cup_is_undrawn():
    run = CupRun(2, games=("checkers", "chinczyk"))
    run.judge("configure", entries_open=False)
    assert not run.view["takes_entries"]
    run.judge("configure", entries_open=True)
    run.judge("draw", cup=0)
    assert run.view["takes_entries"]
    run.player(2, "enter", name="Ola")
    run.judge("draw", cup=1)
    assert not run.view["takes_entries"]
    with refused("entries_closed"):
        run.player(3, "enter", name="Jan")


@pytest.mark.parametrize(
    ("game", "facts"),
    [("checkers", {"can_tie"}), ("chinczyk", set()), ("jenga", {"refereed", "asks_age"})],
)
def test_a_cup_says_what_its_game_allows(game, facts):
    cup = cup_view(CupRun(2, games=(game,)))
    assert {fact for fact in ("can_tie", "refereed", "asks_age") if cup[fact]} == facts


@pytest.mark.parametrize(("players", "rounds"), [(3, []), (4, [0]), (6, [1]), (13, [0, 1, 2])])
def test_every_round_before_the_final_is_reseedable(players, rounds):
    run = CupRun(players)
    assert cup_view(run)["reseedable_rounds"] == []
    run.judge("draw", cup=0)
    assert cup_view(run)["reseedable_rounds"] == rounds
    assert [n for n in range(5) if run.ask("preview_reseed", cup=0, round=n)["movable"]] == rounds


def test_a_late_entry_adds_a_reseedable_round():
    run = CupRun.drawn(6)
    run.judge("late_entry", cup=0, name="Late")
    assert cup_view(run)["reseedable_rounds"] == [0, 1]


def test_a_table_names_its_mover_who_loses_if_the_tower_falls():
    run = CupRun.drawn(2, games=("jenga",))
    first = match_view(run)["table"]["first"]
    movers = [match_view(run)["table"]["mover"]]
    for turn, action in enumerate(["start", "next", "next"]):
        run.judge("referee", cup=0, match=0, attempt=1, turn=turn, action=action)
        movers.append(match_view(run)["table"]["mover"])
    assert movers == [None, first, 1 - first, first]
    run.judge("referee", cup=0, match=0, attempt=1, turn=3, action="fell")
    assert match_view(run)["outcome"]["winner"] == 1 - first


def test_a_table_is_disputed_once_two_reports_differ():
    run = CupRun.drawn(2, venue="table")
    run.report("p0", 0, 0)
    assert not match_view(run)["table"]["disputed"]
    run.report("p1", 0, None)
    assert match_view(run)["table"]["disputed"]


def test_a_tie_is_told_from_a_game_cut_short():
    run = CupRun.drawn(2)
    room = run.start(0)
    assert not run.world.view(room)["tied"]
    run.tie(0)
    assert run.world.view(room)["tied"]
    run.start(0)
    run.judge("walkover", cup=0, match=0, winner=None)
    games = match_view(run)["games"]
    assert [(game["winner"], game["tied"]) for game in games] == [(None, True), (None, False)]


def test_a_room_that_nobody_came_to_is_not_tied():
    run = CupRun.drawn(2)
    room = run.room(0)
    run.world.wait(301)
    view = run.world.view(room)
    assert (view["outcome"], view["tied"]) == ({"winner": None, "reason": "no_show"}, False)
