"""A game of Pig: roll for points, and hold before a one takes them."""

from enum import auto
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engine.game import Dice, Game, Outcome, Title
from engine.refusal import MoveCode, Refusal
from engine.seats import SEATS, Seat, other, with_seat
from engine.structs import Struct, Tagged


class Rules(Struct, tag_field="game", tag="pig"):
    target: Annotated[int, Meta(ge=10, le=200)] = 30


class Throw(Tagged):
    pass


class Hold(Tagged):
    pass


class Thrown(Tagged):
    die: int


class Banked(Tagged):
    points: int


Move = Throw | Hold
Play = Thrown | Banked


class Why(MoveCode):
    nothing_to_hold = auto()


class State(Struct):
    rules: Rules
    scores: tuple[int, int] = (0, 0)
    turn: Seat = 0
    stake: int = 0
    throws: int = 0


class View(Struct):
    scores: tuple[int, int]
    stake: int
    options: list[Move]


class Pig(Game[Rules, State, Move, Play]):
    name = "pig"
    title = Title("Świnka", "Pig")
    spellings = "(gra w )?swink[aei]|pig"
    moves = (Throw, Hold)
    bots = ("steady",)
    typical_minutes = 5

    def start(self, rules: Rules, deciding: bool) -> State:
        return State(rules)

    def turn(self, state: State) -> Seat:
        return state.turn

    def decide(self, state: State, move: Move, dice: Dice) -> Play:
        if isinstance(move, Throw):
            # The browser's check of the dice expects `dice(6, n) + 1` for roll n.
            return Thrown(dice(6, state.throws + 1) + 1)
        if not state.stake:
            raise Refusal(Why.nothing_to_hold, "roll before holding")
        return Banked(state.stake)

    def move_behind(self, play: Play) -> Move:
        return Throw() if isinstance(play, Thrown) else Hold()

    def apply(self, state: State, play: Play, spent: int) -> State:
        if isinstance(play, Banked):
            scores = with_seat(state.scores, state.turn, state.scores[state.turn] + play.points)
            return replace(state, scores=scores, stake=0, turn=other(state.turn))
        if play.die == 1:
            return replace(state, throws=state.throws + 1, stake=0, turn=other(state.turn))
        return replace(state, throws=state.throws + 1, stake=state.stake + play.die)

    def undoable(self, play: Play) -> bool:
        return isinstance(play, Banked)

    def outcome(self, state: State) -> Outcome | None:
        reached = (seat for seat in SEATS if state.scores[seat] >= state.rules.target)
        return next((Outcome(seat, "target") for seat in reached), None)

    def view(self, state: State) -> View:
        return View(state.scores, state.stake, [Throw(), Hold()] if state.stake else [Throw()])
