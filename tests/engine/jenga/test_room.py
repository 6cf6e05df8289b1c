"""Jenga's regulation and clocks in a room, on the real physics."""

import msgspec
import pytest

from engine.jenga import tower
from engine.jenga.game import MOST_STROKES
from engine.jenga.model import Move
from engine.jenga.state import MOST_FREE_MS
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import World, refused

R = "r-1"
JENGA = {"game": "jenga"}


@pytest.fixture
def world():
    world = World()
    world.friendly(JENGA)
    return world


def position(world, room=R):
    return world.view(room)["position"]


def loose(world, room=R):
    """The thin middle blocks, which only a test may look up."""
    thin = tower.thin_blocks(world.state(room).chance.below)
    return [{"level": b // 3, "slot": 1} for b in thin if b % 3 == 1 and 3 < b < 45]


def act(world, type, room=R, **move):
    world.play(room, type=type, **move)
    world.work(room)
    return world.view(room)["history"][-1]["play"]


def pull(world, spot, distance, direction=1, room=R):
    stroke = {"direction": direction, "distance": distance, "speed": 120, "force": 6}
    return act(world, "stroke", room, **spot, **stroke)


def animation_seconds(world, room=R):
    motion = position(world, room)["motion"]
    return len(motion["frames"]) * motion["frame_ms"] / 1000


def test_levels_are_filled_in_order_and_opened_as_they_are_covered(world):
    with refused("too_high"):
        world.play(R, type="try_block", level=17, slot=0)
    with refused("must_take"):
        world.play(R, type="place", slot=0)
    spots = loose(world)
    for turn, slot in enumerate((2, 0, 1)):
        assert world.view(R)["turn"]["seat"] == turn % 2
        assert position(world)["open_levels"] == 17
        assert pull(world, spots[turn], 100)["free"]
        assert position(world)["landing"]["level"] == 18
        with refused("must_place"):
            world.play(R, type="try_block", level=0, slot=0)
        if turn:
            with refused("illegal_move"):
                world.play(R, type="place", slot=2)
        act(world, "place", slot=slot, offset=5, angle=6)
        assert world.state(R).position.turn_start.last == world.state(R).position.last
    assert position(world)["open_levels"] == 18
    assert len(position(world)["poses"]) == 54
    top = [pose for pose in position(world)["poses"] if pose[0] in position(world)["levels"][18]]
    assert [pose[2] for pose in top] == [2775] * 3
    with refused("illegal_move"):
        world.play(R, type="try_block", **spots[0])


def test_a_block_is_pushed_back_before_another_is_touched_until_it_is_half_way_out(world):
    first, second = loose(world)[:2]
    assert act(world, "try_block", **first)["feel"] == "loose"
    assert position(world)["held"] is None

    pull(world, first, 36, direction=-1)
    assert position(world)["held"] == {**first, "out": pytest.approx(-36, abs=0.5), "chosen": False}
    assert position(world)["can_push_back"]
    with refused("must_push_back"):
        world.play(R, type="try_block", **second)
    act(world, "push_back")
    assert position(world)["held"] is None

    assert 36 < position(world)["chosen_mm"] < 39
    assert pull(world, second, 39)["chosen"]
    assert not position(world)["can_push_back"]
    assert pull(world, second, 39, direction=-1)["chosen"]
    for move in ({"type": "push_back"}, {"type": "try_block", **first}):
        with refused("block_chosen"):
            world.play(R, **move)


@pytest.mark.parametrize("name", ["distance", "speed", "force", "offset", "angle"])
def test_the_view_gives_the_limits_that_moves_are_held_to(world, name):
    limits = position(world)["limits"]
    stroke = {"type": "stroke", "level": 0, "direction": 1, "distance": 1, "speed": 10, "force": 1}
    move = {"slot": 0} | (stroke if name in stroke else {"type": "place"})
    msgspec.convert(move | {name: limits[name]}, Move)
    with pytest.raises(msgspec.ValidationError, match=name):
        msgspec.convert(move | {name: limits[name] + 1}, Move)


def test_the_view_says_what_watching_a_stroke_has_added_to_the_deadline(world):
    before = world.view(R)["deadline"]
    pull(world, loose(world)[0], 20)
    assert world.view(R)["deadline"] - before == position(world)["free_ms"] > 0


def test_an_untouched_tower_stands_unchanged_until_the_loss_at_190_seconds(world):
    before = world.view(R)
    assert before["deadline"] - before["position"]["warning_ms"] == 180_000
    world.wait(189.9)
    assert world.view(R) == before
    world.wait(0.1)
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "time"}
    assert position(world) == before["position"]


def test_choosing_within_the_warning_is_enough_and_leaves_sixty_seconds(world):
    world.wait(189)
    pull(world, loose(world)[0], 40)
    assert position(world)["warning_ms"] is None
    world.wait(animation_seconds(world) + 59.9)
    assert world.view(R)["outcome"] is None
    world.wait(0.1)
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "time"}


