"""Chińczyk's rules, moves, plays, state and view."""

from enum import auto
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import force_setattr

from engine.chinczyk.positions import SixRule
from engine.chinczyk.track import OPENING_FACES, Obstacle, Pawn, Pawns
from engine.refusal import MoveCode
from engine.seats import MOST_SEATS, Seat
from engine.structs import Struct, Tagged

MOST_SECONDS = 3600


class Why(MoveCode):
    must_roll = auto()
    must_move = auto()
    pawn_bound = auto()


class Classic(Struct):
    """The family game, in place of the regulation's."""

    players: Annotated[int, Meta(ge=2, le=MOST_SEATS)] = 2
    pawns: Literal[2, 4] = 4


class Rules(Struct, tag_field="game", tag="chinczyk"):
    six: SixRule = "same-pawn"
    turn_seconds: Annotated[int, Meta(ge=1, le=MOST_SECONDS)] | None = 30
    classic: Classic | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.classic:
            force_setattr(self, "six", "any-pawn")


class Roll(Tagged):
    pass


class MovePawn(Tagged):
    pawn: Pawn


class Rolled(Tagged):
    die: int
    playable: bool
    auto: bool
    """Whether the server made the play, because time ran out."""


class PawnMoved(Tagged, omit_defaults=True):
    pawn: Pawn
    start: int
    to: int
    captured: Pawn | None
    auto: bool
    captured_seat: Seat | None = None
    """Whose pawn was captured, in a classic game."""
    forced: bool = False
    """Whether it was the only move of a classic game's roll. It is then as `auto` as that roll."""


class Retired(Tagged):
    """A player has left a game that the others play on, and their pawns come off the board."""

    seat: Seat
    reason: str


Move = Roll | MovePawn
Play = Rolled | PawnMoved | Retired


class Blocked(Struct):
    """A pawn that cannot play a roll."""

    pawn: Pawn
    why: Obstacle
    """`other_bound`: a six has bound the other pawn. `needs_opening`: it is in the base.
    `start_taken` or `own_pawn`: its partner is in the way.
    """


class Placing(Struct):
    """A seat that plays no more."""

    seat: Seat
    place: int
    reason: str
    """`home`, or why the player left."""


class State(Struct):
    """The defaults are the start of the regulation's game."""

    rules: Rules
    pawns: tuple[Pawns, ...] = ((0, 0), (0, 0))
    turn: Seat = 0
    die: int | None = None
    """A roll that waits for its pawn."""
    bound: Pawn | None = None
    """The pawn that has played a six in this turn, and so must play the next roll."""
    rolls: int = 0
    missed: tuple[int, ...] = (0, 0)
    """Turns in a row that the server had to finish."""
    spare: tuple[int, ...] = (0, 0)
    """Time from the judge, used when a decision runs over."""
    passed: tuple[tuple[Blocked, ...], ...] = ((), ())
    """Why each seat's last roll had no move, until it rolls again or loses a pawn."""
    starts: tuple[int, ...] = (0, 20)
    """Each seat's start square, counted clockwise from seat 0's."""
    opening: tuple[int, ...] = OPENING_FACES
    """The faces that bring a pawn out."""
    tries: int = 0
    """Rolls left to a seat that began its turn with no pawn on the track; otherwise 0."""
    rolled_late: bool = False
    places: tuple[Placing, ...] = ()
    """In the order in which they were taken."""


class Option(Struct):
    pawn: Pawn
    to: int


class ClassicView(Struct):
    turn: Seat
    starts: tuple[int, ...]
    """A pawn at 1-40 stands on square `(start + pawn - 1) mod 40`, counted from seat 0's start."""
    tries: int
    """Rolls left to a seat that began its turn with no pawn on the track; otherwise 0."""
    most_tries: int
    forced: Pawn | None
    """The pawn that is about to move by itself. A client need send nothing, and may be told
    `stale`.
    """
    places: tuple[Placing, ...]


class View(Struct):
    pawns: tuple[Pawns, ...]
    """By seat: 0 in the base, 1-40 on the track from its own start, 41-44 at home."""
    die: int | None
    bound: Pawn | None
    options: list[Option]
    missed: tuple[int, ...]
    most_missed: int
    capturing: list[Pawn]
    """The pawns whose option captures."""
    blocked: tuple[Blocked, ...]
    """The pawns that cannot play `die`."""
    passed: tuple[tuple[Blocked, ...], ...]
    """By seat: why its last roll had no move, until it rolls again or loses a pawn."""
    classic: ClassicView | UnsetType = UNSET
