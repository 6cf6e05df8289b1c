"""Blocks in space, in millimetres. y is up; a block's length is along its own x."""

from collections.abc import Iterator
from math import atan2, cos, dist, hypot, sin
from typing import NamedTuple

LENGTH, HEIGHT, WIDTH = 75.0, 15.0, 25.0
PITCH = WIDTH + 0.5
"""The distance between the centres of neighbouring slots."""
STEP_RATE = 60
"""Steps of the physics in a simulated second."""

Packed = tuple[int, int, int, int, int, int, int, int]
"""A block's number and its pose, in whole units."""


class Units(NamedTuple):
    in_a_mm: int
    in_a_quaternion: int


EXACT = Units(1_000, 1_000_000)
SHOWN = Units(10, 10_000)


class Pose(NamedTuple):
    """A block's centre and quaternion. A thin block has the centre of a full one, to hide it."""

    x: float
    y: float
    z: float
    i: float
    j: float
    k: float
    w: float

    @classmethod
    def level(cls, x: float, y: float, z: float, yaw: float) -> "Pose":
        return cls(x, y, z, 0, sin(yaw / 2), 0, cos(yaw / 2))

    @property
    def yaw(self) -> float:
        _, _, _, i, j, k, w = self
        return atan2(2 * (w * j - i * k), 1 - 2 * (j * j + k * k))

    @property
    def tilt(self) -> float:
        """The sine of half the angle between its own up and the world's."""
        return hypot(self.i, self.k)

    @property
    def top(self) -> float:
        """The height of its highest corner."""
        _, y, _, i, j, k, w = self
        rise = 2 * abs(i * j + w * k) * LENGTH + 2 * abs(j * k - w * i) * WIDTH
        return y + (rise + abs(1 - 2 * (i * i + k * k)) * HEIGHT) / 2

    def along(self, x: float, z: float) -> float:
        return self.x * x + self.z * z

    def moved(self, along: float, across: float) -> "Pose":
        c, s = cos(self.yaw), sin(self.yaw)
        return self._replace(x=self.x + along * c + across * s, z=self.z - along * s + across * c)

    def distance_to(self, other: "Pose") -> float:
        """About how far its furthest corner is from the other's."""
        return dist(self[:3], other[:3]) + dist(self[3:], other[3:]) * LENGTH

    def covers(self, other: "Pose") -> bool:
        """Whether the two overlap, seen from above."""
        for pose in (self, other):
            c, s = cos(pose.yaw), sin(pose.yaw)
            for axis in ((c, -s), (s, c)):
                ours, theirs = sorted(self._projection(*axis)), sorted(other._projection(*axis))
                if ours[-1] <= theirs[0] or theirs[-1] <= ours[0]:
                    return False
        return True

    def _projection(self, x: float, z: float) -> Iterator[float]:
        for along in (-LENGTH / 2, LENGTH / 2):
            for across in (-WIDTH / 2, WIDTH / 2):
                yield self.moved(along, across).along(x, z)


Poses = dict[int, Pose]


def pack(block: int, pose: Pose, units: Units) -> Packed:
    mm, unit = units
    x, y, z = (round(value * mm) for value in pose[:3])
    i, j, k, w = (round(value * unit) for value in pose[3:])
    return block, x, y, z, i, j, k, w


def unpack(packed: tuple[Packed, ...], units: Units) -> Poses:
    mm, unit = units
    return {
        block: Pose(x / mm, y / mm, z / mm, i / unit, j / unit, k / unit, w / unit)
        for block, x, y, z, i, j, k, w in packed
    }
