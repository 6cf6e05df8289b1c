"""A game of Chińczyk: rolls, the six, and the turn timer."""

from enum import auto
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engine.chinczyk.positions import SixRule
from engine.chinczyk.track import (
    PAWNS,
    TRACK,
    Obstacle,
    Pawn,
    Pawns,
    all_home,
    destination,
    destination_or_obstacle,
    victim,
)
from engine.game import Dice, Game, Outcome, Title
from engine.refusal import MoveCode, Refusal
from engine.seats import SEATS, Seat, other, with_seat
from engine.structs import Struct, Tagged

MOST_MISSED_TURNS = 5
MOST_SECONDS = 3600


class Why(MoveCode):
    must_roll = auto()
    must_move = auto()
    pawn_bound = auto()


class Rules(Struct, tag_field="game", tag="chinczyk"):
    six: SixRule = "same-pawn"
    turn_seconds: Annotated[int, Meta(ge=1, le=MOST_SECONDS)] | None = 30


class Roll(Tagged):
    pass


class MovePawn(Tagged):
    pawn: Pawn


class Rolled(Tagged):
    die: int
    playable: bool
    auto: bool
    """Whether the server made the play, because time ran out."""


class PawnMoved(Tagged):
    pawn: Pawn
    start: int
    to: int
    captured: Pawn | None
    auto: bool


Move = Roll | MovePawn
Play = Rolled | PawnMoved


class Blocked(Struct):
    """A pawn that cannot play a roll."""

    pawn: Pawn
    why: Obstacle


class State(Struct):
    rules: Rules
    pawns: tuple[Pawns, Pawns] = ((0, 0), (0, 0))
    turn: Seat = 0
    die: int | None = None
    """A roll that waits for its pawn."""
    bound: Pawn | None = None
    """The pawn that has played a six in this turn, and so must play the next roll."""
    rolls: int = 0
    missed: tuple[int, int] = (0, 0)
    """Turns in a row that the server had to finish."""
    spare: tuple[int, int] = (0, 0)
    """Time from the judge, used when a decision runs over."""
    passed: tuple[tuple[Blocked, ...], tuple[Blocked, ...]] = ((), ())
    """Why each seat's last roll had no move, until it rolls again or loses a pawn."""


class Option(Struct):
    pawn: Pawn
    to: int


class View(Struct):
    pawns: tuple[Pawns, Pawns]
    die: int | None
    bound: Pawn | None
    options: list[Option]
    missed: tuple[int, int]
    most_missed: int
    capturing: list[Pawn]
    """The pawns whose option captures."""
    blocked: tuple[Blocked, ...]
    """The pawns that cannot play `die`."""
    passed: tuple[tuple[Blocked, ...], tuple[Blocked, ...]]


def _options(state: State, die: int) -> list[Option]:
    free = PAWNS if state.bound is None else (state.bound,)
    pawns = state.pawns[state.turn]
    return [Option(pawn, to) for pawn in free if (to := destination(pawns, pawn, die))]


def _blocked(state: State, die: int) -> tuple[Blocked, ...]:
    blocked = []
    for pawn in PAWNS:
        to = destination_or_obstacle(state.pawns[state.turn], pawn, die)
        if state.bound not in (None, pawn):
            blocked.append(Blocked(pawn, "other_bound"))
        elif not isinstance(to, int):
            blocked.append(Blocked(pawn, to))
    return tuple(blocked)


def _why_passed(state: State, die: int) -> tuple[Blocked, ...]:
    """Leaves out a pawn that is home, which needs no explaining, unless a six has bound one."""
    pawns, bound = state.pawns[state.turn], state.bound is not None
    return tuple(each for each in _blocked(state, die) if bound or pawns[each.pawn] <= TRACK)


def _roll(state: State, dice: Dice, auto: bool) -> Rolled:
    die = dice(6, state.rolls + 1) + 1
    return Rolled(die, bool(_options(state, die)), auto)


def _move(state: State, option: Option, auto: bool) -> PawnMoved:
    captured = victim(state.pawns[other(state.turn)], option.to)
    return PawnMoved(option.pawn, state.pawns[state.turn][option.pawn], option.to, captured, auto)


def legal_moves(state: State) -> list[PawnMoved]:
    """Each way to play the roll that waits, if one does."""
    options = _options(state, state.die) if state.die else []
    return [_move(state, option, auto=False) for option in options]


