"""What reading a PDN file gives, as `/api/pdn` sends it, and the limits on a file."""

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

PdnCause = Literal[
    "illegal_move", "ambiguous_move", "unreadable", "bad_setup", "other_board", "too_long"
]
PdnResult = Literal["1-0", "0-1", "1/2-1/2", "0-0", "*"]


class PdnProblem(Struct):
    move: int
    """The move's number; 0 for what comes before the moves."""
    text: str
    cause: PdnCause
    sentence: str


class Unplayable(Exception):
    """A game cannot be followed any further."""

    def __init__(self, cause: PdnCause, why: str, text: str = "") -> None:
        super().__init__(why)
        self.cause: PdnCause = cause
        self.why = why
        self.text = text


class PdnSummary(Struct):
    """One game's line in the list of a file's games."""

    number: int
    """From 1. A missing or unknown tag is an empty string."""
    white: str
    black: str
    event: str
    date: str
    result: PdnResult
    rules: Rules
    plies: int
    problem: PdnProblem | None
    white_starts: bool
    """The first mover's points come first in `result`."""


class PdnListing(Struct):
    games: list[PdnSummary]
    encoding: str


class PdnStep(Struct):
    seat: Seat
    play: Shown


class PdnGame(PdnSummary):
    """One game in full, for the replay viewer."""

    seats: tuple[str, str]
    """Seat 0 is the colour that starts under its rules, even if a setup has the other to move."""
    winner: Seat | None
    history: list[PdnStep]
    positions: list[View]
    """Before the first play and after each, up to any problem."""
    review: Review
    """It names no move for a tie, a game with a problem, or a win by the side that was behind."""
    encoding: str
