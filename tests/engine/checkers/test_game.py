from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.checkers.game import Checkers, Huff, MovePiece, Rules
from engine.game import Outcome
from tests.engine.world import refused

GAME = Checkers()


def at(fen, **rules):
    state = GAME.start(Rules(**rules), False)
    return replace(state, position=state.rules.notation.read_fen(fen))


def play(state, *moves, spent=0):
    for move in moves:
        asked = Huff(move) if len(move) == 2 else MovePiece(move)
        state = GAME.apply(state, GAME.decide(state, asked, None), spent)
    return state


def fen(state):
    return GAME.view(state).fen


@pytest.mark.parametrize(
    ("position", "rules", "move", "code"),
    [
        ("W:We5:Bd4,h8", "russian", "e5-f6", "must_capture:"),
        ("W:Wh6:Bg7,c5,d2", "russian", "h6:f8", "must_continue"),
        ("W:WKa1:Bc3,f4", "russian", "a1:d4", "must_continue"),
        ("W:Wc3:Bb4,d4,f6", "brazilian", "c3:a5", "must_capture_most"),
        ("W:W32:B28,19", "international", "32-27", "must_capture:"),
        ("W:W32:B28,19", "international", "32x23", "must_continue"),
        ("W:W32:B27,28,19", "international", "32x21", "must_capture_most"),
        ("W:Wc3:Bh8", "russian", "c3-b2", "illegal_move"),
        ("W:Wc3:Bh8", "russian", "nonsense", "illegal_move"),
    ],
)
def test_a_refusal_says_why(position, rules, move, code):
    with refused(code):
        play(at(position, moves=rules), move)


def test_a_man_crowned_in_passing_ends_as_a_king():
    assert fen(play(at("W:Wb6:Bc7,f6,a7"), "b6:d8:g5")) == "B:WKg5:Ba7"


def test_late_crowning_passes_the_last_row_as_a_man():
    assert GAME.view(at("W:Wb6:Bc7,f6", crowning="at-end")).options == ["b6:d8"]
    assert fen(play(at("W:Wb6:Bc7,e7,a7", crowning="at-end"), "b6:d8:f6")) == "B:Wf6:Ba7"


def test_huffing_goes_with_russian_moves_only():
    with pytest.raises(msgspec.ValidationError, match="russian moves only"):
        msgspec.convert({"moves": "english", "capture": "huff"}, Rules)


def test_with_huffing_the_view_gives_no_hint():
    view = GAME.view(at("W:Wc3,g3:Bd4,h8", capture="huff"))
    assert not view.must_capture
    assert view.options == ["c3-b4", "c3:e5", "g3-f4", "g3-h4"]


@pytest.mark.parametrize(
    ("position", "move", "after"),
    [
        ("W:Wc3,g3:Bd4", "g3-h4", "B:Wh4:Bd4"),
        ("W:Wc3,g3:Bd4", "c3-b4", "B:Wg3:Bd4"),
        ("W:Wh6,a1:Bg7,c5,d2", "h6:f8", "B:Wa1:Bc5,d2"),
        ("W:WKa1,c1:Bc3,f4", "a1:d4", "B:Wc1:Bf4"),
        ("W:Wc3,g3:Bd4,h8", "c3:e5", "B:We5,g3:Bh8"),
    ],
    ids=["another moved", "it moved", "unfinished chain", "dodged landing", "no offence"],
)
def test_a_single_offender_is_removed_at_once(position, move, after):
    assert fen(play(at(position, capture="huff"), move)) == after


@pytest.mark.parametrize(
    ("position", "moves", "missed"),
    [
        ("W:Wc3,g3:Bd4", ["g3-h4"], [("c3", False, "c3:e5")]),
        ("W:Wc3:Bd4", ["c3-b4"], [("b4", False, "c3:e5")]),
        ("W:Wh6,a1:Bg7,c5,d2", ["h6:f8"], [("f8", True, "h6:f8:b4:e1")]),
        ("W:Wc3,e3:Bd4", ["c3-b4"], [("b4", False, "c3:e5"), ("e3", False, "e3:c5")]),
        ("W:Wc3,e3:Bd4", ["c3-b4", "e3"], [("e3", False, "e3:c5")]),
        ("W:Wc3,g3:Bd4", ["g3-h4", "d4-e3"], []),
    ],
    ids=["another moved", "the last piece", "unfinished", "two", "one picked", "a move later"],
)
def test_the_view_shows_the_missed_capture_and_a_bot_leaves_time_to_see_it(position, moves, missed):
    state = play(at(position, capture="huff"), *moves)
    assert list(map(msgspec.structs.astuple, GAME.view(state).missed)) == missed
    assert (GAME.pace(state) >= 3000) == bool(missed)


