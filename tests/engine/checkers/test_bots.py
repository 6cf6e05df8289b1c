"""The search, the bots and the review. Their strength is measured in bench/checkers_bots.py."""

import math
from random import Random

import pytest

from engine.checkers import board, review
from engine.checkers.bots import LEVELS, faultless_moves, option
from engine.checkers.evaluation import EVALUATIONS
from engine.checkers.game import Checkers, Huff, MovePiece, PieceMoved, Rules, State
from engine.checkers.moves import legal_moves
from engine.checkers.notation import ALGEBRAIC
from engine.checkers.search import DECIDED, LEAST_NODES, WIN, Search

GAME = Checkers()
EASY, MEDIUM = LEVELS["easy"], LEVELS["medium"]
HARD = LEVELS["hard"]._replace(nodes=3_000)
ALL_RULES = [
    Rules(),
    Rules("brazilian"),
    Rules("english"),
    Rules(capture="huff"),
    Rules(capture="huff", crowning="at-end"),
    Rules("international"),
]


def at(fen, **rules):
    return State(Rules(**rules), ALGEBRAIC.read_fen(fen), None)


def played(state, *moves):
    states, plays = [state], []
    for move in moves:
        plays.append(GAME.play(states[-1], Huff(move) if len(move) == 2 else MovePiece(move)))
        states.append(GAME.apply(states[-1], plays[-1], 0))
    return states, plays


def played_out(state, bots, seed):
    random, states, plays = Random(seed), [state], []
    while not GAME.outcome(state):
        plays.append(GAME.play(state, bots[GAME.turn(state)].choose(state, random)))
        states.append(state := GAME.apply(state, plays[-1], 0))
    return states, plays


def minimax(position, variant, depth, ply):
    own, enemy, kings, white = board.sides(position)
    routes = legal_moves(position, variant)
    captures = bool(routes and routes[0].taken)
    if own and depth == 0 and not captures:
        return EVALUATIONS[variant.geometry].value(own, enemy, kings, white, variant.kings_fly)
    left = depth if captures else depth - 1
    values = (-minimax(board.after(position, r), variant, left, ply + 1) for r in routes)
    return max(values, default=ply - WIN)


@pytest.mark.parametrize("rules", ALL_RULES[:3], ids=lambda rules: rules.moves)
def test_pruning_changes_no_value(rules):
    """To the depth at which late moves begin to be searched less."""
    states, _ = played_out(GAME.start(rules, False), (EASY, EASY), 1)
    compared = 0
    for state in states[:-1]:
        options = [option(state, move)._replace(reversible=()) for move in faultless_moves(state)]
        found = Search(rules.variant).best(state.position.white_to_move, options, 10**9, 3).value
        if abs(found) < DECIDED:
            assert found == max(-minimax(o.position, rules.variant, 2, 1) for o in options)
            compared += 1
    assert compared > 20


@pytest.mark.parametrize("rules", [Rules("english"), Rules("international")], ids=str)
def test_a_position_is_worth_the_same_to_either_colour(rules):
    geometry = rules.variant.geometry
    evaluate = EVALUATIONS[geometry].value

    def turned(bits):
        return sum(1 << geometry.size**2 - 1 - square for square in board.squares(bits))

    for state in played_out(GAME.start(rules, False), (EASY, EASY), 2)[0]:
        *sets, white = board.sides(state.position)
        for flying in (True, False):
            assert evaluate(*sets, white, flying) == evaluate(*map(turned, sets), not white, flying)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_medium_beats_easy_and_never_misses_a_capture(rules):
    for seat, bots in enumerate([(MEDIUM, EASY), (EASY, MEDIUM)]):
        states, plays = played_out(GAME.start(rules, False), bots, 3)
        own = [p for s, p in zip(states, plays, strict=False) if GAME.turn(s) == seat]
        assert GAME.outcome(states[-1]).winner == seat
        assert not any(play.offenders for play in own if isinstance(play, PieceMoved))


def test_every_level_that_the_game_names_answers_the_same_for_the_same_seed():
    states, plays = played(GAME.start(Rules(), False), "c3-d4")
    view = GAME.view(states[-1])
    assert tuple(LEVELS) == GAME.bots
    for bot in (EASY, MEDIUM, HARD):
        (move,) = {bot.answer(Rules(), view, plays, Random(7)).move for _ in range(2)}
        assert move in view.options


def test_easy_sometimes_overlooks_a_capture_if_the_rules_let_it():
    def choices(**rules):
        state = at("W:Wc3,h2:Bd4,h8", **rules)
        return [EASY.choose(state, Random(seed)).move for seed in range(100)]

    assert set(choices()) == {"c3:e5"}
    assert 70 < choices(capture="huff").count("c3:e5") < 95


@pytest.mark.parametrize("bot", [MEDIUM, HARD])
def test_the_king_is_huffed_rather_than_the_man(bot):
    states, _ = played(at("W:WKa1,e3,h2:Bb2,f4,b8,d8", capture="huff"), "h2-g3")
    assert states[-1].offenders == ("a1", "e3")
    assert {bot.choose(states[-1], Random(seed)) for seed in range(5)} == {Huff("a1")}


