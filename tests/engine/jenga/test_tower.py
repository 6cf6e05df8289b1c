"""The tower itself: what stands, what falls, and what stays hidden."""

from random import Random

import pytest
from msgspec.structs import replace

from bench.jenga import GAME, dice_of, falls_untouched, newcomer, wild
from engine.game import Outcome
from engine.jenga import tower
from engine.jenga.geometry import EXACT, SHOWN, Pose, pack, unpack
from engine.jenga.model import Aftermath, GentleStroke, Held, InHand, Place, Rules, Stroke, TryBlock
from engine.jenga.simulation import Simulation, Snapshot
from engine.jenga.state import Felt, State
from tests.engine.world import plain

FRESH = State(Rules())


def after(state, move, dice):
    task = GAME.decide(state, move, dice)
    play = task.function(*task.arguments)
    return GAME.apply(state, play, 0), play


def arranged(poses, **fields):
    """A tower of just these blocks."""
    exact, shown = (tuple(pack(*each, units) for each in poses.items()) for units in (EXACT, SHOWN))
    levels = tower.without(tower.FRESH, set(range(54)) - set(poses))
    last = Aftermath(exact, (), 50, (), False)
    return replace(FRESH, levels=levels, shown=shown, last=last, **fields)


def test_at_most_one_block_a_level_is_thin_and_the_seed_decides_which():
    towers = [tower.thin_blocks(dice_of(seed)) for seed in range(200)]
    assert all(len({block // 3 for block in thin}) == len(thin) for thin in towers)
    assert all(0.1 <= by <= 0.3 for thin in towers for by in thin.values())
    shares = [sum(b % 3 == slot for thin in towers for b in thin) / 3600 for slot in range(3)]
    assert shares == pytest.approx([0.225, 0.4, 0.225], abs=0.03)


def test_an_untouched_tower_stands():
    assert not falls_untouched(FRESH, dice_of(0))


def test_a_thin_block_feels_looser_than_its_neighbours():
    dice = dice_of(1)
    for block in [block for block in tower.thin_blocks(dice) if 9 <= block < 36][:3]:
        level = block // 3
        felt = [after(FRESH, TryBlock(level, slot), dice)[1].touch.resistance for slot in range(3)]
        assert felt.index(min(felt)) == block % 3
        assert 2 * min(felt) < sorted(felt)[1]


@pytest.mark.parametrize("seed", range(2))
def test_what_is_shown_gives_no_thin_block_away_by_height_or_tilt(seed):
    dice, state = dice_of(seed), FRESH
    for level in (2, 7, 12):
        state, play = after(state, TryBlock(level, 0), dice)
        assert len({pose[2] % 15_000 for pose in play.aftermath.exact}) > 20
        view = GAME.view(state)
        for _, _, y, _, i, _, k, _ in (
            pose for f in (view.poses, *view.motion.frames) for pose in f
        ):
            assert (y % 150, i, k) == (75, 0, 0)
        assert "exact" not in str(plain([view, GAME.shown(play)]))


def test_a_new_tower_is_shown_the_same_wherever_its_thin_blocks_are():
    for seed in range(4):
        simulation = Simulation(
            Snapshot(FRESH.levels, (), FRESH.shown, tower.thin_blocks(dice_of(seed)))
        )
        simulation.warm_up()
        for _ in range(120):
            simulation.step()
        assert simulation.aftermath().frames == ()


def moved(state, block):
    """How far, in millimetres, any other block is shown from where it began."""
    before, now = unpack(FRESH.shown, SHOWN), unpack(state.shown, SHOWN)
    return max(pose.distance_to(before[b]) for b, pose in now.items() if b != block)


@pytest.mark.parametrize("level", [2, 11])
def test_a_gentle_stroke_stops_where_the_released_one_drags_the_tower_along(level):
    dice = dice_of(0)  # these levels' middles are thin, so their sides bear the tower
    eased, play = after(FRESH, GentleStroke(level, 0, 1, 100), dice)
    assert (play.touch.stopped, eased.held, GAME.view(eased).advice) == (
        True,
        None,
        "touch_another",
    )
    forced, play = after(FRESH, Stroke(level, 0, 1, 15, 70, 18), dice)
    assert not play.touch.stopped
    assert moved(eased, 3 * level) < 4 < 8 < moved(forced, 3 * level)
    assert after(eased, GentleStroke(level, 1, 1, 100), dice)[0].in_hand


def test_the_advice_is_never_to_go_on_with_a_stuck_block_that_may_be_given_up():
    def advice(*feels, **fields):
        felt = tuple(Felt(n // 3, n % 3, 1, feel) for n, feel in enumerate(feels))
        return GAME.view(replace(FRESH, felt=felt, **fields)).advice

    assert advice() == "touch"
    assert advice("stuck", "loose") == advice("tight") == "pull"
    assert advice("loose", "stuck") == advice(*["stuck"] * 50) == "touch_another"
    assert advice(*["stuck"] * 51) == "none_left"
    assert advice("stuck", held=Held(0, 0, 20, False)) == "push_back"
    assert advice("stuck", held=Held(0, 0, 40, True)) == "pull"


def test_a_newcomer_who_follows_the_advice_is_stopped_and_still_gets_a_block_out():
    dice, random, state, stops = dice_of(3), Random(3), FRESH, 0
    while not state.in_hand:
        state, play = after(state, newcomer(GAME.view(state), (), random), dice)
        assert not GAME.outcome(state)
        stops += play.touch.kind == "stroke" and play.touch.stopped
    assert stops


def test_a_laid_block_that_slides_off_is_told_apart():
    """It is laid across the overhanging end of a lone block."""
    poses = {b: pose for b, pose in tower.fresh_poses().items() if b < 10}
    poses[9] = poses[9].moved(27, 0)
    laying = arranged(poses, in_hand=InHand(53, 1, 1))
    laying = replace(laying, levels=(*laying.levels, (None,) * 3))
    _, play = after(laying, Place(2), dice_of(0))
    assert 53 in play.aftermath.dropped
    assert (GAME.shown(play).slid_off, play.aftermath.fell) == (True, False)


def test_a_block_may_fall_while_the_tower_stands_and_play_goes_on_without_it():
    poses = tower.fresh_poses()
    del poses[53]
    poses[51] = poses[51].moved(45, 0)  # more than half of it hangs over the edge
    state, play = after(arranged(poses, in_hand=InHand(53, 3, 1)), Place(2), dice_of(0))
    assert (play.aftermath.dropped, GAME.outcome(state), state.turn) == ((51,), None, 1)
    assert not GAME.shown(play).slid_off
    view = GAME.view(state)
    assert (view.fallen, view.levels[17], len(view.poses)) == (1, (None, 52, 53), 53)
    assert GAME.view(after(state, TryBlock(5, 1), dice_of(0))[0]).open_levels == 16


@pytest.mark.parametrize("shift", [11, 12, 12.3, 12.6, 13])
def test_a_tower_on_the_brink_falls_in_its_builders_turn_or_not_at_all(shift):
    """Level 8 is one block, and everything above is pushed to its very edge."""
    poses = {
        block: Pose(pose.x, pose.y, pose.z + shift * (block > 26), *pose[3:])
        for block, pose in tower.fresh_poses().items()
        if block not in (24, 26, 53)
    }
    state, _ = after(arranged(poses, in_hand=InHand(53, 3, 1)), Place(2), dice_of(0))
    if state.fell:
        assert GAME.outcome(state).winner == 1
    else:
        assert not falls_untouched(state, dice_of(0))
    assert {11: not state.fell, 13: state.fell}.get(shift, True)


@pytest.mark.parametrize(("shift", "outcome"), [(0, (0, "fell")), (14, (1, "was_falling"))])
def test_a_tower_that_would_have_fallen_untouched_counts_against_whoever_left_it(shift, outcome):
    poses = {
        block: pose._replace(z=pose.z + shift * (block > 26))
        for block, pose in tower.fresh_poses().items()
        if block not in (24, 26)
    }
    turn_start = arranged(poses, turns=1)
    state, _ = after(
        replace(turn_start, turn_start=turn_start), Stroke(8, 1, 1, 100, 60, 40), dice_of(0)
    )
    assert GAME.outcome(state) == Outcome(*outcome)


@pytest.mark.parametrize("seed", range(2))
def test_extreme_strokes_give_finite_poses_and_account_for_every_block(seed):
    dice, random, state = dice_of(seed), Random(seed), FRESH
    yank = Stroke(random.randrange(17), 0, 1, 100, 400, 40)
    for move in (yank, *[None] * 14):
        state, _ = after(state, move or wild(GAME.view(state), (), random), dice)
        assert all(abs(value) < 20_000 for pose in state.shown for value in pose)
        assert len(state.shown) + state.fallen + bool(state.in_hand) == 54
        if state.fell:
            break
        in_tower = {block for level in state.levels for block in tower.blocks(level)}
        assert (
            {pose[0] for pose in state.shown} == {pose[0] for pose in state.last.exact} == in_tower
        )
