"""The interface that each game fills. Seat 0 always moves first."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from engine.job import Task
from engine.record import Record, Seat, Tagged

Rules = TypeVar("Rules")
Move_contra = TypeVar("Move_contra", contravariant=True)
State = TypeVar("State")
Play = TypeVar("Play")

Dice = Callable[[int, int], int]
"""`dice(bound, counter)` is in 0..bound-1. Counter 0 is the room's own, for the first move."""


class Outcome(Record):
    """How a game ended. No winner is a tie, or with reason `no_show` two absentees."""

    winner: Seat | None
    reason: str


class TurnTimer(Record):
    """Milliseconds for a turn at a real table, and how many are left at the spoken warning."""

    allowed: int
    warning: int


class Rulebook(Protocol[Rules]):
    """What a cup needs to know of a game, wherever it is played."""

    name: str
    can_tie: bool
    youngest_starts: bool
    refereed: bool
    """Whether a phone follows its turns at a real table."""
    typical_minutes: int

    def relaxed(self, rules: Rules) -> Rules:
        """With twice the time, for both, when one player needs more."""

    def table_timer(self, rules: Rules) -> TurnTimer | None:
        """The limit that such a phone keeps, if any."""


class Game(Rulebook[Rules], Protocol[Rules, State, Move_contra, Play]):
    """A game online. A *move* is what a player asks for; a *play* is the record of what it did."""

    moves: tuple[type[Tagged], ...]
    colours: tuple[str, ...]
    """What a player may choose from on saying "ready"; empty if the lot decides."""
    bots: tuple[str, ...]
    """The levels of the opponents for practice, the weakest first."""
    slow: bool
    """Whether a worker plays its moves out."""

    def favoured(self, rules: Rules) -> Seat | None:
        """Who has less time and wins a tie in a deciding game; None if none can be played."""

    def start(self, rules: Rules, deciding: bool) -> State: ...

    def turn(self, state: State) -> Seat:
        """Who makes the next decision. Turns need not alternate."""

    def time_left(self, state: State, seat: Seat) -> int | None:
        """Milliseconds that the seat has for its next decision; None without a clock."""

    def decide(self, state: State, move: Move_contra, dice: Dice) -> Play | Task:
        """Raises a Refusal that says why a move is not allowed. A Task works the play out."""

    def timeout(self, state: State, dice: Dice) -> Play | Outcome: ...

    def apply(self, state: State, play: Play, spent: int) -> State: ...

    def add_time(self, state: State, seat: Seat, ms: int) -> State: ...

    def undoable(self, play: Play) -> bool:
        """Whether a judge may take it back. Chance is never undone."""

    def outcome(self, state: State) -> Outcome | None: ...

    def view(self, state: State) -> Record: ...

    def shown(self, play: Play) -> Record:
        """A play as the public history has it, without its secrets."""

    def pace(self, state: State) -> int:
        """Milliseconds that people need to take in the last play, before a bot makes the next."""
