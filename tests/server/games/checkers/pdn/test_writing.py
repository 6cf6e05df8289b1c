"""Exports, as our own reader and pydraughts read them."""

import re
from random import Random

import pytest
from draughts import Board, Move
from draughts.PDN import PDNReader
from msgspec.structs import replace

from engine.checkers.game import Checkers, Huff, Huffed, MovePiece, Rules, State
from engine.checkers.notation import ALGEBRAIC
from server.games.checkers.pdn.reader import open_game
from server.games.checkers.pdn.squares import read_setup
from server.games.checkers.pdn.writer import _standard_notation, write_game
from tests.paths import ROOT

GAME = Checkers()
TIED = {"Result": "1/2-1/2"}  # which needs no review


def random_game(rules, seed):
    random, state, plays = Random(seed), GAME.start(rules, False), []
    while not GAME.outcome(state):
        view = GAME.view(state)
        move = random.choice([*map(Huff, view.offenders), *map(MovePiece, view.options)])
        plays.append(GAME.play(state, move))
        state = GAME.apply(state, plays[-1], 0)
    return plays, state


def effect(play):
    """The play but for a king's landings on its way, of which PDN keeps only the turns."""
    if isinstance(play, Huffed):
        return play
    start, *_, end = re.split("[-:x]", play.move)
    return replace(play, move=f"{start} {end}")


@pytest.mark.parametrize("moves", ["russian", "brazilian", "english", "international"])
def test_pydraughts_reaches_the_same_positions(moves):
    played = [random_game(Rules(moves), seed) for seed in range(2)]
    text = "".join(write_game({"White": "Żaneta"}, Rules(moves), plays) for plays, _ in played)
    assert max(map(len, text.splitlines())) <= 80
    for game, (plays, state) in zip(PDNReader(text).games, played, strict=True):
        board = Board(game.variant)
        for move in game.moves:
            board.push(Move(board, pdn_move=move))
        assert game.variant == {"international": "standard"}.get(moves, moves)
        assert (game.tags["White"], len(game.moves)) == ("Żaneta", len(plays))
        assert read_setup(board.fen, True, state.rules.variant) == state.position


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules("brazilian", clock=None),
        Rules("english"),
        Rules("international"),
        Rules(capture="huff"),
        Rules(crowning="at-end"),
        Rules(capture="huff", crowning="at-end"),
    ],
    ids=str,
)
def test_every_play_comes_back(rules):
    texts = ""
    for seed in range(25):
        plays, _ = random_game(rules, seed)
        picks = [step for step, play in enumerate(plays) if isinstance(play, Huffed)]
        for part in (plays, *(plays[:step] for step in picks[:1])):  # also before a huff is picked
            texts += (text := write_game(TIED, rules, part))
            game = open_game(text.encode(), 1)
            assert (game.problem, game.rules) == (None, rules)
            shown = map(Checkers().shown, part)
            assert [effect(step.play) for step in game.history] == [*map(effect, shown)]
    assert ("/FEN" in texts) == (rules.capture == "huff" or rules.crowning == "at-end")


def test_a_huff_is_written_as_the_manual_shows():
    rules, plays = Rules(capture="huff", clock=None), []
    for move in ("c3-d4", "f6-e5", "a3-b4", "b6-a5"):
        plays.append(GAME.play(GAME.states(rules, plays)[-1], MovePiece(move)))
    (example,) = re.findall(
        r"```\n(.*?)```", (ROOT / "docs/programmer/pdn.md").read_text("utf-8"), re.S
    )
    tags = '[GameType "25,W,8,8,A0,0"]\n[Capture "huff"]\n'
    assert write_game({}, rules, plays) == f"{tags}\n{example}\n"


def test_a_capture_shows_its_path_only_where_its_ends_are_not_enough():
    def written(fen, move):
        state = State(Rules("english"), ALGEBRAIC.read_fen(fen), None)
        play = GAME.play(state, MovePiece(move))
        return _standard_notation(state, play)

    assert written("W:We1:Bd2,d4", "e1:c3:e5") == "31x15"
    assert written("W:We1:Bd2,d4,f2,f4", "e1:c3:e5") == "31x22x15"


@pytest.mark.parametrize(
    ("black", "move", "text"),
    [
        # The standard's own example, which also forbids 47x33x24x13x36.
        ("42,29,19,31,14", "47x33x24x13x36", "47x38x24x13x36"),
        ("42,29,19,31,14", "47x38x24x13x36", "47x38x24x13x36"),
        ("42,29,19,31,14", "47x33x20x9x36", "47x38x20x9x36"),
        ("42,29,19,31", "47x33x24x13x36", "47x36"),
    ],
)
def test_a_king_that_flies_straight_on_has_one_spelling(black, move, text):
    rules = Rules("international")
    state = State(rules, rules.notation.read_fen(f"W:WK47:B{black}"), None)
    assert _standard_notation(state, GAME.play(state, MovePiece(move))) == text


@pytest.mark.parametrize("name", ['"] [Black "X', "a\\", '\\"', "{", "1. c3-d4 * (", "%;/", "[a]"])
def test_names_stay_text(name):
    plays, _ = random_game(Rules(), 1)
    text = write_game({"White": name, "Black": name} | TIED, Rules(), plays[:4])
    game = open_game(text.encode(), 1)
    assert (game.seats, game.plies) == ((name, name), 4)
    assert len(PDNReader(text).games[0].moves) == 4
