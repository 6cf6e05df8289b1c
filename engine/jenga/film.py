"""The frames that people see. They leave out whatever is fine enough to betray a thin block."""

from math import radians, sin

from engine.jenga.space import HEIGHT, SHOWN, Packed, Pose, Poses, pack

_LEVEL_WITHIN = sin(radians(1.5) / 2)
_SEATED_WITHIN_MM = 2
_UNSEEN_MM = 0.7
"""A block that has moved less than this since it was last shown is not shown again."""


def _disguised(pose: Pose) -> Pose:
    """A block that lies almost level, at almost a level's height, is shown exactly so."""
    if pose.tilt > _LEVEL_WITHIN:
        return pose
    seat = (round(pose.y / HEIGHT - 0.5) + 0.5) * HEIGHT
    y = seat if abs(pose.y - seat) < _SEATED_WITHIN_MM else pose.y
    return Pose(pose.x, y, pose.z, 0, pose.j, 0, pose.w)


class Film:
    def __init__(self, shown: Poses) -> None:
        self._shown = dict(shown)
        self._opening: Poses = {}
        self._frames: list[tuple[Packed, ...]] = []

    def add(self, block: int, pose: Pose) -> None:
        self._shown[block] = self._opening[block] = _disguised(pose)

    def shoot(self, poses: Poses) -> None:
        frame = []
        for block, exact in poses.items():
            pose, shown = _disguised(exact), self._shown[block]
            if pose.apart(shown) >= _UNSEEN_MM:
                self._opening.setdefault(block, shown)
                self._shown[block] = pose
                frame.append(pack(block, pose, SHOWN))
        # Nobody needs to watch a tower standing still.
        if frame or any(self._frames[-3:]):
            self._frames.append(tuple(frame))

    def frames(self) -> tuple[tuple[Packed, ...], ...]:
        """The first has every block that moves, as it was; the rest have what changed."""
        frames = [tuple(pack(*each, SHOWN) for each in self._opening.items()), *self._frames]
        while frames and not frames[-1]:
            frames.pop()
        return tuple(frames)
