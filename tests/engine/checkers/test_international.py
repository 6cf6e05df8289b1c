"""What only the large board has: its notation, its ties and its review."""

from random import Random

import pytest

from engine.checkers import review
from engine.checkers.game import Checkers, MovePiece, Rules, State
from engine.checkers.notation import NUMERIC, FenError
from engine.game import Outcome

GAME, RULES = Checkers(), Rules("international")


def at(fen):
    return State(RULES, NUMERIC.read_fen(fen), None)


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, GAME.play(state, MovePiece(move)), 0)
    return state


def drift(state, most=100):
    """Kings move, with no capture, threat or repetition. Gives the last state, and the plies."""
    random, plies = Random(1), 0
    while plies < most and not GAME.outcome(state):
        reached = [after(state, move) for move in sorted(state.legal)]
        quiet = [
            each
            for each in reached
            if each.reversible
            and each.position not in each.reversible
            and not GAME.view(each).must_capture
        ]
        state, plies = random.choice(quiet), plies + 1
    return state, plies


def test_a_fen_has_numbers_in_order_and_may_have_ranges():
    assert NUMERIC.read_fen("W:W31-50:B1-20") == GAME.start(RULES, False).position
    assert GAME.view(at("b:w11,K01,k21-22:B12,K2.")).fen == "B:WK1,11,K21,K22:BK2,12"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [("W:W51:B1", "from 1 to 50"), ("W:Wc3:B1", "'c3'"), ("W:W30-50:B1", "at most 20 pieces")],
)
def test_a_bad_fen_names_its_cause(fen, cause):
    with pytest.raises(FenError, match=cause):
        NUMERIC.read_fen(fen)


def test_a_man_that_only_passes_the_last_row_stays_a_man():
    assert GAME.view(after(at("W:W12:B8,9,45"), "12x3x14")).fen == "B:W14:B45"


@pytest.mark.parametrize(
    ("fen", "moves", "reason"),
    [
        ("W:WK47:BK3", 5, "lone_king"),
        ("B:WK47,36:BK3", 5, "lone_king"),
        ("W:WK47:BK3,K4,15", 16, "lone_king"),
        ("W:WK47,K48,K49:BK3", 16, "lone_king"),
        ("W:WK47,36,45,50:BK3", 25, "kings_only"),
        ("W:WK47,36:BK3,15", 25, "kings_only"),
    ],
)
def test_an_ending_is_a_tie_after_its_moves(fen, moves, reason):
    state, plies = drift(at(fen))
    assert (plies, GAME.outcome(state)) == (2 * moves, Outcome(None, reason))


def test_the_count_starts_with_the_first_king_and_a_man_does_not_restart_it():
    crowned = after(at("B:W6,36:BK15"), "15-20", "6-1")
    assert drift(crowned)[1] == 10
    assert drift(after(crowned, "20-25", "36-31"))[1] == 8


def test_a_capture_starts_the_shorter_count_and_does_not_restart_it():
    assert drift(after(at("W:WK47,K50,19:BK3"), "19-14", "3x25"))[1] == 10
    assert drift(after(at("W:WK50,19:BK3"), "19-14", "3x25"))[1] == 8


def test_a_win_on_the_last_move_is_a_win():
    last = State(RULES, NUMERIC.read_fen("W:WK46:BK28"), None, lone_king_plies=9)
    assert GAME.outcome(after(last, "46x5")) == Outcome(0, "no_pieces")


def test_the_review_names_the_man_that_was_left_hanging(monkeypatch):
    monkeypatch.setattr(review, "RECHECK_NODES", 1_000)
    states, plays = [GAME.start(RULES, False)], []
    for move in ("32-28", "18-23", "37-32", "23-29", "34x23", "17-22", "28x17", "19x26"):
        move = next(m for m in states[-1].legal if m.startswith(move[:3]) and m.endswith(move[-2:]))
        plays.append(GAME.play(states[-1], MovePiece(move)))
        states.append(GAME.apply(states[-1], plays[-1], 0))
    blunder = review.review(states, plays).blunder
    assert (blunder.step, blunder.seat, blunder.played) == (2, 0, "37-32")
