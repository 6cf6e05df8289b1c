"""The tower and its plays as everybody sees them."""

from msgspec.structs import asdict

from engine.jenga import tower
from engine.jenga.advice import Advice, advice
from engine.jenga.geometry import SHOWN, Packed, pack, unpack
from engine.jenga.model import CHOSEN_MM, LIMITS, Held, InHand, Limits, Placed, Play, Touch
from engine.jenga.state import Felt, State
from engine.structs import Struct


class Landing(Struct):
    """Where the block in hand may be laid: the free slots, and its pose in each."""

    level: int
    slots: list[int]
    poses: list[Packed]


class Motion(Struct):
    """The animation of the last play, which is play `number`, counted from 1."""

    number: int
    frame_ms: int
    frames: tuple[tuple[Packed, ...], ...]
    """The first has each block that moves, as it was. The others have what changed."""


class View(Struct):
    levels: tower.Levels
    """From the bottom, three blocks or Nones each. Even levels lie along x, and odd ones along z.
    """
    open_levels: int
    """How many levels may be touched."""
    poses: tuple[Packed, ...]
    """Of every block but the one in hand: `[block, x, y, z, qx, qy, qz, qw]`, in tenths of a
    millimetre and ten-thousandths of a quaternion. y is up, and the tower stands on the origin.
    """
    held: Held | None
    in_hand: InHand | None
    landing: Landing | None
    felt: tuple[Felt, ...]
    """In this turn. A resistance is in blocks' weights, and is public, as it is across a table."""
    fallen: int
    """The blocks that have left the game."""
    fell: bool
    turns: int
    warning_ms: int | None
    """How long before the deadline the warning sounds. None once a block is chosen."""
    motion: Motion | None
    free_ms: int
    """What has been added to the deadline for watching the last play."""
    can_push_back: bool
    chosen_mm: float
    """How far out a block becomes chosen."""
    limits: Limits
    advice: Advice


class StrokeShown(Touch, tag_field="type", tag="stroked"):
    dropped: int
    fell: bool
    inherited: bool


class PlacingShown(Struct, tag_field="type", tag="placed"):
    level: int
    slot: int
    from_level: int
    from_slot: int
    dropped: int
    fell: bool
    inherited: bool
    slid_off: bool
    """Whether the laid block is itself among those that dropped."""


Shown = StrokeShown | PlacingShown


def shown(play: Play) -> Shown:
    aftermath = play.aftermath
    dropped, fell, inherited = len(aftermath.dropped), aftermath.fell, aftermath.inherited
    if isinstance(play, Placed):
        where = play.level, play.slot, play.from_level, play.from_slot
        # A placing's first frame begins with the block that is laid.
        slid_off = dropped > 0 and aftermath.frames[0][0][0] in aftermath.dropped
        return PlacingShown(*where, dropped, fell, inherited, slid_off)
    return StrokeShown(**asdict(play.touch), dropped=dropped, fell=fell, inherited=inherited)


def _landing(state: State) -> Landing | None:
    if state.in_hand is None or state.fell:
        return None
    level, slots = tower.free_slots(state.levels)
    poses, block = unpack(state.shown, SHOWN), state.in_hand.block
    ghosts = [pack(block, tower.landing(state.levels, poses, slot), SHOWN) for slot in slots]
    return Landing(level, slots, ghosts)


def view(state: State) -> View:
    last, warns = state.last, state.rules.choose_seconds and not state.chosen
    return View(
        levels=state.levels,
        open_levels=tower.highest_complete(state.levels),
        poses=state.shown,
        held=state.held,
        in_hand=state.in_hand,
        landing=_landing(state),
        felt=state.felt,
        fallen=state.fallen,
        fell=state.fell,
        turns=state.turns,
        warning_ms=state.rules.warning_seconds * 1000 if warns else None,
        motion=Motion(state.plays, last.frame_ms, last.frames) if last else None,
        free_ms=state.free_ms,
        can_push_back=state.held is not None and not state.chosen,
        chosen_mm=CHOSEN_MM,
        limits=LIMITS,
        advice=advice(state),
    )