SHOT = ("a3-b4", "h6-g5", "b2-a3", "f6-e5", "g3-f4", "e5:g3", "h2:f4:h6")


@pytest.mark.parametrize("bot", [MEDIUM, HARD])
def test_a_man_is_given_to_take_two(bot):
    states, _ = played(GAME.start(Rules(), False), *SHOT[:4])
    assert bot.choose(states[-1], Random(0)) in (MovePiece("g3-f4"), MovePiece("e3-f4"))


def test_the_side_behind_repeats_a_position_and_the_side_ahead_does_not():
    start = at("W:WKc1,Ke1,Kg1:BKb8", moves="english")
    states, _ = played(start, "c1-d2", "b8-a7", "d2-c1", "a7-b8", "c1-d2", "b8-c7", "d2-c1")
    assert HARD.choose(states[-1], Random(0)) == MovePiece("c7-b8")
    first = HARD.choose(start, Random(0))
    repeated = State(start.rules, start.position, None, (), (option(start, first).position,))
    assert HARD.choose(repeated, Random(0)) != first


def test_a_man_is_moved_before_the_kings_run_out_of_moves():
    state = at("W:WKa1,Kc1,Ke1,Kg1,h2:BKh6")
    late = State(state.rules, state.position, None, (), (state.rules.variant.opening(),) * 29)
    assert MEDIUM.choose(late, Random(0)) == MovePiece("h2-g3")


@pytest.mark.parametrize(
    ("fen", "moves"), [("W:WKa1,Kc1:BKb8", "english"), ("W:WKa1,Kc1,Ke1,a3:BKb8", "russian")]
)
def test_hard_finishes_a_won_ending(fen, moves):
    state = at(fen, moves=moves)
    white = GAME.turn(state)
    states, _ = played_out(state, {white: HARD._replace(nodes=10_000), 1 - white: MEDIUM}, 1)
    assert GAME.outcome(states[-1]).winner == white


@pytest.fixture
def blunder(monkeypatch):
    monkeypatch.setattr(review, "SURVEY_NODES", 20_000)
    monkeypatch.setattr(review, "RECHECK_NODES", 4_000)
    return lambda states, plays: review.review(states, plays).blunder


def test_the_review_names_the_move_that_allowed_the_shot_however_the_game_went_on(blunder):
    states, plays = played(GAME.start(Rules(), False), *SHOT)
    later, more = played_out(states[-1], (MEDIUM, EASY), 1)
    for found in (blunder(states, plays), blunder(states + later[1:], plays + more)):
        assert (found.step, found.seat, found.played) == (3, 1, "f6-e5")
        assert found.better in set(GAME.view(states[3]).options) - {"f6-e5"}


def test_no_move_lost_a_level_game_a_tie_or_a_game_that_began_lost(blunder):
    start = GAME.start(Rules(), False)
    assert blunder([start], []) is None
    assert blunder(*played(start, *SHOT[:3])) is None
    shuffle = ("c1-d2", "b8-a7", "d2-c1", "a7-b8") * 2
    assert blunder(*played(at("W:WKc1,Ke1,Kg1:BKb8", moves="english"), *shuffle)) is None
    assert blunder(*played(at("B:WKa1,Kc1,Ke1,Kg1:Bb6"), "b6-a5")) is None


def test_a_missed_capture_is_judged_with_its_huff(blunder):
    start = at("W:WKa1,e3,h2:Bb2,f4,b8,d8", capture="huff")
    found = blunder(*played(start, "h2-g3", "a1"))
    assert (found.step, found.played, ":" in found.better) == (0, "h2-g3", True)


def test_a_position_that_comes_a_second_time_is_no_way_out_but_a_third_time_is(blunder):
    start = at("W:WKc1,Ke1,Kg1:BKb8", moves="english")
    there_and_back = ("c1-d2", "b8-a7", "d2-c1", "a7-b8")
    declined = (*there_and_back[:3], "a7-b6")
    assert blunder(*played(start, *declined)) is None
    found = blunder(*played(start, *there_and_back, *declined))
    assert (found.step, found.played, found.better) == (7, "a7-b6", "a7-b8")


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_hurried_search_stops_soon_and_answers_as_one_with_that_budget(rules):
    state = GAME.start(rules, False)
    options = [option(state, move) for move in faultless_moves(state)]
    in_nodes = rules.variant.geometry.size**2 / 8**2
    for time_is_up_at in (0, 3_000):
        hurried = Search(rules.variant)
        hurried._hurry = lambda search=hurried, at=time_is_up_at: search.nodes >= at
        result = hurried.best(True, options, 120_000)
        assert 0 < hurried.nodes - max(time_is_up_at, LEAST_NODES) < 300
        budget = math.ceil((hurried.nodes - 1) * in_nodes)
        assert result == Search(rules.variant).best(True, options, budget)
