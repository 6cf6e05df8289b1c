"""A play's animation. Its frames leave out any detail fine enough to give a thin block away."""

from math import radians, sin

from engine.jenga.geometry import HEIGHT, SHOWN, Packed, Pose, Poses, pack

_LEVEL_WITHIN = sin(radians(1.5) / 2)
_SEATED_WITHIN_MM = 2
_UNSEEN_MM = 0.7
"""A block that has moved less than this since it was last shown is not shown again."""


def _snapped(pose: Pose) -> Pose:
    """A block that lies almost level, at almost a level's height, is shown exactly so."""
    if pose.tilt > _LEVEL_WITHIN:
        return pose
    seat = (round(pose.y / HEIGHT - 0.5) + 0.5) * HEIGHT
    y = seat if abs(pose.y - seat) < _SEATED_WITHIN_MM else pose.y
    return Pose(pose.x, y, pose.z, 0, pose.j, 0, pose.w)


class Animation:
    """Collects the frames of one play. Each frame holds only the blocks that have moved."""

    def __init__(self, shown: Poses) -> None:
        self._shown = dict(shown)
        self._first_frame: Poses = {}
        self._frames: list[tuple[Packed, ...]] = []

    def add(self, block: int, pose: Pose) -> None:
        self._shown[block] = self._first_frame[block] = _snapped(pose)

    def add_frame(self, poses: Poses) -> None:
        frame = []
        for block, exact in poses.items():
            pose, shown = _snapped(exact), self._shown[block]
            if pose.distance_to(shown) >= _UNSEEN_MM:
                self._first_frame.setdefault(block, shown)
                self._shown[block] = pose
                frame.append(pack(block, pose, SHOWN))
        # A long run of frames without movement is cut short.
        if frame or any(self._frames[-3:]):
            self._frames.append(tuple(frame))

    def frames(self) -> tuple[tuple[Packed, ...], ...]:
        """The frames. The first has every block that moves, as it was before the play."""
        frames = [tuple(pack(*each, SHOWN) for each in self._first_frame.items()), *self._frames]
        while frames and not frames[-1]:
            frames.pop()
        return tuple(frames)
