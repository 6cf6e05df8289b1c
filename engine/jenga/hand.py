"""What the hand does: trying, stroking and placing a block. These run in a worker."""

from math import ceil, copysign, cos, radians, sin
from statistics import median
from typing import NamedTuple

from engine.jenga import tower
from engine.jenga.geometry import HEIGHT, LENGTH, STEP_RATE, Pose
from engine.jenga.model import (
    CHOSEN_MM,
    LIMITS,
    Feel,
    GentleStroke,
    Held,
    InHand,
    Place,
    Placed,
    PushBack,
    Stroke,
    Stroked,
    StrokeKind,
    Taking,
    Touch,
    TryBlock,
)
from engine.jenga.simulation import FRAME_MS, FRAME_STEPS, Simulation, Snapshot

FREE_MM = LENGTH + 2
SEATED_MM = 1

_CARRIED_MM = 30
_TRIAL_MM = 4
_TRIAL_SHIFT_MM = 1
_GENTLE_SPEED = 50
_EASING_SPEED = 100
_FOLLOWING_MM = 2
"""How far the tower may follow a gentle stroke before the hand stops."""
_TRIAL_FORCE = 18
_FULL_FORCE = LIMITS.force
_LOOSE_WEIGHTS = 2
_STALL_STEPS = 18
_STEPS_A_SECOND = FRAME_STEPS * 1000 / FRAME_MS
"""Physics steps in one second of the animation."""
_DROP_GAP_MM = 0.5


class Slide(NamedTuple):
    resistance: float
    arrived: bool
    stopped: bool


class Grip:
    """The hand on one block."""

    def __init__(self, simulation: Simulation, held: Held) -> None:
        block = simulation.levels[held.level][held.slot]
        assert block is not None
        self.block = simulation.held = block
        self.chosen = held.chosen
        self._simulation = simulation
        pose = simulation.poses[block]
        self._axis = (cos(pose.yaw), -sin(pose.yaw))
        self._home = pose.along(*self._axis) - held.out
        others = (held.level + 1, held.level - 1) if held.level else (1,)
        middles = (tower.middle_of(simulation.levels, simulation.poses, level) for level in others)
        self._centre = next((m.along(*self._axis) for m in middles if m), self._home)
        self.out = held.out
        simulation.world.grip(block)
        self._follow()
        simulation.world.push(0, 1)

    @property
    def free(self) -> bool:
        return abs(self._home + self.out - self._centre) >= FREE_MM

    def slide(
        self, to: float, speed: float, force: float, most_shift: float | None = None
    ) -> Slide:
        """Moves the block until it arrives, comes free or stalls, or the tower shifts too far."""
        simulation, before = self._simulation, self._simulation.poses
        stride, way = speed / _STEPS_A_SECOND, copysign(1, to - self.out)
        efforts, trail = [], [self.out]
        stopped, wary = False, most_shift is not None
        for _ in range(2 * ceil(abs(to - self.out) / stride) + _STALL_STEPS):
            left = (to - self.out) * way
            if left < 0.05 or self.free or simulation.fell or stopped:
                break
            simulation.world.push(way * min(stride, left) * STEP_RATE, force)
            if not simulation.step() and wary and len(trail) % 3 == 0:
                simulation.poses = simulation.world.poses()
            efforts.append(simulation.world.effort())
            self._follow()
            trail.append(self.out)
            if most_shift is not None and len(trail) % 3 == 1:
                stopped = simulation.shift(before) > most_shift
            if len(trail) > _STALL_STEPS and abs(self.out - trail[-_STALL_STEPS]) < 2 * stride:
                break
        simulation.world.push(0, _FULL_FORCE)
        arrived = self.free or abs(to - self.out) < SEATED_MM
        # The first millimetres say how tight it sat; later it has less and less to rub on.
        return Slide(median(efforts[:_STALL_STEPS] or [0]), arrived, stopped)

    def let_go(self) -> None:
        self._simulation.step()  # the hand stops it first, or it would slide on past its seat
        self._simulation.world.let_go()
        self._simulation.world.carry(self.block, False)
        self.out = 0

    def _follow(self) -> None:
        self.out = self._simulation.world.pose(self.block).along(*self._axis) - self._home
        self.chosen = self.chosen or abs(self.out) >= CHOSEN_MM
        self._simulation.world.carry(self.block, abs(self.out) > _CARRIED_MM)


