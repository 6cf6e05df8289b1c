"""Luck, skill and mistakes, and the ways in which the bots choose."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.chinczyk.bots import gentle_move, sensible_move
from engine.chinczyk.chances import after_move, best_move
from engine.chinczyk.game import CHINCZYK, MovePawn, Roll, Rules, State
from engine.chinczyk.options import legal_moves
from engine.chinczyk.positions import SIX_RULES
from engine.chinczyk.review import review
from engine.chinczyk.track import FACES


def game(six, choosers, seed):
    """The plays, and the state before each and after the last."""
    random, plays, states = Random(seed), [], [State(Rules(six))]
    while not CHINCZYK.outcome(state := states[-1]):
        if state.die is None:
            plays.append(CHINCZYK.decide(state, Roll(), lambda bound, _: random.randrange(bound)))
        else:
            plays.append(choosers[state.turn](state, random))
        states.append(CHINCZYK.apply(state, plays[-1], 0))
    return plays, states


def at_random(state, random):
    return random.choice(legal_moves(state))


def tenths(pair):
    assert all(round(each, 1) == each for each in pair)
    return [round(each * 10) for each in pair]


def assert_adds_up(result):
    start, luck, skill, end = map(tenths, (result.start, result.luck, result.skill, result.end))
    for me, you in ((0, 1), (1, 0)):
        assert start[me] + luck[me] + skill[me] - luck[you] - skill[you] == end[me]
        assert skill[me] <= 0


@pytest.mark.parametrize("six", SIX_RULES)
def test_luck_and_skill_add_up_to_the_result(tablebases, six):
    for seed in range(20):
        plays, states = game(six, (at_random, at_random), seed)
        result = review(Rules(six), plays, tablebases[six])
        assert_adds_up(result)
        assert result.end[CHINCZYK.outcome(states[-1]).winner] == 100
        assert len(result.chances) == len(plays) + 1
        for seat, sign in ((0, 100), (1, -100)):
            by_rolls = sum(
                result.chances[step + 1] - result.chances[step]
                for step, state in enumerate(states[:-1])
                if state.turn == seat and state.die is None
            )
            assert result.luck[seat] == pytest.approx(sign * by_rolls, abs=0.3)


@pytest.mark.parametrize("length", [0, 1, 40])
def test_a_game_that_was_given_up_ends_at_the_chance_on_the_board(tablebases, length):
    plays, _ = game("same-pawn", (at_random, at_random), 1)
    result = review(Rules(), plays[:length], tablebases["same-pawn"])
    assert_adds_up(result)
    assert result.start == (51.5, 48.5)
    assert 0 < result.end[0] == round(100 * result.chances[-1], 1) < 100


def test_perfect_play_loses_nothing_and_the_costliest_of_the_rest_are_named(tablebases):
    tablebase, named = tablebases["any-pawn"], 0
    for seed in range(10):
        plays, states = game("any-pawn", (lambda s, _: best_move(s, tablebase), at_random), seed)
        result = review(Rules("any-pawn"), plays, tablebase)
        costs = [
            round(
                100
                * (
                    after_move(s, best_move(s, tablebase), tablebase)
                    - after_move(s, play, tablebase)
                ),
                1,
            )
            for s, play in zip(states, plays, strict=False)
            if s.die
        ]
        assert result.skill[0] == 0
        assert [m.cost for m in result.mistakes] == sorted(filter(None, costs), reverse=True)[:3]
        for mistake in result.mistakes:
            state = states[mistake.step]
            assert (mistake.seat, mistake.die) == (1, state.die)
            assert mistake.pawn == plays[mistake.step].pawn == 1 - mistake.better_pawn
            named += 1
    assert named > 20


def can_be_taken(state, seat, pawn):
    """By asking the engine for every move that the other seat could have."""
    waiting = (replace(state, turn=1 - seat, die=die, bound=None) for die in FACES)
    return any(move.captured == pawn for each in waiting for move in legal_moves(each))


def test_each_reason_for_a_mistake_is_true_of_its_position(tablebases):
    seen = Counter()
    for seed in range(60):
        plays, states = game("same-pawn", (at_random, at_random), seed)
        for mistake in review(Rules(), plays, tablebases["same-pawn"]).mistakes:
            seat, state, made = mistake.seat, states[mistake.step], plays[mistake.step]
            better = CHINCZYK.decide(state, MovePawn(mistake.better_pawn), None)
            now, instead = states[mistake.step + 1], CHINCZYK.apply(state, better, 0)
            truths = {
                "missed_capture": better.captured is not None and made.captured is None,
                "missed_home": better.start <= 40 < better.to,
                "missed_start": better.start == 0 < made.start,
                "walked_into_danger": can_be_taken(now, seat, made.pawn)
                and not can_be_taken(instead, seat, made.pawn),
                "left_in_danger": can_be_taken(now, seat, better.pawn)
                and not can_be_taken(instead, seat, better.pawn),
                "needless_start": made.start == 0 < better.start,
                "other": better.start > 0 < made.start,
            }
            assert truths[mistake.why], (state, mistake)
            seen[mistake.why] += 1
    assert seen.keys() == truths.keys()


def test_a_move_that_the_server_made_is_marked(tablebases):
    mistakes = []
    for seed in range(5):
        plays, _ = game("same-pawn", (lambda s, _: CHINCZYK.timeout(s, None), at_random), seed)
        mistakes += review(Rules(), plays, tablebases["same-pawn"]).mistakes
    assert {(mistake.seat, mistake.auto) for mistake in mistakes} == {(0, True), (1, False)}


def test_the_easy_bot_captures_only_when_it_must():
    state = State(Rules(), ((22, 10), (5, 0)), die=3)
    assert {gentle_move(state, Random(seed)).pawn for seed in range(20)} == {1}
    assert gentle_move(replace(state, bound=0), Random(0)).captured == 0


def test_the_rule_of_thumb_gives_away_far_less_than_chance_does(tablebases):
    lost = [0, 0]
    for seed in range(20):
        plays, _ = game("same-pawn", (lambda s, _: sensible_move(s), at_random), seed)
        skill = review(Rules(), plays, tablebases["same-pawn"]).skill
        lost = [total - points for total, points in zip(lost, skill, strict=True)]
    assert 0 < lost[0] < lost[1] / 4