def test_the_opponent_picks_among_offenders_and_then_moves():
    state = play(at("W:Wc3,e3,h2:Bd4,h8", capture="huff"), "c3-b4")
    assert (GAME.turn(state), GAME.view(state).offenders) == (1, ("b4", "e3"))
    with refused("must_huff"):
        play(state, "h8-g7")
    with refused("illegal_move"):
        play(state, "h2")
    state = play(state, "e3", spent=2000)
    assert (GAME.turn(state), fen(state)) == (1, "B:Wb4,h2:Bd4,h8")
    assert GAME.time_left(state, 1) == 598_000  # a huff earns no increment


@pytest.mark.parametrize(
    ("position", "move", "outcome"),
    [
        ("W:Wc3:Bd4", "c3-b4", Outcome(1, "no_pieces")),
        ("W:Wc3:Bd4", "c3:e5", Outcome(0, "no_pieces")),
        ("W:Wb2,c1,g1:Ba3", "g1-h2", Outcome(0, "no_moves")),
    ],
)
def test_wins(position, move, outcome):
    assert GAME.outcome(play(at(position, capture="huff"), move)) == outcome


def test_the_third_repetition_is_a_tie():
    shuffle = ["c1-d2", "a7-b8", "d2-c1", "b8-a7"]
    state = play(at("W:WKc1:BKa7"), *shuffle, *shuffle[:3])
    assert GAME.outcome(state) is None
    assert GAME.outcome(play(state, shuffle[3])) == Outcome(None, "repetition")


def wander(state, plies):
    """King moves that neither repeat a position nor allow a capture."""
    random = Random(0)
    for _ in range(plies):
        assert GAME.outcome(state) is None
        following = [play(state, move) for move in GAME.view(state).options]
        quiet = [s for s in following if s.reversible and not GAME.view(s).must_capture]
        fresh = [s for s in quiet if s.reversible.count(s.position) < 2]
        state = max(fresh, key=lambda s: min(4, len(GAME.view(s).options)) + random.random())
    return state


@pytest.mark.parametrize(("rules", "moves"), [("russian", 15), ("brazilian", 15), ("english", 40)])
def test_kings_alone_tie_at_the_limit(rules, moves):
    state = wander(at("W:WKc1:BKf8", moves=rules), 2 * moves)
    assert GAME.outcome(state) == Outcome(None, "kings_only")


def test_a_move_by_a_man_resets_the_count():
    state = wander(play(wander(at("W:WKc1,a3:BKh4"), 28), "a3-b4"), 29)
    assert GAME.outcome(state) is None


@pytest.mark.parametrize(
    ("rules", "clocks"), [("russian", (600_000, 480_000)), ("english", (480_000, 600_000))]
)
def test_black_has_four_fifths_of_the_time_in_a_decider(rules, clocks):
    assert GAME.start(Rules(moves=rules), True).clocks == clocks
    assert GAME.favoured(Rules(moves=rules)) == clocks.index(480_000)


def test_random_games_with_huffing_all_end():
    random, huffs = Random(5), 0
    for _ in range(40):
        state = GAME.start(Rules(capture="huff"), False)
        while not GAME.outcome(state):
            view = GAME.view(state)
            huffs += bool(view.offenders)
            state = play(state, random.choice(view.offenders or view.options))
    assert huffs > 10


@pytest.mark.parametrize(
    ("position", "moves", "expected"),
    [
        ("W:Wc3:Bb4,d4,f6", "brazilian", True),
        ("W:Wc3:Bb4,d4,f6", "russian", False),
        ("W:Wc3:Bh8", "brazilian", False),
    ],
)
def test_the_view_says_when_only_the_largest_capture_will_do(position, moves, expected):
    assert GAME.view(at(position, moves=moves)).must_capture_most is expected


@pytest.mark.parametrize(
    ("position", "added"), [("W:Wc3,g1:Bd4", {"huffed": "c3"}), ("W:Wc3,e3,g1:Bd4", {})]
)
def test_the_history_names_an_offender_that_went_with_the_move(position, added):
    stored = GAME.decide(at(position, capture="huff"), MovePiece("g1-h2"), None)
    assert "huffed" not in msgspec.to_builtins(stored)
    assert msgspec.to_builtins(GAME.shown(stored)) == msgspec.to_builtins(stored) | added