def _feel(slide: Slide) -> Feel:
    if slide.stopped or not slide.arrived:
        return "stuck"
    return "loose" if slide.resistance < _LOOSE_WEIGHTS else "tight"


def _ease(grip: Grip, by: float) -> Slide:
    """Slides the block while the tower stays put. If it will not go, it is put back if it may."""
    force = _FULL_FORCE if grip.chosen else _TRIAL_FORCE
    slide = grip.slide(grip.out + by, _EASING_SPEED, force, _FOLLOWING_MM)
    if _feel(slide) == "stuck" and not (grip.chosen or grip.free):
        grip.slide(0, _GENTLE_SPEED, _FULL_FORCE)
    return slide


def stroke(snapshot: Snapshot, held: Held, move: Taking) -> Stroked:
    simulation = Simulation(snapshot)
    grip = Grip(simulation, held)
    simulation.warm_up()
    kind: StrokeKind
    match move:
        case TryBlock():
            kind, to = "try", held.out + copysign(_TRIAL_MM, -held.out or 1)
            slide = grip.slide(to, _GENTLE_SPEED, _TRIAL_FORCE, _TRIAL_SHIFT_MM)
            grip.slide(held.out, _GENTLE_SPEED, _TRIAL_FORCE)
        case GentleStroke():
            kind, slide = "stroke", _ease(grip, move.direction * move.distance)
        case Stroke():
            kind, to = "stroke", held.out + move.direction * move.distance
            slide = grip.slide(to, move.speed, move.force)
        case PushBack():
            kind, slide = "push_back", grip.slide(0, _GENTLE_SPEED, _FULL_FORCE)
    if kind == "stroke" and abs(grip.out) < SEATED_MM:
        grip.slide(0, _GENTLE_SPEED, _FULL_FORCE)  # else tiny strokes could free it unchosen
    simulation.end_frame()
    # Whoever pushes a block back has done with it, even if it will not quite go home.
    away = held.out if kind == "try" else kind == "stroke" and abs(grip.out) >= SEATED_MM
    if grip.free and not simulation.fell:
        simulation.remove(grip.block)
    elif not (away or grip.chosen):
        grip.let_go()
    simulation.settle()
    free = simulation.held is None
    resistance, out = round(slide.resistance * 2) / 2, round(grip.out, 1)
    chosen = grip.chosen or free
    touch = Touch(
        kind, held.level, held.slot, resistance, _feel(slide), out, chosen, free, slide.stopped
    )
    return Stroked(touch, simulation.aftermath())


def _fitted(simulation: Simulation, move: Place) -> Pose:
    """The pose to drop the block from: as aimed, or eased aside and straightened to fit."""
    square = tower.landing(simulation.levels, simulation.poses, move.slot)
    near = [pose for pose in simulation.poses.values() if pose.top > square.y - 2 * HEIGHT]

    def lowered(angle: float, aside: float) -> Pose:
        x, _, z, *_ = square.moved(move.offset, aside)
        pose = Pose.level(x, 0, z, square.yaw + radians(angle))
        tops = (other.top for other in near if pose.covers(other))
        return pose._replace(y=max(tops, default=square.y - HEIGHT / 2) + HEIGHT / 2 + _DROP_GAP_MM)

    # A turned block at the side leaves room for the middle one.
    outward = (1 - move.slot) * (1 if tower.free_slots(simulation.levels)[0] % 2 else -1)
    tries = (
        lowered(angle, outward * sin(radians(abs(angle))) * LENGTH / 2 + side * aside / 2)
        for angle in dict.fromkeys((move.angle, move.angle / 2, 0))
        for aside in range(17)
        for side in (1, -1)
    )
    fitting = (pose for pose in tries if pose.y < square.y + HEIGHT / 2)
    return next(fitting, None) or lowered(move.angle, 0)


def place(snapshot: Snapshot, in_hand: InHand, move: Place) -> Placed:
    simulation = Simulation(snapshot)
    level, _ = tower.free_slots(simulation.levels)
    simulation.warm_up()
    simulation.add(in_hand.block, _fitted(simulation, move), move.slot)
    simulation.settle()
    simulation.ensure_stable()
    return Placed(level, move.slot, in_hand.level, in_hand.slot, simulation.aftermath())
