"""A game of Jenga: what may be touched, and by when. Workers do the physics."""

from enum import auto

from msgspec.structs import replace

from engine.game import Dice, Game, Outcome, Title, TurnTimer
from engine.jenga import hand, tower, view
from engine.jenga.model import (
    MOST_SECONDS,
    GentleStroke,
    Held,
    Move,
    Place,
    Play,
    PushBack,
    Rules,
    Stroke,
    Taking,
    TryBlock,
)
from engine.jenga.simulation import Snapshot
from engine.jenga.state import State, after
from engine.jenga.view import Shown
from engine.job import Task
from engine.refusal import MoveCode, Refusal
from engine.seats import Seat, other, with_seat

MOST_STROKES = 200
"""A player who has no block out after this many strokes in one turn loses, as if on time."""


class Why(MoveCode):
    too_high = auto()
    must_push_back = auto()
    block_chosen = auto()
    must_place = auto()
    must_take = auto()


def snapshot_of(state: State, thin: dict[int, float]) -> Snapshot:
    turn_start = snapshot_of(state.turn_start, thin) if state.turn_start else None
    return Snapshot(
        state.levels, state.last.exact if state.last else (), state.shown, thin, turn_start
    )


def _block_to_touch(state: State, move: Taking) -> Held:
    """The block that the move acts on. Raises a Refusal if it may not be touched."""
    held = state.held
    if state.in_hand:
        raise Refusal(Why.must_place, "lay the block on top first")
    if isinstance(move, PushBack):
        if held is None:
            raise Refusal("illegal_move", "no block is out of its place")
    elif held is None:
        if move.level >= len(state.levels) or state.levels[move.level][move.slot] is None:
            raise Refusal("illegal_move", "there is no block there")
        if move.level >= tower.highest_complete(state.levels):
            raise Refusal(Why.too_high, "take a block from below the highest complete level")
        return Held(move.level, move.slot, 0, False)
    elif (move.level, move.slot) == (held.level, held.slot):
        return held
    elif not held.chosen:
        raise Refusal(Why.must_push_back, "push the other block back first")
    if held.chosen:
        raise Refusal(Why.block_chosen, "a block that has been half-way out is chosen for good")
    return held


class Jenga(Game[Rules, State, Move, Play]):
    name = "jenga"
    title = Title("Jenga", "Jenga")
    spellings = "[jy]eng[aei]|dzenga|дженга"
    moves = (TryBlock, GentleStroke, Stroke, PushBack, Place)
    bots = ("careless", "careful")
    slow = True
    youngest_starts = True
    refereed = True
    typical_minutes = 10

    def relaxed(self, rules: Rules) -> Rules:
        choose, finish = (
            seconds and min(2 * seconds, MOST_SECONDS)
            for seconds in (rules.choose_seconds, rules.finish_seconds)
        )
        return replace(rules, choose_seconds=choose, finish_seconds=finish)

    def table_timer(self, rules: Rules) -> TurnTimer | None:
        allowed = State(rules).allowed(choosing=True)
        return None if allowed is None else TurnTimer(allowed, rules.warning_seconds * 1000)

    def start(self, rules: Rules, deciding: bool) -> State:
        return State(rules)

    def turn(self, state: State) -> Seat:
        return state.turn

    def time_left(self, state: State, seat: Seat) -> int | None:
        on_turn = seat == state.turn
        allowed = state.allowed(choosing=not (on_turn and state.chosen))
        if allowed is None:
            return None
        return allowed + state.spare[seat] + (state.free_ms - state.used if on_turn else 0)

    def decide(self, state: State, move: Move, dice: Dice) -> Task:
        snapshot = snapshot_of(state, tower.thin_blocks(dice))
        if not isinstance(move, Place):
            return Task(hand.stroke, (snapshot, _block_to_touch(state, move), move))
        if state.in_hand is None:
            raise Refusal(Why.must_take, "take a block out first")
        if move.slot not in tower.free_slots(state.levels)[1]:
            raise Refusal("illegal_move", "that slot is taken")
        return Task(hand.place, (snapshot, state.in_hand, move))

    def move_behind(self, play: Play) -> None:
        return None

    def apply(self, state: State, play: Play, spent: int) -> State:
        return after(state, play, spent)

    def add_time(self, state: State, seat: Seat, ms: int) -> State:
        return replace(state, spare=with_seat(state.spare, seat, max(0, state.spare[seat] + ms)))

    def undoable(self, play: Play) -> bool:
        return True

    def outcome(self, state: State) -> Outcome | None:
        if state.last and state.last.inherited:
            return Outcome(state.turn, "was_falling")
        if state.fell:
            return Outcome(other(state.turn), "fell")
        stalled = state.strokes >= MOST_STROKES and state.in_hand is None
        return Outcome(other(state.turn), "time") if stalled else None

    def view(self, state: State) -> view.View:
        return view.view(state)

    def shown(self, play: Play) -> Shown:
        return view.shown(play)

    def pace(self, state: State) -> int:
        return state.animation_ms + 600
