"""A game of checkers: turns, huffing, ties and the clock."""

from collections.abc import Iterable
from enum import auto
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from engine.checkers import board
from engine.checkers.board import Position, Route
from engine.checkers.moves import legal_moves, pseudo_legal_moves
from engine.checkers.notation import Notation
from engine.checkers.variants import VARIANTS, RuleSet, Variant
from engine.game import Dice, Game, Outcome, Title
from engine.refusal import MoveCode, Refusal
from engine.seats import Seat, other, with_seat
from engine.structs import Struct, Tagged, Text

MOST_SECONDS = 86_400
MOST_INCREMENT = 600
HUFF_PACE_MS = 4_000
"""Time for a child to see which capture was missed."""


class Why(MoveCode):
    must_capture = auto()
    must_continue = auto()
    must_capture_most = auto()
    must_huff = auto()


class Clock(Struct):
    seconds: Annotated[int, Meta(ge=1, le=MOST_SECONDS)] = 600
    increment: Annotated[int, Meta(ge=0, le=MOST_INCREMENT)] = 5


class Rules(Struct, tag_field="game", tag="checkers"):
    moves: RuleSet = "russian"
    capture: Literal["forced", "huff"] = "forced"
    crowning: Literal["at-once", "at-end"] = "at-once"
    clock: Clock | None = Clock()

    def __post_init__(self) -> None:
        if self.moves != "russian" and (self.capture, self.crowning) != ("forced", "at-once"):
            raise ValueError("huffing and late crowning go with russian moves only")

    @property
    def variant(self) -> Variant:
        variant = VARIANTS[self.moves]
        return replace(variant, crown_in_passing=False) if self.crowning == "at-end" else variant

    @property
    def notation(self) -> Notation:
        return VARIANTS[self.moves].notation


class MovePiece(Tagged):
    move: Text


class Huff(Tagged):
    square: Text


class PieceMoved(Tagged):
    move: str
    taken: tuple[str, ...]
    king: bool
    offenders: tuple[str, ...]
    """The pieces that missed a capture. A single one is huffed at once, or the opponent picks."""


class Huffed(Tagged):
    square: str


Move = MovePiece | Huff
Play = PieceMoved | Huffed


class Offence(Struct):
    """A move that missed a capture, kept until the next move so that the view can explain it."""

    before: Position
    move: PieceMoved
    squares: tuple[str, ...]
    """The offenders, and then the one that was huffed."""


class State(Struct, dict=True, gc=True):
    rules: Rules
    position: Position
    clocks: tuple[int, int] | None
    offenders: tuple[str, ...] = ()
    reversible: tuple[Position, ...] = ()
    """The positions since the last capture or move of a man, for the two rules on ties."""
    offence: Offence | None = None
    lone_king_plies: int = 0
    """For how long the present limit on a lone king's ending has held."""

    @cached_property
    def legal(self) -> dict[str, Route]:
        """The legal moves by their text. Cached: the outcome, view and next move all need them."""
        variant = self.rules.variant
        return variant.notation.by_text(legal_moves(self.position, variant))


class Missed(Struct):
    """A piece that missed a capture, at the square that it is or was huffed from."""

    square: str
    king: bool
    capture: str


class View(Struct, omit_defaults=True):
    fen: str
    white: Seat
    options: list[str]
    """The moves that may be sent, such as `c3-d4` or `b6:d8:g5`."""
    must_capture: bool
    offenders: tuple[str, ...]
    """The squares among which the mover must pick one to huff."""
    must_capture_most: bool = False
    """Whether only the captures that take the most pieces are options. Sent only when true."""
    missed: tuple[Missed, ...] = ()


class MoveShown(PieceMoved, tag="piece_moved", omit_defaults=True):
    """A move as the history shows it. Without a huff, it is sent exactly as it is stored."""

    huffed: str | None = None
    """The square of the single offender, which was removed with this move."""


Shown = MoveShown | Huffed


