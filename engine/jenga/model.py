"""The structs of Jenga's rules, moves and plays. Stored logs depend on their names."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.jenga.geometry import LENGTH, Packed
from engine.structs import Struct, Tagged

MOST_SECONDS = 3600
CHOSEN_MM = LENGTH / 2
"""A block that has been this far out is chosen, and must be taken."""


class Limits(Struct):
    """The largest values that a `Stroke` and a `Place` may have, in their units."""

    distance: int
    speed: int
    force: int
    offset: int
    angle: int


LIMITS = Limits(distance=100, speed=400, force=40, offset=12, angle=6)

LevelNumber = Annotated[int, Meta(ge=0, le=100)]
Slot = Literal[0, 1, 2]
Feel = Literal["loose", "tight", "stuck"]
StrokeKind = Literal["try", "stroke", "push_back"]


class Rules(Struct, tag_field="game", tag="jenga"):
    choose_seconds: Annotated[int, Meta(ge=1, le=MOST_SECONDS)] | None = 180
    warning_seconds: Annotated[int, Meta(ge=1, le=600)] = 10
    finish_seconds: Annotated[int, Meta(ge=1, le=MOST_SECONDS)] | None = 60
    """Online, the time to finish a turn once its block is chosen. Needs `choose_seconds`."""


class TryBlock(Tagged):
    level: LevelNumber
    slot: Slot


class Stroke(Tagged):
    """One push or pull of a block along its length, whatever that does to the tower."""

    level: LevelNumber
    slot: Slot
    direction: Literal[-1, 1]
    """Along the level's axis. A block comes free after about 77 mm."""
    distance: Annotated[int, Meta(ge=1, le=LIMITS.distance)]
    """Millimetres."""
    speed: Annotated[int, Meta(ge=10, le=LIMITS.speed)]
    """Millimetres a second, as it is shown."""
    force: Annotated[int, Meta(ge=1, le=LIMITS.force)]
    """The most that the hand gives, in blocks' weights."""


class GentleStroke(Tagged):
    """A stroke by a hand that stops when the tower starts to follow, and gives the block up."""

    level: LevelNumber
    slot: Slot
    direction: Literal[-1, 1]
    distance: Annotated[int, Meta(ge=1, le=LIMITS.distance)]


class PushBack(Tagged):
    pass


class Place(Tagged):
    """Lays the block in hand on top of the tower."""

    slot: Slot
    offset: Annotated[int, Meta(ge=-LIMITS.offset, le=LIMITS.offset)] = 0
    """Millimetres along the block."""
    angle: Annotated[int, Meta(ge=-LIMITS.angle, le=LIMITS.angle)] = 0
    """Degrees about the vertical."""


class Aftermath(Struct):
    """What a play did to the tower, so that no replay needs physics."""

    exact: tuple[Packed, ...]
    """The precise poses. They are secret, because they would give the thin blocks away."""
    frames: tuple[tuple[Packed, ...], ...]
    frame_ms: int
    dropped: tuple[int, ...]
    fell: bool
    inherited: bool = False
    """Whether the fall is the previous player's fault: their tower falls untouched too."""


class Touch(Struct):
    """What the hand did with a block."""

    kind: StrokeKind
    level: int
    slot: int
    resistance: float
    feel: Feel
    out: float
    chosen: bool
    free: bool
    """Whether it came out of the tower."""
    stopped: bool
    """Whether a try or a gentle stroke was cut short because the tower shifted."""


class Stroked(Tagged):
    touch: Touch
    aftermath: Aftermath


class Placed(Tagged):
    level: int
    slot: int
    from_level: int
    from_slot: int
    aftermath: Aftermath


Taking = TryBlock | GentleStroke | Stroke | PushBack
Move = Taking | Place
Play = Stroked | Placed


class Held(Struct):
    """A block that is `out` millimetres from where it sat."""

    level: int
    slot: int
    out: float
    chosen: bool


class InHand(Struct):
    block: int
    level: int
    slot: int
