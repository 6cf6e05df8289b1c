"""A game of Jenga so far, and what each play does to it."""

from msgspec.structs import replace

from engine.jenga import tower
from engine.jenga.geometry import SHOWN, Packed, pack
from engine.jenga.model import Aftermath, Feel, Held, InHand, Placed, Play, Rules, Touch
from engine.seats import Seat, with_seat
from engine.structs import Struct

MOST_FREE_MS = 120_000
"""How much of a turn's animation is off the clock. Unlimited, slow strokes could stall a game."""

_FRESH = tuple(pack(block, pose, SHOWN) for block, pose in tower.fresh_poses().items())


class Felt(Struct):
    level: int
    slot: int
    resistance: float
    feel: Feel


class State(Struct):
    rules: Rules
    levels: tower.Levels = tower.FRESH
    shown: tuple[Packed, ...] = _FRESH
    last: Aftermath | None = None
    turn_start: "State | None" = None
    """The state at the start of this turn; None in the first turn."""
    plays: int = 0
    turns: int = 0
    fallen: int = 0
    held: Held | None = None
    in_hand: InHand | None = None
    felt: tuple[Felt, ...] = ()
    """How each block that was touched in this turn felt."""
    strokes: int = 0
    """The tries, strokes and push-backs of this turn."""
    watched: int = 0
    """Milliseconds for which this turn's plays before the last were shown."""
    used: int = 0
    """Milliseconds since the turn began, or since its block was chosen."""
    spare: tuple[int, int] = (0, 0)
    """Time from the judge, used when a limit runs over."""

    @property
    def turn(self) -> Seat:
        return 1 if self.turns % 2 else 0

    @property
    def fell(self) -> bool:
        return self.last is not None and self.last.fell

    @property
    def chosen(self) -> bool:
        return self.in_hand is not None or (self.held is not None and self.held.chosen)

    @property
    def animation_ms(self) -> int:
        """How long the last play takes to watch."""
        return len(self.last.frames) * self.last.frame_ms if self.last else 0

    @property
    def free_ms(self) -> int:
        """How much of the last play's animation is off the clock."""
        return max(0, min(self.animation_ms, MOST_FREE_MS - self.watched))

    def allowed(self, choosing: bool) -> int | None:
        """Milliseconds to choose a block, or else to finish the turn; None without a limit."""
        rules = self.rules
        if rules.choose_seconds is None:
            return None
        if choosing:
            return (rules.choose_seconds + rules.warning_seconds) * 1000
        return rules.finish_seconds and rules.finish_seconds * 1000


def after(state: State, play: Play, spent: int) -> State:
    before, aftermath = _charged(state, spent), play.aftermath
    state = _placed(before, play) if isinstance(play, Placed) else _stroked(before, play.touch)
    if state.chosen != before.chosen:
        state = replace(state, used=0)
    shown = {pose[0]: pose for frame in (state.shown, *aftermath.frames) for pose in frame}
    gone = {*aftermath.dropped, *((state.in_hand.block,) if state.in_hand else ())}
    state = replace(
        state,
        levels=tower.without(state.levels, gone),
        shown=tuple(pose for block, pose in shown.items() if block not in gone),
        last=aftermath,
        plays=state.plays + 1,
        fallen=state.fallen + len(aftermath.dropped),
    )
    if state.turns == before.turns:
        return state
    return replace(state, turn_start=replace(state, turn_start=None))


def _charged(state: State, spent: int) -> State:
    """The state with `spent` milliseconds taken off the clock, and then off the spare time."""
    used, allowed = state.used + max(0, spent - state.free_ms), state.allowed(not state.chosen)
    if allowed is None or used <= allowed:
        return replace(state, used=used)
    spare = max(0, state.spare[state.turn] - (used - allowed))
    return replace(state, used=allowed, spare=with_seat(state.spare, state.turn, spare))


def _stroked(state: State, touch: Touch) -> State:
    level, slot = touch.level, touch.slot
    felt = state.felt
    if touch.kind != "push_back":
        others = (each for each in felt if (each.level, each.slot) != (level, slot))
        felt = (*others, Felt(level, slot, touch.resistance, touch.feel))
    watched = state.watched + state.animation_ms
    state = replace(state, felt=felt, strokes=state.strokes + 1, watched=watched, held=None)
    if touch.free:
        block = state.levels[level][slot]
        assert block is not None
        return replace(state, in_hand=InHand(block, level, slot))
    if touch.out or touch.chosen:
        return replace(state, held=Held(level, slot, touch.out, touch.chosen))
    return state


def _placed(state: State, play: Placed) -> State:
    assert state.in_hand is not None
    levels = tower.with_block(state.levels, play.slot, state.in_hand.block)
    turns = state.turns + (not play.aftermath.fell)  # a fall leaves the turn with its loser
    return replace(state, levels=levels, in_hand=None, felt=(), strokes=0, watched=0, turns=turns)
