"""Undoing a line of the record, a result, or a player's leaving."""

import pytest

from tests.engine.tournament.cups import CupRun, T, standing_of
from tests.engine.world import refused


def reinstate(run, entry):
    voids = run.ask("preview_reinstate", cup=0, entry=entry)["voids"]
    run.judge("reinstate", cup=0, entry=entry, voids=voids)
    return voids


def test_a_withdrawn_winner_who_waited_for_an_opponent_comes_back():
    run = CupRun.drawn(12)
    leaver = run.win(0)
    run.judge("withdraw", cup=0, entry=leaver)
    opponent = run.win(1)
    assert (run.matches()[6].winner, run.matches()[6].how) == (opponent, "walkover")
    run.judge("reinstate", cup=0, entry=leaver, reason="mistake")
    assert (run.matches()[6].status, run.pair(6)) == ("called", [leaver, opponent])
    assert run.view["entries"][leaver]["left"] == []
    assert run.record()[-1] == "reinstatement"
    with refused("cannot_undo"):
        run.judge("reinstate", cup=0, entry=leaver)


def test_games_played_on_a_walkover_are_voided_only_as_previewed():
    run = CupRun.drawn(12)
    leaver, other = run.pair(0)
    run.player(leaver, "withdraw", cup=0, entry=leaver)
    run.win(1)
    run.win(6, other)
    with refused("stale"):
        run.judge("reinstate", cup=0, entry=leaver)
    assert reinstate(run, leaver) == [6]
    assert [run.matches()[n].status for n in (0, 1, 6)] == ["called", "finished", "pending"]
    assert run.view["record"][-1]["voided"] == [6]


def test_one_of_two_absentees_comes_back_and_walks_over():
    run = CupRun.drawn(6)
    back, _ = run.pair(0)
    run.judge("walkover", cup=0, match=0, winner=None)
    assert reinstate(run, back) == []
    assert (run.matches()[0].winner, run.matches()[0].how) == (back, "walkover")


def test_a_no_show_that_came_before_the_withdrawal_stands():
    run = CupRun.drawn(3)
    absent, present = run.pair(0)
    run.judge("walkover", cup=0, match=0, winner=present)
    run.judge("withdraw", cup=0, entry=absent)
    reinstate(run, absent)
    assert run.matches()[0].winner == present
    assert run.matches()[1].outcome is None


def test_a_disqualified_champion_gets_back_the_podium_that_a_lot_gave():
    run = CupRun.drawn(3)
    run.circle()
    run.circle()
    podium = run.cup.podium
    run.judge("withdraw", cup=0, entry=podium[0], disqualify=True)
    assert run.ask("preview_reinstate", cup=0, entry=podium[0])["podium"]
    reinstate(run, podium[0])
    assert (run.cup.podium, run.record().count("final_lot")) == (podium, 1)


def test_naming_a_disqualified_winner_again_brings_them_back():
    run = CupRun.drawn(6)
    x, y = run.pair(0)
    for entry in (x, y):
        run.judge("withdraw", cup=0, entry=entry, disqualify=True)
    run.correct(0, y)
    run.play_out()
    assert len(run.cup.podium) == 3
    assert y in run.cup.podium


def test_undoing_a_correction_restores_the_games_that_it_voided():
    run = CupRun.drawn(12)
    run.play_out()
    before = standing_of(run.view)
    assert len(run.correct(0, sum(run.pair(0)) - run.matches()[0].winner)) == 3
    assert run.undo() == []
    assert standing_of(run.view) == before
    assert run.view["record"][-1]["undoes"] == len(run.view["record"]) - 2


def test_undoing_an_online_result_keeps_the_tie_before_it():
    run = CupRun.drawn(2)
    run.tie(0)
    run.win(0)
    run.judge("undo_result", cup=0, match=0)
    (match,) = run.matches()
    assert (match.status, len(match.games), run.cup.podium) == ("called", 1, ())


def test_an_undone_result_goes_on_at_its_table_and_the_next_pair_waits_again():
    run = CupRun(6, games=("jenga",))
    run.judge("configure", tables={"jenga": 1})
    run.judge("draw", cup=0)
    for turn, action in enumerate(("start", "next", "next")):
        run.judge("referee", cup=0, match=0, attempt=1, turn=turn, action=action)
    run.win(0)
    assert run.matches()[1].status == "called"
    run.undo()
    resumed, waiting, *_ = run.matches()
    assert (resumed.status, resumed.table.number, resumed.table.turn) == ("playing", 1, 3)
    assert waiting.status == "pending"


def test_undoing_the_start_of_a_round_lists_the_games_that_have_begun():
    run = CupRun.drawn(6, judged=True)
    run.judge("start_round", cup=0, round=1)
    room = run.start(1)
    assert run.undo() == [1]
    assert (run.matches("called"), run.cup.next_round) == ([], 1)
    assert run.world.view(room)["phase"] == "cancelled"


def test_a_line_waits_for_the_later_one_about_the_same_thing():
    run = CupRun.drawn(6)
    a, b = run.pair(0)
    run.judge("award", cup=0, match=0, winner=a)
    run.correct(0, b)
    assert not run.ask("preview_undo", line=1)["possible"]
    with refused("cannot_undo"):
        run.undo(1)
    run.undo(2)
    run.undo(1)
    assert run.matches()[0].status == "called"
    assert run.ask("desk")["undoable"] == [3, 4]


def test_a_game_whose_room_was_closed_for_a_replay_cannot_be_brought_back():
    run = CupRun.drawn(2)
    run.judge("order_replay", cup=0, match=0, attempt=1)
    assert run.ask("desk")["undoable"] == []


@pytest.mark.parametrize(
    ("type", "fields"),
    [("update_entry", {"entry": 0, "name": "Ktoś Inny"}), ("new_card", {"entry": 0})],
)
def test_a_name_and_a_card_are_put_back(type, fields):
    run = CupRun.drawn(2)
    before = run.state.entries[0]
    run.judge(type, **fields)
    assert run.state.entries[0] != before
    run.undo()
    assert run.state.entries[0] == before


def test_a_head_judge_undoes_only_in_their_own_game_and_never_for_themselves():
    run = CupRun.drawn(6, games=("checkers", "chinczyk"))
    run.judge("invite_judge", game="checkers", name="Basia")
    run.player(0, "accept_invitation", code=run.state.judges["checkers"].code)
    for cup, entry in ((1, 1), (0, 0), (0, 1)):
        run.judge("withdraw", cup=cup, entry=entry)
    for line in (2, 3):
        with refused("forbidden"):
            run.player(0, "undo", line=line)
    with refused("forbidden"):
        run.player(0, "reinstate", cup=0, entry=0)
    run.player(0, "undo", line=4)
    assert run.world.you(T, "p1")["own"]["to_play"] == [0]


def test_undoing_an_online_result_names_the_games_that_were_played_on_it():
    run = CupRun.drawn(12)
    run.win(0)
    run.win(1)
    (later,) = run.cup.fed_by(run.cup.matches[0])
    run.win(later)
    assert run.ask("preview_undo_result", cup=0, match=0)["voids"] == [later]
    with refused("stale"):
        run.judge("undo_result", cup=0, match=0)
