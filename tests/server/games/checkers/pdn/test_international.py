"""PDN of games on 100 squares. The games here were made up for these tests."""

import pytest

from engine.checkers.game import Checkers, MovePiece, Rules
from engine.game import Outcome
from server.games.checkers.pdn.reader import list_games, open_game
from server.games.checkers.pdn.writer import _result, write_game

PLAYED = ["32-28", "17-22", "28x17", "12x21", "31-26", "7-12", "26x17", "12x21"]
MOVES = "1. 32-28 17-22 2. 28x17 12x21 3. 31-26 7-12 4. 26x17 12x21"
ENGLISH = '[Event "E"] 1. 11-15 22-18 2. 15x22 25x18 *\n'
ENDING = '[Event "E"] [FEN "W:W7:B26"] 1. 7-1 26-31 *\n'


def read(text, rules=None):
    return [(g.rules.moves, g.plies, g.problem) for g in list_games(text.encode(), rules).games]


@pytest.mark.parametrize(
    "written",
    [
        f'[GameType "20"] {MOVES} 1-1',
        f'[GameType "20,W,10,10,N1,0"] {MOVES} 1-1',
        f'[Variant "International"] [FEN "W:W31-50:B1-20:H0:F1"] {MOVES} 1/2-1/2',
        f'[Result "5-5"] {MOVES} 5-5',
        "01. 32-28  17-22 02. 28x17  12x21 03. 31-26  07-12 04. 26x17  12x21 1-1",
        "  1.32 - 28 17-22  2.28:17 12:21  3.31-26  7-12  4.26x 17 12x21\n1-1",
        "1. d4-e5 c7-d6 2. e5:c7 d8:b6 3. b4-a5 c9-d8 4. a5:c7 d8:b6 1-1",
    ],
)
def test_a_game_as_programs_write_it(written):
    game = open_game(written.encode(), 1)
    assert (game.rules.moves, game.problem, game.result) == ("international", None, "1/2-1/2")
    assert [step.play.move for step in game.history] == PLAYED


def test_one_file_may_hold_both_boards():
    both = f'{ENGLISH}[Event "E"] {MOVES} *\n[GameType "20"] 1. 33-29 *'
    assert read(both) == [("english", 4, None), *(("international", n, None) for n in (8, 1))]


def test_an_ending_that_fits_either_board_follows_its_file():
    assert read(f'{ENDING}[Event "E"] {MOVES}')[0] == ("international", 2, None)
    assert read(ENDING, "international") == [("international", 2, None)]


def test_the_chosen_rules_beat_a_wrong_tag():
    assert read(f'[GameType "21"] {MOVES}', "international") == [("international", 8, None)]
    assert read(f'[GameType "20"] {ENGLISH}', "english") == [("english", 4, None)]


def test_a_game_is_written_by_numbers_and_scored_out_of_two():
    game, rules, plays = Checkers(), Rules("international", clock=None), []
    for move in PLAYED:
        plays.append(game.play(game.states(rules, plays)[-1], MovePiece(move)))
    assert write_game({}, rules, plays) == f'[GameType "20,W,10,10,N2,0"]\n\n{MOVES} *\n\n'
    assert [_result(Outcome(seat, ""), rules) for seat in (0, 1, None)] == ["2-0", "0-2", "1-1"]
