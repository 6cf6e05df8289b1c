"""Which block is where in the tower, and where the next one goes."""

from math import atan2, cos, pi, sin
from statistics import fmean

from engine.game import Dice
from engine.jenga.geometry import HEIGHT, PITCH, Pose, Poses
from engine.jenga.model import Slot

LEVELS = 18
SLOTS: tuple[Slot, ...] = (0, 1, 2)

Level = tuple[int | None, ...]
Levels = tuple[Level, ...]

FRESH: Levels = tuple(tuple(3 * level + slot for slot in SLOTS) for level in range(LEVELS))

_THIN_SLOT = (1,) * 16 + (0,) * 9 + (2,) * 9 + (None,) * 6


def thin_blocks(dice: Dice) -> dict[int, float]:
    """Each thin block, and by how many millimetres: 0.1 to 0.3. A level has at most one."""
    return {
        3 * level + slot: (100 + dice(201, 2 * level + 2)) / 1000
        for level in range(LEVELS)
        if (slot := _THIN_SLOT[dice(len(_THIN_SLOT), 2 * level + 1)]) is not None
    }


def axis(level: int) -> tuple[int, int]:
    """The world's (x, z) along which a level's blocks lie."""
    return (0, 1) if level % 2 else (1, 0)


def _in_slot(middle: Pose, level: int, slot: int) -> Pose:
    # An odd level is turned so that its length is along +z, which puts its own z along -x.
    return middle.moved(0, (slot - 1) * (-PITCH if level % 2 else PITCH))


def _yaw(level: int) -> float:
    return -pi / 2 if level % 2 else 0


def fresh_poses() -> Poses:
    return {
        3 * level + slot: _in_slot(
            Pose.level(0, (level + 0.5) * HEIGHT, 0, _yaw(level)), level, slot
        )
        for level in range(LEVELS)
        for slot in SLOTS
    }


def blocks(level: Level) -> list[int]:
    return [block for block in level if block is not None]


def highest_complete(levels: Levels) -> int:
    """The highest complete level. One that has been built on counts, even if it loses a block."""
    return len(levels) - (2 if None in levels[-1] else 1)


def without(levels: Levels, gone: set[int]) -> Levels:
    left = [tuple(None if block in gone else block for block in level) for level in levels]
    while len(left) > 1 and not blocks(left[-1]):
        left.pop()
    return tuple(left)


def free_slots(levels: Levels) -> tuple[int, list[int]]:
    """The level that is being built, and its free slots."""
    if None not in levels[-1]:
        return len(levels), list(SLOTS)
    return len(levels) - 1, [slot for slot in SLOTS if levels[-1][slot] is None]


def with_block(levels: Levels, slot: int, block: int) -> Levels:
    level, _ = free_slots(levels)
    top = levels[level] if level < len(levels) else (None,) * len(SLOTS)
    return (*levels[:level], tuple(block if each == slot else top[each] for each in SLOTS))


def middle_of(levels: Levels, poses: Poses, level: int) -> Pose | None:
    """Where the level's middle block would be, going by those that it has."""
    middles = [
        _in_slot(poses[block], level, 2 - slot)
        for slot, block in enumerate(levels[level])
        if block is not None
    ]
    if not middles:
        return None
    x, y, z = (fmean(pose[n] for pose in middles) for n in range(3))
    yaw = atan2(sum(sin(pose.yaw) for pose in middles), sum(cos(pose.yaw) for pose in middles))
    return Pose.level(x, y, z, yaw)


def landing(levels: Levels, poses: Poses, slot: int) -> Pose:
    """A block laid squarely in this slot of the level that is being built."""
    level, _ = free_slots(levels)
    for below in reversed(range(level)):
        if base := middle_of(levels, poses, below):
            twist = (base.yaw - _yaw(below) + pi) % (2 * pi) - pi
            middle = Pose.level(base.x, base.y + HEIGHT, base.z, _yaw(level) + twist)
            return _in_slot(middle, level, slot)
    return _in_slot(Pose.level(0, HEIGHT / 2, 0, _yaw(level)), level, slot)
