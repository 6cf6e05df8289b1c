"""What reading a file gives, and its limits."""

from typing import Literal

from engine.checkers.game import Rules, Shown, View
from engine.checkers.review import Review
from engine.seats import Seat
from engine.structs import Struct

MOST_BYTES = 16 * 2**20
MOST_GAMES = 50_000
MOST_PLIES = 2_000
MOST_NESTING = 100
MOST_TAGS = 200
MOST_TAG_LENGTH = 200
MOST_SECONDS = 60
"""Of CPU, so that a slow machine refuses a file by name before its worker is ended."""

Cause = Literal[
    "illegal_move", "ambiguous_move", "unreadable", "bad_setup", "other_board", "too_long"
]


class Problem(Struct):
    move: int
    """Its number; 0 for what comes before the moves."""
    text: str
    cause: Cause
    sentence: str


class Stop(Exception):
    """A game cannot be followed any further."""

    def __init__(self, cause: Cause, why: str, text: str = "") -> None:
        super().__init__(why)
        self.cause: Cause = cause
        self.why = why
        self.text = text


class Entry(Struct):
    number: int
    white: str
    black: str
    event: str
    date: str
    result: str
    rules: Rules
    plies: int
    problem: Problem | None


class Step(Struct):
    seat: Seat
    play: Shown


class Opened(Entry):
    seats: tuple[str, str]
    winner: Seat | None
    history: list[Step]
    positions: list[View]
    review: Review