def _pass_turn(state: State, auto: bool) -> State:
    missed = with_seat(state.missed, state.turn, state.missed[state.turn] + 1 if auto else 0)
    return replace(state, turn=other(state.turn), die=None, bound=None, missed=missed)


class Chinczyk(Game[Rules, State, Move, Play]):
    name = "chinczyk"
    title = Title("Chińczyk", "Chińczyk")
    spellings = r"chinczyk\w{0,2}|ludo|лудо"
    moves = (Roll, MovePawn)
    colours = ("red", "blue", "green", "yellow")
    bots = ("easy", "perfect")
    typical_minutes = 12

    def relaxed(self, rules: Rules) -> Rules:
        return replace(
            rules, turn_seconds=rules.turn_seconds and min(2 * rules.turn_seconds, MOST_SECONDS)
        )

    def start(self, rules: Rules, deciding: bool) -> State:
        return State(rules)

    def turn(self, state: State) -> Seat:
        return state.turn

    def time_left(self, state: State, seat: Seat) -> int | None:
        return state.rules.turn_seconds and state.rules.turn_seconds * 1000 + state.spare[seat]

    def decide(self, state: State, move: Move, dice: Dice) -> Play:
        if isinstance(move, Roll):
            if state.die is not None:
                raise Refusal(Why.must_move, "the last roll has not been played")
            return _roll(state, dice, auto=False)
        if state.die is None:
            raise Refusal(Why.must_roll, "roll the die first")
        if state.bound not in (None, move.pawn):
            raise Refusal(Why.pawn_bound, "after a six only the same pawn moves")
        for option in _options(state, state.die):
            if option.pawn == move.pawn:
                return _move(state, option, auto=False)
        raise Refusal("illegal_move", "that pawn cannot play this roll")

    def move_behind(self, play: Play) -> Move:
        return Roll() if isinstance(play, Rolled) else MovePawn(play.pawn)

    def timeout(self, state: State, dice: Dice) -> Play:
        if state.die is None:
            return _roll(state, dice, auto=True)
        furthest = max(_options(state, state.die), key=lambda option: option.to)
        return _move(state, furthest, auto=True)

    def apply(self, state: State, play: Play, spent: int) -> State:
        if spare := state.spare[state.turn]:
            left = (self.time_left(state, state.turn) or 0) - spent
            state = replace(
                state, spare=with_seat(state.spare, state.turn, max(0, min(spare, left)))
            )
        if isinstance(play, Rolled):
            die, why = (play.die, ()) if play.playable else (None, _why_passed(state, play.die))
            passed = with_seat(state.passed, state.turn, why)
            state = replace(state, rolls=state.rolls + 1, die=die, passed=passed)
            return state if play.playable or play.die == 6 else _pass_turn(state, play.auto)

        mine = with_seat(state.pawns[state.turn], play.pawn, play.to)
        theirs = state.pawns[other(state.turn)]
        if play.captured is not None:
            theirs = with_seat(theirs, play.captured, 0)
            state = replace(state, passed=((), ()))
        state = replace(state, pawns=(theirs, mine) if state.turn else (mine, theirs))
        if state.die != 6:
            return _pass_turn(state, play.auto)
        return replace(state, die=None, bound=play.pawn if state.rules.six == "same-pawn" else None)

    def add_time(self, state: State, seat: Seat, ms: int) -> State:
        return replace(state, spare=with_seat(state.spare, seat, max(0, state.spare[seat] + ms)))

    def undoable(self, play: Play) -> bool:
        return isinstance(play, PawnMoved)

    def outcome(self, state: State) -> Outcome | None:
        for seat in SEATS:
            if all_home(state.pawns[seat]):
                return Outcome(seat, "home")
            if state.missed[seat] >= MOST_MISSED_TURNS:
                return Outcome(other(seat), "time")
        return None

    def view(self, state: State) -> View:
        options = _options(state, state.die) if state.die else []
        opponents = state.pawns[other(state.turn)]
        return View(
            pawns=state.pawns,
            die=state.die,
            bound=state.bound,
            options=options,
            missed=state.missed,
            most_missed=MOST_MISSED_TURNS,
            capturing=[each.pawn for each in options if victim(opponents, each.to) is not None],
            blocked=_blocked(state, state.die) if state.die else (),
            passed=state.passed,
        )


CHINCZYK = Chinczyk()
