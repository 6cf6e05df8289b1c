"""One simulation: the tower rebuilt from its stored poses, animated, and brought to rest."""

from collections import deque
from math import hypot, inf, isfinite, radians, sin
from typing import TYPE_CHECKING, NamedTuple

from engine.jenga import tower
from engine.jenga.animation import Animation
from engine.jenga.geometry import EXACT, LENGTH, SHOWN, STEP_RATE, Packed, Pose, Poses, pack, unpack
from engine.jenga.model import Aftermath

if TYPE_CHECKING:
    from engine.jenga.physics import World

FRAME_STEPS = 9
FRAME_MS = 50
"""How long a frame is shown. That is three times the speed of the simulation, whose own speed is
half that of real wood."""

_DROP_MM = 20
_TIPPED = sin(radians(45) / 2)
_SQUARINGS = 5
_FALL_FRAMES = 30
_MOST_SETTLING_FRAMES = 200
_REST_MM, _REST_FRAMES = 0.1, 2
"""The tower is at rest when no corner has moved this far over so many frames."""

# A soft tower sways and buckles alike for many seconds, but only a sway ever stops growing.
_FRAMES_A_SAMPLE, _MOST_SAMPLES = 8, 25
_GROWING_MM, _SWAY_MM = 0.02, 3
_MOST_STABILITY_CHECKS = 6
_UNTOUCHED_STEPS = 30 * STEP_RATE
"""How long a tower is left alone to see whether it falls by itself: longer than any turn."""


class Snapshot(NamedTuple):
    """All that a simulation starts from."""

    levels: tower.Levels
    exact: tuple[Packed, ...]
    """Empty for a tower that nobody has touched."""
    shown: tuple[Packed, ...]
    thin: dict[int, float]
    """By how many millimetres each thin block is thin."""
    turn_start: "Snapshot | None" = None
    """The tower as the other player left it."""


def _world(poses: Poses, thin: dict[int, float]) -> "World":
    from engine.jenga.physics import World  # some machines have no Rapier

    return World(poses, thin)


def _squared_up(thin: dict[int, float]) -> Poses:
    """A new tower settles and is pushed square again, or it would lean towards its thin blocks."""
    poses = square = tower.fresh_poses()
    for _ in range(_SQUARINGS):
        world = _world(poses, thin)
        world.warm_up()
        for _ in range(2 * FRAME_STEPS):
            world.step()
        poses = {b: p._replace(x=square[b].x, z=square[b].z) for b, p in world.poses().items()}
    return poses


