"""The classic rules, on positions set by hand and against a second reading of them."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.chinczyk.bots import gentle_move, sensible_move
from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import Classic, MovePawn, Roll, Rules
from engine.chinczyk.options import legal_moves
from tests.engine.chinczyk.referee import referee
from tests.engine.world import refused

BASE = (0, 0, 0, 0)


def start(players, pawns=4):
    return CHINCZYK.start(Rules(classic=Classic(players, pawns)), False)


def position(*pawns):
    """Seat 0 is to roll: the last seat, as if in its base, has just passed."""
    last = replace(start(len(pawns)), pawns=pawns, turn=len(pawns) - 1, tries=0)
    return roll(replace(last, pawns=(*pawns[:-1], BASE)), 1, pawns)


def roll(state, die, pawns=None):
    play = CHINCZYK.decide(state, Roll(), lambda *_: die - 1)
    return CHINCZYK.apply(replace(state, pawns=pawns or state.pawns), play, 0)


def move(state, pawn):
    return CHINCZYK.apply(state, CHINCZYK.decide(state, MovePawn(pawn), None), 0)


def view(state):
    return msgspec.to_builtins(CHINCZYK.view(state))


def turn_and_tries(state):
    return view(state)["classic"]["turn"], view(state)["classic"]["tries"]


def test_three_tries_for_a_six_and_a_one_brings_nobody_out():
    state, seen = start(3), []
    for die in (1, 5, 1, 2, 6):
        state = roll(state, die)
        seen.append(turn_and_tries(state))
    assert seen == [(0, 2), (0, 1), (1, 3), (1, 2), (1, 0)]
    assert view(state)["passed"][0] == tuple({"pawn": n, "why": "needs_opening"} for n in range(4))
    assert turn_and_tries(move(state, 2)) == (1, 0)


def test_a_pawn_on_the_track_that_cannot_move_gives_one_roll_and_not_three():
    state = position((40, 0, 0, 0), BASE)
    assert turn_and_tries(state) == (0, 0)
    assert turn_and_tries(roll(state, 5)) == (1, 3)


def test_pawns_at_home_leave_three_tries_which_a_playable_roll_ends():
    state = roll(position((42, 0, 0, 0), BASE), 3)
    assert turn_and_tries(state) == (0, 2)
    assert turn_and_tries(move(roll(state, 2), 0)) == (1, 3)


def test_a_six_that_cannot_be_played_earns_one_more_roll():
    state = roll(position((39, 42, 43, 44), BASE), 6)
    assert (state.turn, state.die) == (0, None)
    assert roll(state, 3).turn == 1


def test_any_pawn_takes_the_roll_after_a_six():
    state = roll(move(roll(position((3, 20, 0, 0), BASE), 6), 0), 2)
    assert view(state)["options"] == [{"pawn": 0, "to": 11}, {"pawn": 1, "to": 22}]
    assert Rules("same-pawn", classic=Classic()).six == "any-pawn"


def test_the_view_says_why_each_pawn_cannot_move():
    state = roll(position((1, 7, 40, 0), BASE), 6)
    assert [(each["pawn"], each["why"]) for each in view(state)["blocked"]] == [
        (0, "own_pawn"),
        (2, "overshoots"),
        (3, "start_taken"),
    ]
    with refused("illegal_move"):
        move(state, 3)
    with refused("malformed"):
        move(roll(start(2, pawns=2), 6), 2)


@pytest.mark.parametrize(
    ("players", "starts"), [(2, (0, 20)), (3, (0, 10, 20)), (4, (0, 10, 20, 30))]
)
def test_the_starts(players, starts):
    assert view(start(players))["classic"]["starts"] == starts


def test_coming_out_captures_and_the_play_names_the_owner():
    state = roll(position(BASE, BASE, BASE, (0, 0, 11, 0)), 6)
    play = CHINCZYK.decide(state, MovePawn(1), None)
    assert (play.captured_seat, play.captured, view(state)["capturing"]) == (3, 2, [0, 1, 2, 3])
    assert move(state, 1).pawns == ((0, 1, 0, 0), BASE, BASE, BASE)


def test_only_a_roll_without_a_choice_is_forced():
    assert CHINCZYK.forced(roll(position((44, 0, 0, 0), BASE), 6)) == MovePawn(1)
    assert CHINCZYK.forced(roll(position((0, 0, 5, 0), BASE), 2)) == MovePawn(2)
    assert CHINCZYK.forced(roll(position((0, 0, 5, 0), BASE), 6)) is None
    assert CHINCZYK.forced(roll(CHINCZYK.start(Rules(), False), 6)) is None


def test_a_player_who_comes_home_with_a_six_never_rolls_again():
    state = move(roll(position((35, 42, 43, 44), (38, 42, 43, 44), (5, 0, 0, 0)), 6), 0)
    assert view(state)["classic"]["places"] == ({"seat": 0, "place": 1, "reason": "home"},)
    assert (state.turn, CHINCZYK.outcome(state)) == (1, None)
    state = move(roll(move(roll(state, 1), 0), 1), 0)
    assert state.turn == 1
    assert CHINCZYK.outcome(move(roll(state, 2), 0)).order == (0, 1, 2)


def play_out(state, random, choose):
    rolls = []
    while not (outcome := CHINCZYK.outcome(state)):
        if state.die is None:
            play = CHINCZYK.decide(state, Roll(), lambda faces, _: random.randrange(faces))
            rolls.append({"seat": state.turn, "die": play.die, "pawn": None})
        else:
            play = legal_moves(state)[0] if CHINCZYK.forced(state) else choose(state)
            rolls[-1]["pawn"] = play.pawn
        state = CHINCZYK.apply(state, play, 0)
    return outcome, rolls


@pytest.mark.parametrize("pawns", [2, 4])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_agree_with_a_second_reading_of_the_rules(players, pawns):
    random = Random(f"{players} {pawns}")
    for _ in range(3):
        outcome, rolls = play_out(
            start(players, pawns), random, lambda state: random.choice(legal_moves(state))
        )
        order = referee(players, pawns, rolls)
        assert (outcome.winner, outcome.reason) == (order[0], "home")
        assert list(outcome.order) == (order if players > 2 else [])


def test_the_harder_bot_beats_the_easier():
    random = Random(1)

    def wins(seat):
        def choose(state):
            return sensible_move(state) if state.turn == seat else gentle_move(state, random)

        return play_out(start(2), random, choose)[0].winner == seat

    assert sum(wins(game % 2) for game in range(24)) >= 17
