"""The interface that each game fills. Seat 0 always moves first."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from engine.record import Record, Seat, Tagged

Rules_contra = TypeVar("Rules_contra", contravariant=True)
Move_contra = TypeVar("Move_contra", contravariant=True)
State = TypeVar("State")
Play = TypeVar("Play")

Dice = Callable[[int, int], int]
"""`dice(bound, counter)` is in 0..bound-1. Counter 0 is the room's own, for the first move."""


class Outcome(Record):
    """How a game ended. No winner is a tie, or with reason `no_show` two absentees."""

    winner: Seat | None
    reason: str


class Game(Protocol[Rules_contra, State, Move_contra, Play]):
    """A *move* is what a player asks for; a *play* is the stored record of what it did."""

    name: str
    moves: tuple[type[Tagged], ...]
    colours: tuple[str, ...]
    """What a player may choose from on saying "ready"; empty if the lot decides."""
    can_tie: bool

    def favoured(self, rules: Rules_contra) -> Seat | None:
        """Who has less time and wins a tie in a deciding game; None if none can be played."""

    def start(self, rules: Rules_contra, deciding: bool) -> State: ...

    def turn(self, state: State) -> Seat:
        """Who makes the next decision. Turns need not alternate."""

    def time_left(self, state: State, seat: Seat) -> int | None:
        """Milliseconds that the seat has for its next decision; None without a clock."""

    def decide(self, state: State, move: Move_contra, dice: Dice) -> Play:
        """Raises a Refusal that says why a move is not allowed."""

    def timeout(self, state: State, dice: Dice) -> Play | Outcome: ...

    def apply(self, state: State, play: Play, spent: int) -> State: ...

    def outcome(self, state: State) -> Outcome | None: ...

    def view(self, state: State) -> Record: ...
