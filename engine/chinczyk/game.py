"""A game of Chińczyk, by the regulation or classic: rolls, the six, and the turn timer."""

from msgspec import UNSET
from msgspec.structs import replace

from engine.chinczyk import classic
from engine.chinczyk.model import (
    MOST_SECONDS,
    ClassicView,
    Move,
    MovePawn,
    PawnMoved,
    Play,
    Retired,
    Roll,
    Rolled,
    Rules,
    State,
    View,
    Why,
)
from engine.chinczyk.options import blocked, captured_by, forced_pawn, options, play_of, why_passed
from engine.chinczyk.track import all_home
from engine.game import Dice, Game, Outcome, Title
from engine.refusal import Refusal
from engine.seats import SEATS, Seat, other, with_item

MOST_MISSED_TURNS = 5
CLASSIC_PACE_MS = 800
"""Shorter than the shortest turn timer, so that a forced move is never late."""


def _roll(state: State, dice: Dice, auto: bool) -> Rolled:
    die = dice(6, state.rolls + 1) + 1
    return Rolled(die, bool(options(state, die)), auto)


def _after_roll(state: State, play: Rolled) -> State:
    die, why = (play.die, ()) if play.playable else (None, why_passed(state, play.die))
    goes_on = play.playable or play.die == 6
    state = replace(
        state,
        rolls=state.rolls + 1,
        die=die,
        passed=with_item(state.passed, state.turn, why),
        tries=0 if goes_on or not state.tries else state.tries - 1,
        rolled_late=play.auto,
    )
    return state if goes_on or state.tries else _pass_turn(state, play.auto)


def _after_move(state: State, play: PawnMoved) -> State:
    mine = with_item(state.pawns[state.turn], play.pawn, play.to)
    pawns, passed = with_item(state.pawns, state.turn, mine), state.passed
    if play.captured is not None:
        seat = other(state.turn) if play.captured_seat is None else play.captured_seat
        pawns = with_item(pawns, seat, with_item(pawns[seat], play.captured, 0))
        passed = with_item(passed, seat, ())
    state = replace(state, pawns=pawns, passed=passed)
    if state.rules.classic and all_home(mine):
        return classic.come_home(state)
    if state.die != 6:
        return _pass_turn(state, play.auto)
    return replace(state, die=None, bound=play.pawn if state.rules.six == "same-pawn" else None)


def _pass_turn(state: State, auto: bool) -> State:
    seat, missed = state.turn, state.missed
    if auto or missed[seat]:
        missed = with_item(missed, seat, missed[seat] + 1 if auto else 0)
    if not state.rules.classic:
        return replace(state, turn=other(seat), die=None, bound=None, missed=missed)
    state = replace(state, missed=missed)
    if missed[seat] >= MOST_MISSED_TURNS:
        return classic.retire(state, seat, "time")
    return classic.next_turn(state)


def _classic_view(state: State) -> ClassicView:
    forced = forced_pawn(state)
    return ClassicView(state.turn, state.starts, state.tries, classic.TRIES, forced, state.places)


