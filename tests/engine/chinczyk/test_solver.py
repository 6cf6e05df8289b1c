"""The solved game, held against reference values and against the rules engine."""

import json
import tracemalloc
from random import Random

import numpy as np
import pytest

from engine.chinczyk import solver
from engine.chinczyk.chances import before_roll, chance
from engine.chinczyk.game import CHINCZYK, MovePawn, Roll, Rules, State
from engine.chinczyk.notation import PositionError, read_position
from engine.chinczyk.positions import SIX_RULES, Position, column_of, columns, row_of, rows
from engine.chinczyk.track import FACES, PAWNS, victim
from engine.refusal import Refusal
from tests.paths import DATA

REFERENCE = list(map(json.loads, (DATA / "chinczyk" / "odds.jsonl").read_text().splitlines()))


def states(six, random):
    """Every row of the tablebase once, against a side that it can meet; often one within reach."""
    sides = list(columns())
    for mine, bound in rows(six):
        theirs = random.choice(sides)
        near = (random.choice(mine) + random.randint(1, 6) + 19) % 40 + 1
        if random.random() < 0.5 and near not in theirs:
            theirs = (near, random.choice(theirs))
        if all(victim(theirs, pawn) is None for pawn in mine if pawn):
            yield State(Rules(six), (mine, theirs), bound=0 if bound else None)


def rolled(state, die):
    return CHINCZYK.apply(state, CHINCZYK.decide(state, Roll(), lambda *_: die - 1), 0)


def slot_by_the_engine(state, pawn, die, moves):
    before = state
    state = rolled(state, die)
    try:
        state = CHINCZYK.apply(state, CHINCZYK.decide(state, MovePawn(pawn), None), 0)
    except Refusal:
        if not (before.bound == pawn and state.turn == 1):  # a bound pawn that is stuck passes
            return solver.NO_MOVE * moves.width + column_of(before.pawns[1])
    if CHINCZYK.outcome(state):
        return solver.WON * moves.width + column_of(state.pawns[1])
    mine, theirs = state.pawns
    if state.turn == 1:
        return (moves.height + column_of(mine)) * moves.width + column_of(theirs)
    row = row_of(state.rules.six, mine[::-1] if state.bound else mine, state.bound is not None)
    return row * moves.width + column_of(theirs)


@pytest.mark.parametrize("six", SIX_RULES)
def test_the_tablebase_agrees_with_the_reference_values(tablebases, six):
    cases = [case for case in REFERENCE if case["six"] == six]
    found = [
        tablebases[six](Position(tuple(c["mover"]), tuple(c["other"]), c["bound"])) for c in cases
    ]
    assert len(cases) > 20
    assert found == pytest.approx([case["wins"] for case in cases], abs=2e-6)


@pytest.mark.parametrize("six", SIX_RULES)
def test_the_solver_moves_as_the_rules_engine_does(six):
    moves = solver.Moves(six)
    sample = list(states(six, Random(1)))
    row = np.array([row_of(six, state.pawns[0], state.bound == 0) for state in sample])
    column = np.array([column_of(state.pawns[1]) for state in sample])
    expected = [
        [[slot_by_the_engine(state, pawn, die, moves) for state in sample] for die in FACES]
        for pawn in PAWNS
    ]
    assert len(sample) > 800
    assert moves.slots(moves.positions(row, column)).tolist() == expected


@pytest.mark.parametrize("six", SIX_RULES)
def test_each_chance_is_the_mean_of_those_after_the_engines_six_rolls(tablebases, six):
    tablebase = tablebases[six]
    for state in states(six, Random(2)):
        mean = sum(chance(rolled(state, die), 0, tablebase) for die in FACES) / 6
        assert abs(before_roll(state, 0, tablebase) - mean) < 2e-6, state


def test_solving_needs_only_a_few_times_the_tablebases_own_memory():
    tracemalloc.start()
    try:
        chances = solver.solve("any-pawn")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 7 * chances.nbytes


@pytest.mark.parametrize(
    ("line", "six", "cause"),
    [
        ("1 2 3 4", "same-pawn", "five numbers"),
        ("1 2 3 45 0", "same-pawn", "from 0 to 44, not '45'"),
        ("-1 2 3 4 0", "same-pawn", "not '-1'"),
        ("1 2 3 ² 0", "same-pawn", "not '²'"),
        ("1 2 3 4 2", "same-pawn", "0 or 1"),
        ("7 7 0 0 0", "same-pawn", "both stand on 7"),
        ("0 0 42 42 0", "same-pawn", "both stand on 42"),
        ("25 0 0 5 0", "same-pawn", "25 and the other's 5 are one square"),
        ("41 42 43 44 0", "same-pawn", "both sides"),
        ("0 9 0 0 1", "same-pawn", "in the base"),
        ("9 0 0 0 1", "any-pawn", "ever bound"),
    ],
)
def test_a_bad_or_impossible_position_is_refused_with_its_cause(line, six, cause):
    with pytest.raises(PositionError, match=cause):
        read_position(line, six)


def test_a_pawn_in_the_base_or_at_home_meets_nobody():
    assert read_position("0 41 20 21 0", "any-pawn") == Position((0, 41), (20, 21))
