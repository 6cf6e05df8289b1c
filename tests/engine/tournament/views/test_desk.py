"""A preview says what the command would then do."""

import pytest

from tests.engine.tournament.cups import CupRun


@pytest.mark.parametrize(
    ("marks", "ruled", "venue"),
    [
        ({}, None, "online"),
        ({"no_phone": True}, None, "table"),
        ({}, "table", "table"),
        ({"no_phone": True}, "online", "online"),
    ],
)
def test_a_match_is_called_to_the_previewed_venue(marks, ruled, venue):
    run = CupRun.drawn(2, judged=True)
    run.judge("update_entry", entry=0, marks=marks)
    if ruled:
        run.judge("set_venue", cup=0, match=0, venue=ruled)
    assert run.ask("preview_call", cup=0, match=0) == {"venue": venue}
    run.judge("start_round", cup=0, round=1)
    (called,) = run.matches("called")
    assert called.in_room == (venue == "online")


def options(run):
    previewed = run.ask("preview_correction", cup=0, match=0)["options"]
    return {option["winner"]: option["returning"] for option in previewed}


def test_only_a_result_can_be_corrected_and_not_to_itself():
    run = CupRun.drawn(6)
    assert options(run) == {}
    winner, loser = run.pair(0)
    run.win(0, winner)
    assert options(run) == {loser: [], None: []}


@pytest.mark.parametrize("choice", range(3))
def test_a_correction_brings_back_those_whom_it_previewed(choice):
    run = CupRun.drawn(6)
    absent, barred = run.pair(0)
    run.judge("walkover", cup=0, match=0, winner=None)
    run.judge("withdraw", cup=0, entry=barred, disqualify=True)
    previewed = options(run)
    assert previewed == {absent: [absent], barred: [barred], None: [absent]}
    winner = list(previewed)[choice]
    run.correct(0, winner)
    assert {absent, barred} - set(run.cup.left) == set(previewed[winner])
