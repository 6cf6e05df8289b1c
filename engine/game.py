"""What a game provides. Seat 0 always moves first. See docs/contributor/adding-a-game.md."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from engine.job import Task
from engine.seats import Seat, other
from engine.structs import Struct, Tagged

Rules = TypeVar("Rules")
State = TypeVar("State")
Move = TypeVar("Move")
Play = TypeVar("Play", bound=Struct)

Dice = Callable[[int, int], int]
"""`dice(bound, counter)` is in 0..bound-1. Counter 0 is the room's own, for the first move."""


class Outcome(Struct, omit_defaults=True):
    """How a game ended. No winner means a tie, or, with reason `no_show`, that neither came."""

    winner: Seat | None
    reason: str
    order: tuple[Seat, ...] = ()
    """The seats by place, if there are more than two."""

    @property
    def tied(self) -> bool:
        return self.winner is None and self.reason != "no_show"


class TurnTimer(Struct):
    """Milliseconds for a turn at a real table, and how many are left at the spoken warning."""

    allowed: int
    warning: int


class Title(Struct):
    pl: str
    en: str

    def said_in(self, language: str) -> str:
        return self.en if language == "en" else self.pl


class Game(ABC, Generic[Rules, State, Move, Play]):
    """A *move* is what a player asks for; a *play* says what the move did, and is stored."""

    name: str
    """The tag of its rules, and the name of its folders."""
    title: Title
    spellings: str
    """A pattern for its names in a roster: lower case, no accents, one space between words."""
    moves: tuple[type[Tagged], ...]
    typical_minutes: int
    can_tie = False
    youngest_starts = False
    refereed = False
    """Whether a phone follows its turns at a real table."""
    slow = False
    """Whether `decide` may return a Task. Only such a game's patches carry `pending`."""
    colours: tuple[str, ...] = ()
    """What a player may choose from on saying "ready"; empty if the lot decides."""
    bots: tuple[str, ...] = ()
    """The levels of the opponents for practice, the weakest first."""
    searching_bots: tuple[str, ...] = ()
    """Those that think for long, and can be hurried. The others must take only milliseconds."""

    @abstractmethod
    def start(self, rules: Rules, deciding: bool) -> State:
        """The opening state. `deciding` marks a game that must settle a tied match."""

    @abstractmethod
    def turn(self, state: State) -> Seat:
        """Who makes the next decision. Turns need not alternate."""

    @abstractmethod
    def decide(self, state: State, move: Move, dice: Dice) -> Play | Task:
        """The move's play, or a Task that works it out. Raises a Refusal if it is not allowed."""

    @abstractmethod
    def move_behind(self, play: Play) -> Move | None:
        """The move that led to a play, which `plansza verify` decides again. None after a Task."""

    @abstractmethod
    def apply(self, state: State, play: Play, spent: int) -> State:
        """The state after a play whose decision took `spent` milliseconds."""

    @abstractmethod
    def undoable(self, play: Play) -> bool:
        """Whether a judge may take it back. Chance is never undone."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: State) -> Struct:
        """The public position, with every fact that the board needs: a client knows no rules."""

    def shown(self, play: Play) -> Struct:
        """A play as the public history has it: without secrets, and with what the board needs."""
        return play

    def minutes(self, rules: Rules) -> int:
        """How long a cup's game usually takes."""
        return self.typical_minutes

    def forced(self, state: State) -> Move | None:
        """A move that leaves no choice, and that the room makes after `pace` if nobody has."""
        return None

    def pace(self, state: State) -> int:
        """Milliseconds that people need to take in the last play, before a bot makes the next."""
        return 1000

    def time_left(self, state: State, seat: Seat) -> int | None:
        """Milliseconds that the seat has for its next decision; None without a clock."""
        return None

    def timeout(self, state: State, dice: Dice) -> Play | Outcome:
        """When time runs out: a play made for the late player, or the end of the game."""
        return Outcome(other(self.turn(state)), "time")

    def out_of_time(self, state: State) -> bool:
        """Whether an earlier timeout still counts, so that the next one comes after `pace`."""
        return False

    def add_time(self, state: State, seat: Seat, ms: int) -> State:
        """A negative `ms` takes away time that was added."""
        return state

    def relaxed(self, rules: Rules) -> Rules:
        """The rules with twice the time for both players, used when one of them needs more."""
        return rules

    def favoured(self, rules: Rules) -> Seat | None:
        """The seat that has less time and wins a tie in a deciding game; None if there is none."""
        return None

    def table_timer(self, rules: Rules) -> TurnTimer | None:
        """The limit that a referee's phone keeps, if any."""
        return None

    # Only a game for more than two needs the rest.

    def seat_count(self, rules: Rules) -> int:
        return 2

    def with_seat_count(self, rules: Rules, count: int) -> Rules:
        """The rules for a game that starts with fewer players."""
        return rules

    def leave(self, state: State, seat: Seat, reason: str) -> Play | Outcome:
        """When a player gives up, on turn or not: the end, or a play that the others go on from."""
        return Outcome(other(seat), reason)

    def placed(self, state: State) -> Sequence[Seat]:
        """The seats that have their place, and play no more."""
        return ()

    def gone(self, state: State) -> Sequence[Seat]:
        """Those of them that left, or ran out of time."""
        return ()

    def standing(self, state: State) -> Outcome | None:
        """The outcome if the game stops here, because only bots are still playing."""
        return None