def test_time_in_which_a_stroke_is_queued_computed_or_shown_is_not_charged(world):
    world.wait(100)
    world.play(R, type="try_block", **loose(world)[0])
    world.wait(600)
    assert (world.view(R)["deadline"], world.view(R)["clocks"][0]) == (None, 90_000)
    with refused("stale"):
        world.play(R, type="try_block", **loose(world)[1])
    world.work(R)
    assert animation_seconds(world) > 0
    world.wait(animation_seconds(world) + 30)
    act(world, "try_block", **loose(world)[1])
    assert world.view(R)["deadline"] - world.now == 60_000 + round(animation_seconds(world) * 1000)


def test_a_stroke_that_the_workers_fail_at_is_given_back_with_its_time(world):
    world.wait(100)
    world.play(R, type="try_block", **loose(world)[0])
    job = world.job(R)
    world.wait(500)
    world.tell(R, job.failed)
    assert (world.view(R)["pending"], world.view(R)["deadline"]) == (None, world.now + 90_000)
    world.work(R, job)
    assert world.view(R)["history"] == []


def test_the_outcome_depends_on_the_strokes_and_not_on_when_they_come():
    def played(delay):
        world = World(3)
        world.friendly(JENGA)
        for spot in ({"level": 9, "slot": 0}, loose(world)[0]):
            world.wait(delay)
            world.play(R, type="try_block", **spot)
            world.wait(delay)
            world.work(R)
        return world.state(R).position.last

    assert played(0) == played(40)


def test_whoever_topples_it_loses(world):
    for slot in (1, 0):
        stroke = {"direction": 1, "distance": 100, "speed": 400, "force": 40}
        act(world, "stroke", level=8, slot=slot, **stroke)
        if not position(world)["fell"]:
            act(world, "place", slot=slot)
    last = world.view(R)["history"][-1]
    assert last["play"]["fell"]
    assert world.view(R)["outcome"] == {"winner": 1 - last["seat"], "reason": "fell"}
    assert max(pose[2] for pose in position(world)["poses"]) < 2000


@pytest.mark.parametrize(
    "move",
    [
        {"type": "try_block"},
        {"type": "stroke", "direction": 1, "distance": 1, "speed": 10, "force": 40},
    ],
)
def test_tiny_strokes_cannot_walk_a_block_out_unchosen(world, move):
    spot = loose(world)[0]
    for _ in range(6):
        act(world, **spot, **move)
    _, x, _, z, *_ = next(p for p in position(world)["poses"] if p[0] == 3 * spot["level"] + 1)
    out = (position(world)["held"] or {"out": 0})["out"]
    assert (z if spot["level"] % 2 else x) / 10 == pytest.approx(out, abs=1)


def repeat(world, times, **move):
    """Plays the move out once, and takes that as the result of each."""
    play = None
    for _ in range(times):
        world.play(R, **move)
        job = world.job(R)
        play = play or job.work.function(*job.work.arguments)
        world.tell(R, job.done(play))
        world.wait(animation_seconds(world))


def test_slow_strokes_put_the_warning_off_by_two_minutes_at_most(world):
    repeat(world, 45, type="stroke", **loose(world)[0], direction=1, distance=30, speed=10, force=9)
    assert world.now > MOST_FREE_MS
    assert world.view(R)["deadline"] == 190_000 + MOST_FREE_MS


def test_a_turn_without_a_clock_still_ends():
    world = World(audit=False)
    world.friendly({**JENGA, "choose_seconds": None})
    repeat(world, MOST_STROKES, type="try_block", level=0, slot=0)
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "time"}