def _accepted(state: State) -> dict[str, Route]:
    """The moves that a player may send. With huffing, they include those that miss a capture."""
    if state.rules.capture == "forced":
        return state.legal
    return _possible(state)


def _possible(state: State) -> dict[str, Route]:
    return state.rules.notation.by_text(pseudo_legal_moves(state.position, state.rules.variant))


def _refusal(state: State, move: str) -> Refusal:
    possible, longer = _possible(state), move + state.rules.notation.takes
    if move not in possible:
        return Refusal("illegal_move", "no piece can move that way")
    if "-" in move:
        return Refusal(Why.must_capture, "capturing is compulsory")
    if state.rules.variant.majority and not any(each.startswith(longer) for each in possible):
        return Refusal(Why.must_capture_most, "another capture takes more pieces")
    return Refusal(Why.must_continue, "the capture can go on")


def _offenders(state: State, move: str, route: Route) -> tuple[str, ...]:
    legal = state.legal
    if move in legal:
        return ()
    start, end = route.path[0], route.path[-1]
    could_capture = {start} if route.taken else {each.path[0] for each in legal.values()}
    now_at = sum(1 << (end if at == start else at) for at in could_capture)
    return state.rules.notation.write_squares(now_at)


def _missed(offence: Offence, variant: Variant) -> tuple[Missed, ...]:
    """Each offender's largest capture; after one that stopped short, how it could have gone on."""
    move, before, notation = offence.move, offence.before, variant.notation
    played = notation.read_route(move.move, move.taken, move.king).path
    captures = sorted(legal_moves(before, variant), key=lambda route: route.taken.bit_count())
    if move.taken:
        captures.sort(key=lambda route: route.path[: len(played)] == played)
    missed = {}
    for route in captures:
        start = route.path[0]
        moved = start == played[0]
        square = notation.names[played[-1] if moved else start]
        king = move.king if moved else bool(before.kings >> start & 1)
        missed[square] = Missed(square, king, notation.write_move(route))
    return tuple(missed[square] for square in offence.squares)


def _white_seat(rules: Rules) -> Seat:
    return 0 if VARIANTS[rules.moves].white_starts else 1