class Simulation:
    def __init__(self, snapshot: Snapshot) -> None:
        self.levels = snapshot.levels
        self.held: int | None = None
        self.fell = False
        self._thin = snapshot.thin
        self._turn_start = snapshot.turn_start
        self._animation = Animation(unpack(snapshot.shown, SHOWN))
        self._dropped: list[int] = []
        self._steps = 0
        self.start = unpack(snapshot.exact, EXACT) or _squared_up(snapshot.thin)
        self._top_blocks = tower.blocks(self.levels[max(0, tower.highest_complete(self.levels))])
        self._build(self.start)

    def _build(self, poses: Poses) -> None:
        self.world = _world(poses, self._thin)
        self.poses = poses

    def warm_up(self) -> None:
        self.world.warm_up()
        self.poses = self.world.poses()

    def step(self) -> bool:
        """Advances the physics. True if that ended a frame, and so renewed `poses` and `fell`."""
        self.world.step()
        self._steps += 1
        if self._steps % FRAME_STEPS:
            return False
        self.end_frame()
        return True

    def end_frame(self) -> None:
        """Reads the poses, adds them to the animation, and notes whether the tower has fallen."""
        self.poses = self.world.poses()
        if not all(isfinite(sum(pose)) for pose in self.poses.values()):
            raise ArithmeticError("the simulation has broken down")
        self._animation.add_frame(self.poses)
        down = sum(
            block not in self.poses or self._has_dropped(block) for block in self._top_blocks
        )
        self.fell = self.fell or down >= min(2, len(self._top_blocks))

    def add(self, block: int, pose: Pose, slot: int) -> None:
        self.levels = tower.with_block(self.levels, slot, block)
        self.start = self.start | {block: pose}
        self.world.add(block, pose)
        self._animation.add(block, pose)

    def remove(self, block: int) -> None:
        self.levels = tower.without(self.levels, {block})
        self.world.remove(block)
        self.poses = self.world.poses()
        if block == self.held:
            self.held = None

    def settle(self) -> None:
        """Runs until the tower rests. Fallen blocks are removed, and it must rest without them."""
        self._come_to_rest()
        while not self.fell and (strays := [b for b in self.poses if self._has_strayed(b)]):
            self._dropped += (block for block in strays if block != self.held)
            for block in strays:
                self.remove(block)
            self._come_to_rest()

    def ensure_stable(self) -> None:
        """Rebuilds the tower as the next turn will, and keeps running while that copy moves."""
        for _ in range(_MOST_STABILITY_CHECKS):
            stored = unpack(self._exact(), EXACT)
            if self.fell or (frames := self._frames_until_it_moves(stored)) is None:
                return
            # It moves, so the turn is not over: repeat that movement in the animation.
            self._build(stored)
            self.warm_up()
            for _ in range(frames * FRAME_STEPS):
                self.step()
            self.settle()

    def _frames_until_it_moves(self, poses: Poses) -> int | None:
        world = _world(poses, self._thin)
        world.warm_up()
        moved = -inf
        for samples in range(1, _MOST_SAMPLES + 1):
            for _ in range(_FRAMES_A_SAMPLE * FRAME_STEPS):
                world.step()
            now = max(pose.distance_to(poses[block]) for block, pose in world.poses().items())
            if now > _SWAY_MM:
                return samples * _FRAMES_A_SAMPLE
            if now - moved < _GROWING_MM:
                break
            moved = now
        return None

    def aftermath(self) -> Aftermath:
        for _ in range(_FALL_FRAMES * FRAME_STEPS if self.fell else 0):
            self.step()
        exact = () if self.fell else self._exact()
        # A buckling can begin too gently for `ensure_stable` to see.
        inherited = self.fell and self._turn_start is not None and falls_untouched(self._turn_start)
        frames, dropped = self._animation.frames(), tuple(self._dropped)
        return Aftermath(exact, frames, FRAME_MS, dropped, self.fell, inherited)

    def _exact(self) -> tuple[Packed, ...]:
        return tuple(pack(block, pose, EXACT) for block, pose in self.poses.items())

    def _come_to_rest(self) -> None:
        self.poses = self.world.poses()
        recent = deque([self.poses], _REST_FRAMES)
        for _ in range(_MOST_SETTLING_FRAMES):
            if self.fell:
                return
            while not self.step():
                pass
            if len(recent) == _REST_FRAMES and self.shift(recent[0]) < _REST_MM:
                return
            recent.append(self.poses)

    def shift(self, since: Poses) -> float:
        """How far the tower has moved, the held block aside."""
        moved = (pose.distance_to(since[b]) for b, pose in self.poses.items() if b != self.held)
        return max(moved, default=0)

    def _has_dropped(self, block: int) -> bool:
        return self.start[block].y - self.poses[block].y > _DROP_MM

    def _has_strayed(self, block: int) -> bool:
        pose = self.poses[block]
        # The lowest blocks cannot drop far, but they can be left lying beside the tower.
        aside = block != self.held and pose.y < _DROP_MM and hypot(pose.x, pose.z) > LENGTH
        return aside or pose.tilt > _TIPPED or self._has_dropped(block)


def falls_untouched(snapshot: Snapshot) -> bool:
    simulation = Simulation(snapshot)
    simulation.warm_up()
    return any(simulation.step() and simulation.fell for _ in range(_UNTOUCHED_STEPS))