@pytest.mark.parametrize("seed", range(4))
def test_the_younger_friend_starts_and_nobody_is_told_an_age(seed):
    world = World(seed)
    world.do(R, "a", "invite_friend", name="Ala", rules=JENGA)
    world.do(R, "b", "sit", name="Bartek")
    assert world.view(R)["asks_age"]
    world.do(R, "a", "ready", age=117 if seed % 2 else 113)
    world.do(R, "b", "ready", age=115)
    assert world.seated(R)[0] == ("b" if seed % 2 else "a")
    assert world.view(R)["youngest_first"]
    assert "115" not in str((world.view(R)["seats"], world.you(R, "a"), world.you(R, "b")))


def online_cup(ages, seed=0, **setup):
    run = CupRun(2, seed=seed, games=("jenga",), venue="online", **setup)
    for entry, age in enumerate(ages):
        if age:
            run.player(entry, "give_age", age=age)
    run.judge("draw", cup=0)
    if run.cup.waits_for_judge:
        run.judge("start_round", cup=0, round=run.matches()[0].round)
    return run, run.start(0)


@pytest.mark.parametrize(
    ("ages", "starters"),
    [((70, 9), {"p1"}), ((8, 9), {"p0"}), ((9, 9), {"p0", "p1"}), ((None, 9), {"p0", "p1"})],
)
def test_in_a_cup_the_youngest_starts_and_otherwise_a_lot(ages, starters):
    cups = (online_cup(ages, seed) for seed in range(10))
    assert {run.world.seated(room)[0] for run, room in cups} == starters


def test_the_judge_voids_a_stroke_under_way_and_takes_back_a_finished_one():
    run, room = online_cup((8, 9), judged=True)
    world, fresh = run.world, position(run.world, room)
    spot = loose(world, room)[0]
    world.play(room, type="try_block", **spot)
    voided = world.job(room)
    world.do(room, "organiser", "take_back", decision=0)
    world.work(room, voided)
    assert world.view(room)["history"] == []

    pull(world, spot, 50, room=room)
    world.do(room, "organiser", "take_back", decision=2)
    assert position(world, room) == fresh
    assert run.record().count("take_back") == 2


def test_a_stroke_that_ends_during_a_pause_gains_and_loses_no_time():
    run, room = online_cup((8, 9), judged=True)
    world = run.world
    world.wait(50)
    world.play(room, type="try_block", **loose(world, room)[0])
    world.do(room, "organiser", "pause")
    world.wait(20)
    world.work(room)
    world.do(room, "organiser", "add_time", seat=0, seconds=5)
    world.wait(300)
    world.do(room, "organiser", "resume")
    assert world.view(room)["deadline"] - world.now == 145_000 + round(
        animation_seconds(world, room) * 1000
    )


def test_a_cup_is_at_real_towers_unless_it_asks_to_be_online():
    run = CupRun.drawn(2, games=("jenga",))
    assert run.matches()[0].table
    run.judge("set_venue", cup=0, match=0, venue="online")
    assert run.view["cups"][0]["matches"][0]["room"]


def test_an_online_cup_that_moves_to_a_server_without_physics_is_called_to_tables():
    run = CupRun(2, games=("jenga",), venue="online")
    run.world.missing.add("jenga")
    run.judge("draw", cup=0)
    assert run.matches()[0].table


def test_without_its_physics_jenga_is_at_tables_only():
    world = World()
    world.missing.add("jenga")
    cups = [{"rules": JENGA, "venue": "online", "judged": False}]
    world.do(T, "organiser", "create_tournament", name="Turniej", cups=cups)
    for person in "ab":
        world.do(T, person, "enter", name=person)
    world.do(T, "organiser", "update_entry", entry=0, marks={"remote": True})
    world.do(T, "organiser", "draw", cup=0)
    assert world.view(T)["cups"][0]["matches"][0]["table"]
    for stream, type, fields in [
        (T, "set_venue", {"cup": 0, "match": 0, "venue": "online"}),
        (R, "invite_friend", {"name": "Ala", "rules": JENGA}),
        (R, "play_bot", {"name": "Ala", "rules": JENGA, "level": "careful"}),
        ("q-1", "seek", {"name": "Ala", "rules": JENGA}),
    ]:
        with refused("not_offered_here"):
            world.do(stream, "organiser", type, **fields)