class Checkers(Game[Rules, State, Move, Play]):
    name = "checkers"
    title = Title("Warcaby", "Checkers")
    spellings = r"warcab\w{0,5}|checkers|draughts|шашки"
    moves = (MovePiece, Huff)
    bots = ("easy", "medium", "hard")
    searching_bots = ("hard",)
    can_tie = True
    typical_minutes = 15

    def relaxed(self, rules: Rules) -> Rules:
        clock = rules.clock and Clock(
            min(2 * rules.clock.seconds, MOST_SECONDS),
            min(2 * rules.clock.increment, MOST_INCREMENT),
        )
        return replace(rules, clock=clock)

    def favoured(self, rules: Rules) -> Seat | None:
        return other(_white_seat(rules)) if rules.clock else None

    def start(self, rules: Rules, deciding: bool) -> State:
        clocks = None
        if rules.clock:
            full = rules.clock.seconds * 1000
            black = other(_white_seat(rules))
            clocks = with_seat((full, full), black, full * 4 // 5 if deciding else full)
        return State(rules, rules.variant.opening(), clocks)

    def turn(self, state: State) -> Seat:
        white = _white_seat(state.rules)
        return white if state.position.white_to_move else other(white)

    def time_left(self, state: State, seat: Seat) -> int | None:
        return state.clocks[seat] if state.clocks else None

    def decide(self, state: State, move: Move, dice: Dice) -> Play:
        return self.play(state, move)

    def play(self, state: State, move: Move) -> Play:
        """`decide`, for callers that have no dice."""
        if isinstance(move, Huff):
            if move.square not in state.offenders:
                raise Refusal("illegal_move", "that piece has not missed a capture")
            return Huffed(move.square)
        if state.offenders:
            raise Refusal(Why.must_huff, "first remove a piece that missed its capture")
        route = _accepted(state).get(move.move)
        if route is None:
            raise _refusal(state, move.move)
        offenders = _offenders(state, move.move, route) if state.rules.capture == "huff" else ()
        taken = state.rules.notation.write_squares(route.taken)
        return PieceMoved(move.move, taken, route.king, offenders)

    def move_behind(self, play: Play) -> Move:
        return Huff(play.square) if isinstance(play, Huffed) else MovePiece(play.move)

    def apply(self, state: State, play: Play, spent: int) -> State:
        clocks, variant = state.clocks, VARIANTS[state.rules.moves]
        notation = variant.notation
        if clocks and state.rules.clock:
            seat = self.turn(state)
            bonus = state.rules.clock.increment * 1000 if isinstance(play, PieceMoved) else 0
            clocks = with_seat(clocks, seat, clocks[seat] - spent + bonus)
        if isinstance(play, Huffed):
            position = board.without(state.position, notation.read_squares((play.square,)))
            offence = state.offence and replace(state.offence, squares=(play.square,))
            return State(state.rules, position, clocks, offence=offence)

        route = notation.read_route(play.move, play.taken, play.king)
        position = board.after(state.position, route)
        moved = State(state.rules, position, clocks)
        if variant.lone_king_moves and (limit := variant.lone_king_limit(position)):
            goes_on = limit == variant.lone_king_limit(state.position)
            moved = replace(moved, lone_king_plies=state.lone_king_plies + 1 if goes_on else 0)
        if play.offenders:
            moved = replace(moved, offence=Offence(state.position, play, play.offenders))
            if len(play.offenders) > 1:
                return replace(moved, offenders=play.offenders)
            huffed = board.without(position, notation.read_squares(play.offenders))
            return replace(moved, position=huffed)
        if state.position.kings >> route.path[0] & 1 and not play.taken:
            return replace(moved, reversible=(*state.reversible, state.position))
        return moved

    def states(self, rules: Rules, plays: Iterable[Play]) -> list[State]:
        """The state before the first play and after each, without clocks."""
        states = [State(rules, rules.variant.opening(), None)]
        for play in plays:
            states.append(self.apply(states[-1], play, 0))
        return states

    def add_time(self, state: State, seat: Seat, ms: int) -> State:
        return replace(
            state, clocks=state.clocks and with_seat(state.clocks, seat, state.clocks[seat] + ms)
        )

    def undoable(self, play: Play) -> bool:
        return True

    def outcome(self, state: State) -> Outcome | None:
        position = state.position
        if state.offenders:
            return None
        if not (position.black if position.white_to_move else position.white):
            return Outcome(self.turn(state), "no_pieces")  # the last piece was huffed
        if not state.legal:
            has_pieces = position.white if position.white_to_move else position.black
            return Outcome(other(self.turn(state)), "no_moves" if has_pieces else "no_pieces")
        plies = state.lone_king_plies
        if plies and plies >= 2 * state.rules.variant.lone_king_limit(position):
            return Outcome(None, "lone_king")
        if not state.reversible:
            return None
        if state.reversible.count(position) >= 2:
            return Outcome(None, "repetition")
        if len(state.reversible) >= 2 * state.rules.variant.quiet_moves:
            return Outcome(None, "kings_only")
        return None

    def view(self, state: State) -> View:
        options = [] if state.offenders else sorted(_accepted(state))
        must_capture = bool(options) and "-" not in options[0] and state.rules.capture == "forced"
        return View(
            fen=state.rules.notation.write_fen(state.position),
            white=_white_seat(state.rules),
            options=options,
            must_capture=must_capture,
            offenders=state.offenders,
            must_capture_most=must_capture and state.rules.variant.majority,
            missed=_missed(state.offence, state.rules.variant) if state.offence else (),
        )

    def shown(self, play: Play) -> Shown:
        if isinstance(play, Huffed):
            return play
        huffed = play.offenders[0] if len(play.offenders) == 1 else None
        return MoveShown(play.move, play.taken, play.king, play.offenders, huffed)

    def pace(self, state: State) -> int:
        return HUFF_PACE_MS if state.offence else 700