class Chinczyk(Game[Rules, State, Move, Play]):
    name = "chinczyk"
    title = Title("Chińczyk", "Chińczyk")
    spellings = r"chinczyk\w{0,2}|ludo|лудо"
    moves = (Roll, MovePawn)
    colours = ("red", "blue", "green", "yellow")
    bots = ("easy", "perfect")
    typical_minutes = 12

    def minutes(self, rules: Rules) -> int:
        """Four pawns take twice the rolls and choices of two; see docs/organiser/rules.md."""
        return self.typical_minutes * (rules.classic.pawns // 2 if rules.classic else 1)

    def seat_count(self, rules: Rules) -> int:
        return rules.classic.players if rules.classic else 2

    def with_seat_count(self, rules: Rules, count: int) -> Rules:
        return replace(rules, classic=rules.classic and replace(rules.classic, players=count))

    def relaxed(self, rules: Rules) -> Rules:
        return replace(
            rules, turn_seconds=rules.turn_seconds and min(2 * rules.turn_seconds, MOST_SECONDS)
        )

    def start(self, rules: Rules, deciding: bool) -> State:
        return classic.start(rules, rules.classic) if rules.classic else State(rules)

    def turn(self, state: State) -> Seat:
        return state.turn

    def time_left(self, state: State, seat: Seat) -> int | None:
        return state.rules.turn_seconds and state.rules.turn_seconds * 1000 + state.spare[seat]

    def pace(self, state: State) -> int:
        return CLASSIC_PACE_MS if state.rules.classic else super().pace(state)

    def decide(self, state: State, move: Move, dice: Dice) -> Play:
        if isinstance(move, Roll):
            if state.die is not None:
                raise Refusal(Why.must_move, "the last roll has not been played")
            return _roll(state, dice, auto=False)
        if move.pawn >= len(state.pawns[0]):
            raise Refusal("malformed", f"a player has {len(state.pawns[0])} pawns, counted from 0")
        if state.die is None:
            raise Refusal(Why.must_roll, "roll the die first")
        if state.bound not in (None, move.pawn):
            raise Refusal(Why.pawn_bound, "after a six only the same pawn moves")
        for option in options(state, state.die):
            if option.pawn == move.pawn:
                return play_of(state, option, auto=False)
        raise Refusal("illegal_move", "that pawn cannot play this roll")

    def forced(self, state: State) -> Move | None:
        pawn = forced_pawn(state)
        return None if pawn is None else MovePawn(pawn)

    def move_behind(self, play: Play) -> Move | None:
        if isinstance(play, PawnMoved):
            return MovePawn(play.pawn)
        return Roll() if isinstance(play, Rolled) else None

    def timeout(self, state: State, dice: Dice) -> Play:
        if state.die is None:
            return _roll(state, dice, auto=True)
        furthest = max(options(state, state.die), key=lambda option: option.to)
        return play_of(state, furthest, auto=True)

    def out_of_time(self, state: State) -> bool:
        """The others do not wait again for each remaining try of a player who has missed one."""
        return state.rolled_late and 0 < state.tries < classic.TRIES

    def leave(self, state: State, seat: Seat, reason: str) -> Play | Outcome:
        return Retired(seat, reason) if len(state.pawns) > 2 else super().leave(state, seat, reason)

    def apply(self, state: State, play: Play, spent: int) -> State:
        if isinstance(play, Retired):
            return classic.retire(state, play.seat, play.reason)
        if spare := state.spare[state.turn]:
            left = (self.time_left(state, state.turn) or 0) - spent
            state = replace(
                state, spare=with_item(state.spare, state.turn, max(0, min(spare, left)))
            )
        return _after_roll(state, play) if isinstance(play, Rolled) else _after_move(state, play)

    def add_time(self, state: State, seat: Seat, ms: int) -> State:
        return replace(state, spare=with_item(state.spare, seat, max(0, state.spare[seat] + ms)))

    def undoable(self, play: Play) -> bool:
        return isinstance(play, PawnMoved) and not play.forced

    def placed(self, state: State) -> list[Seat]:
        return [each.seat for each in state.places]

    def gone(self, state: State) -> list[Seat]:
        return [each.seat for each in state.places if each.reason != "home"]

    def standing(self, state: State) -> Outcome:
        return classic.standing(state)

    def outcome(self, state: State) -> Outcome | None:
        if state.rules.classic:
            return classic.standing(state) if len(state.places) == len(state.pawns) - 1 else None
        for seat in SEATS:
            if all_home(state.pawns[seat]):
                return Outcome(seat, "home")
            if state.missed[seat] >= MOST_MISSED_TURNS:
                return Outcome(other(seat), "time")
        return None

    def view(self, state: State) -> View:
        moves = options(state, state.die) if state.die else []
        return View(
            pawns=state.pawns,
            die=state.die,
            bound=state.bound,
            options=moves,
            missed=state.missed,
            most_missed=MOST_MISSED_TURNS,
            capturing=[each.pawn for each in moves if captured_by(state, each)],
            blocked=blocked(state, state.die) if state.die else (),
            passed=state.passed,
            classic=_classic_view(state) if state.rules.classic else UNSET,
        )


CHINCZYK = Chinczyk()
