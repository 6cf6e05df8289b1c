"""Whatever the engine can be made to do must verify."""

import json
from io import BytesIO
from unittest.mock import patch

import pytest

from server.files.importing import read_transfer
from server.verify.report import verify
from tests.server.verify.samples import (
    SEEDS,
    Logged,
    checkers_game,
    chinczyk_game,
    held,
    jenga_game,
    logged_cup,
    unruly_cup,
)

ADDED = {"seat": 0, "seconds": 60}


def test_cups_with_every_kind_of_ruling_verify_as_records_and_as_transfer_files():
    seen = set()
    for seed in SEEDS:
        world = unruly_cup(seed)
        record = world.record()
        assert held(record).lots == held(world.transfer()).lots > 0
        assert b"sekret" not in record
        tournament = json.loads(record)["tournament"]
        for step in tournament["cups"][0]["log"]:
            seen |= {step["type"], step.get("how"), step.get("note", {}).get("kind")}
        seen |= {step["type"] for game in tournament["games"] for step in game["log"]}
    assert seen >= {
        *("redraw", "swap", "late_entry", "match_lot", "final_lot", "final_replay", "correction"),
        *("walkover", "award", "disqualification", "voided", "reinstated", "table_begun"),
        *("tie_break", "taken_back", "time_added", "rewound", "result_restored", "reinstatement"),
    }


def test_a_removed_cup_verifies_as_one_that_was_never_drawn():
    run = logged_cup(2, games=("jenga", "checkers"))
    run.judge("set_break", cup=0, on_break=True)
    run.judge("remove_cup", cup=0)
    run.judge("draw", cup=1)
    run.win(0, cup=1)
    assert held(run.world.record()).podiums == held(run.world.transfer()).podiums == 1


def test_whole_games_verify_with_their_huffs_and_the_turns_that_the_server_played():
    assert b'"huffed"' in checkers_game()
    assert held(checkers_game()).moves == checkers_game().count(b'"moved"')
    assert b'"auto": true' in chinczyk_game()
    assert held(chinczyk_game()).rolls == chinczyk_game().count(b'"rolled"')


@pytest.mark.parametrize("game", ["checkers", "chinczyk"])
def test_a_game_against_a_bot_that_ends_on_time_verifies(game):
    world = Logged()
    world.do("r-1", "a", "play_bot", name="Ala", rules={"game": game}, level="easy")
    world.start("r-1")
    while world.state("r-1").is_open:
        if world.state("r-1").bots_turn:
            world.step("r-1")
        world.wait(100)
    assert world.state("r-1").outcome.reason == "time"
    assert held(world.game()).first_moves == 1


def test_a_game_in_which_a_bot_waited_verifies():
    world = Logged()
    world.do("r-1", "a", "play_bot", name="Ala", rules={"game": "checkers"}, level="easy")
    world.start("r-1")
    world.absent = {"a"}
    for hours in (1, 25):
        world.step("r-1")
        world.wait(hours * 3600)
    assert world.state("r-1").outcome.reason == "absence"
    assert held(world.game()).moves >= 3


@pytest.mark.parametrize("game", ["checkers", "jenga"])
def test_undone_rulings_verify_but_not_without_their_lines_or_with_nothing_to_undo(game):
    run = logged_cup(2, games=(game,), venue="online")
    run.judge("draw", cup=0)
    world, room = run.world, run.room(0)
    world.start(room)
    world.step(room, work=False)  # in Jenga it is still being played out
    for ruling, (command, fields) in enumerate(
        [("take_back", {"decision": world.state(room).decision}), ("add_time", ADDED)], 1
    ):
        world.do(room, "organiser", command, **fields)
        world.do(room, "organiser", "undo_last", ruling=ruling)
    world.step(room)
    run.win(0)
    record = world.record()
    assert held(record).moves == held(world.transfer()).moves == len(world.state(room).history) > 0
    assert "no ruling on the record" in verify(record.replace(b'"undo"', b'"pause"')).what
    assert "may be undone" in verify(record.replace(b'"taken_back"', b'"undone"')).what


def test_jenga_is_simulated_again_unless_the_physics_is_declined_or_missing():
    tally = held(jenga_game())
    assert tally.simulated == tally.moves >= 2
    assert tally.notices == []
    tally = held(jenga_game(), physics=False)
    assert tally.simulated == 0
    assert "--no-physics" in tally.notices[0]
    with patch("server.games.jenga.extras.find_spec", lambda _: None):
        assert "rapier3d" in held(jenga_game()).notices[0]


def test_a_podium_of_the_first_release_with_an_absent_finalist_still_verifies():
    run = logged_cup(3)
    run.judge("draw", cup=0)
    while called := run.matches("called"):
        run.judge("walkover", cup=0, match=called[0].id, winner=max(run.pair(called[0].id)))
    record = run.world.record()
    older = json.loads(record.replace(b'"podium": [2, 1]', b'"podium": [2, 1, 0]'))
    assert older["tournament"]["cups"][0].pop("standings")[2]["rank"] is None
    assert older["tournament"]["cups"][0]["podium"] == [2, 1, 0]
    assert held(json.dumps(older).encode()).podiums == held(record).podiums == 1


def test_extra_games_travel_with_their_tournament_and_stay_out_of_its_record():
    run = logged_cup(12, playing_on=True)
    run.judge("draw", cup=0)
    for match in run.matches("called")[:4]:
        run.player(sum(run.pair(match.id)) - run.win(match.id), "ask_to_play")
    finished, stopped = (game["room"] for game in run.view["playing_on"]["games"])
    for room in (finished, stopped):
        run.world.start(room)
        run.world.play_on(room, 3)
    run.world.do(finished, run.world.seated(finished)[0], "resign")
    run.judge("end_extra_game", number=1)
    assert held(run.world.transfer()).games == held(run.world.record()).games + 2
    assert [held(run.world.game(room)).games for room in (finished, stopped)] == [1, 1]
    assert len(read_transfer(BytesIO(run.world.transfer()), 0).appends) == len(run.state.rooms) + 1
