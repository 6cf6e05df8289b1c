from random import Random

import pytest
from msgspec.structs import replace

from engine.chinczyk.game import Chinczyk, MovePawn, Roll, Rules
from engine.game import Outcome
from tests.engine.world import World, refused

GAME = Chinczyk()


def at(mine, theirs=(0, 0), **rules):
    return replace(GAME.start(Rules(**rules), False), pawns=(mine, theirs))


def roll(state, die, pawn=None):
    state = GAME.apply(state, GAME.decide(state, Roll(), lambda *_: die - 1), 0)
    return state if pawn is None else GAME.apply(state, GAME.decide(state, MovePawn(pawn), None), 0)


def options(state):
    return {option.pawn: option.to for option in GAME.view(state).options}


@pytest.mark.parametrize(
    ("pawns", "die", "expected"),
    [
        ((0, 0), 1, {0: 1, 1: 1}),
        ((0, 0), 6, {0: 1, 1: 1}),
        ((0, 0), 3, {}),
        ((0, 1), 6, {1: 7}),
        ((3, 5), 2, {1: 7}),
        ((3, 5), 4, {0: 7, 1: 9}),
        ((41, 38), 3, {0: 44}),
        ((42, 40), 3, {1: 43}),
    ],
)
def test_where_pawns_may_go(pawns, die, expected):
    assert options(roll(at(pawns), die)) == expected


def test_a_roll_that_would_overshoot_passes_the_turn():
    state = roll(at((42, 0)), 3)
    assert (state.turn, state.die, state.pawns[0]) == (1, None, (42, 0))


@pytest.mark.parametrize(
    ("mine", "theirs", "die", "left"),
    [
        ((18, 0), (1, 9), 3, (0, 9)),
        ((0, 5), (3, 21), 1, (3, 0)),
        ((38, 0), (20, 0), 2, (0, 0)),
        ((38, 0), (21, 0), 3, (21, 0)),
        ((18, 0), (41, 0), 3, (41, 0)),
    ],
    ids=["on their start", "by coming out", "on the last square", "not from home", "not at home"],
)
def test_captures(mine, theirs, die, left):
    assert roll(at(mine, theirs), die, 0).pawns[1] == left


def test_three_sixes_and_a_two_are_all_played():
    state = at((0, 0))
    for die in (6, 6, 6, 2):
        assert state.turn == 0
        state = roll(state, die, 0)
    assert (state.pawns[0], state.turn, state.bound) == ((15, 0), 1, None)


def test_a_six_binds_its_pawn():
    state = roll(roll(at((1, 20)), 6, 0), 3)
    assert options(state) == {0: 10}
    with refused("pawn_bound"):
        GAME.decide(state, MovePawn(1), None)


def test_any_pawn_frees_each_roll():
    assert options(roll(roll(at((1, 20), six="any-pawn"), 6, 0), 3)) == {0: 10, 1: 23}


def test_an_unplayable_six_earns_a_roll_and_keeps_the_binding():
    state = roll(roll(at((36, 10)), 6, 0), 6)
    assert (state.turn, state.bound, state.die) == (0, 0, None)
    assert options(roll(state, 2)) == {0: 44}
    assert roll(state, 3).turn == 1


def test_rolling_and_moving_come_in_order():
    with refused("must_roll"):
        GAME.decide(at((1, 0)), MovePawn(0), None)
    with refused("must_move"):
        roll(roll(at((1, 0)), 2), 2)
    with refused("illegal_move"):
        roll(at((1, 0)), 2, 1)


def test_both_pawns_home_win():
    assert GAME.outcome(roll(at((44, 38)), 2, 1)) is None
    assert GAME.outcome(roll(at((44, 38)), 3, 1)) == Outcome(0, "home")


def test_the_server_moves_the_most_advanced_pawn_that_can_move():
    assert GAME.timeout(roll(at((5, 30)), 2), None).pawn == 1
    assert GAME.timeout(roll(at((5, 43)), 2), None).pawn == 0


def take_turn(world, seat, present):
    while (room := world.state("r-1")).phase == "playing" and room.turn == seat:
        choices = options(room.position)
        if not present:
            world.wait(30)
        elif choices:
            world.play("r-1", type="move_pawn", pawn=min(choices))
        else:
            world.play("r-1", type="roll")


@pytest.mark.parametrize("returns_at", [None, 4])
def test_five_missed_turns_in_a_row_lose(returns_at):
    world = World()
    world.friendly({"game": "chinczyk"})
    for turn in range(5):
        assert world.view("r-1")["phase"] == "playing"
        take_turn(world, 0, present=turn == returns_at)
        take_turn(world, 1, present=True)
    assert world.view("r-1")["outcome"] == (None if returns_at else {"winner": 1, "reason": "time"})


@pytest.mark.parametrize("six", ["same-pawn", "any-pawn"])
def test_random_games_end_and_no_two_pawns_share_a_square(six):
    random = Random(six)
    for _ in range(60):
        state = at((0, 0), six=six)
        while not GAME.outcome(state):
            state = roll(state, random.randint(1, 6))
            if choices := list(options(state)):
                state = GAME.apply(
                    state, GAME.decide(state, MovePawn(random.choice(choices)), None), 0
                )
            squares = [
                (p + 20 * seat) % 40 if p <= 40 else (seat, p)
                for seat in (0, 1)
                for p in state.pawns[seat]
                if p
            ]
            assert len(squares) == len(set(squares))


def reasons(blocked):
    return {each.pawn: each.why for each in blocked}


@pytest.mark.parametrize(
    ("pawns", "die", "expected"),
    [
        ((0, 5), 3, {0: "needs_opening"}),
        ((0, 1), 6, {0: "start_taken"}),
        ((3, 5), 2, {0: "own_pawn"}),
        ((5, 43), 2, {1: "overshoots"}),
        ((3, 5), 4, {}),
    ],
)
def test_the_view_says_why_a_pawn_cannot_move(pawns, die, expected):
    assert reasons(GAME.view(roll(at(pawns), die)).blocked) == expected


def test_the_view_says_that_a_six_has_bound_the_other_pawn():
    assert reasons(GAME.view(roll(roll(at((1, 20)), 6, 0), 3)).blocked) == {1: "other_bound"}


def test_the_view_says_which_option_captures():
    assert GAME.view(roll(at((5, 18), (1, 9)), 3)).capturing == [1]
    assert GAME.view(roll(at((5, 18), (1, 9)), 2)).capturing == []


def passed(state):
    return [reasons(blocked) for blocked in GAME.view(state).passed]


def test_a_pass_is_explained_until_the_seat_rolls_again():
    state = roll(at((0, 43)), 3)
    assert passed(state) == [{0: "needs_opening"}, {}]
    state = roll(state, 2)
    assert passed(state) == [{0: "needs_opening"}, {0: "needs_opening", 1: "needs_opening"}]
    assert passed(roll(state, 1))[0] == {}


def test_a_capture_ends_the_explanation_of_a_pass():
    state = roll(roll(at((36, 25), (3, 0)), 6, 0), 3)
    assert passed(state)[0] == {0: "overshoots", 1: "other_bound"}
    assert passed(roll(state, 1, 0))[0] == passed(state)[0]
    assert passed(roll(state, 2, 0))[0] == {}
