"""The standings of every entrant. Points are as the cup shows them, and exact: quarters at most."""

from typing import Literal

from engine.ids import EntryId, MatchId
from engine.structs import Struct

LineKind = Literal[
    "pending",
    "won",
    "tied",
    "lost",
    "walkover_won",
    "walkover_lost",
    "bye",
    "rest",
    "sat_out",
    "missed",
    "left",
]
TieBreakName = Literal["median_buchholz", "buchholz", "head_to_head", "sonneborn_berger", "wins"]

PLAYED = frozenset(("won", "tied", "lost"))
PODIUM = 3


class Line(Struct):
    """A round on a player's card."""

    round: int
    kind: LineKind
    points: float | None
    """None until it counts, and if it counts for nobody."""
    match: MatchId | None = None
    opponent: EntryId | None = None
    first: bool | None = None
    """Whether the pairing has them move first. None if it gives them no seat."""


class Score(Struct):
    entry: EntryId
    points: float
    tie_breaks: tuple[float, ...] = ()
    card: tuple[Line, ...] = ()
    struck_out: bool = False


class Ranking(Struct):
    scores: list[Score]
    """In an order that no result changes, so that a patch can name a row."""
    ranks: list[int | None]
    """For each row of `scores`."""
    ties: list[list[EntryId]]
    """The equals who are waiting for the judge to order them on the podium."""

    def best_first(self) -> list[tuple[int | None, Score]]:
        """Those without a rank come last."""
        rows = zip(self.ranks, self.scores, strict=True)
        return sorted(rows, key=lambda row: (row[0] is None, row[0] or 0))


class Term(Struct):
    """What one line of a card adds to a tie-break."""

    line: Line
    value: float
    counted: bool = True
    own: bool = False
    """Whether the value is the player's own points, as the round was not played."""
    added: float = 0.0
    """The part of the value that stands for the rounds after the opponent left."""


class Sum(Struct):
    name: TieBreakName
    value: float
    terms: list[Term]
