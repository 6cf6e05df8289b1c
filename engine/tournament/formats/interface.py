"""What a format decides. Calls, tables, rooms, rulings and absence are the same in all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.ids import EntryId, MatchId, PlaceId
from engine.public_record import Lot, Signature
from engine.structs import Struct
from engine.tournament import events as e
from engine.tournament.commands import BreakTie
from engine.tournament.draft import Draft
from engine.tournament.state import Cup, Match


class Standing(Struct):
    """One row of a cup's standings."""

    entry: EntryId
    rank: int | None
    """From 1. None until it is decided, and for somebody who gets none."""
    points: int


class Dependents(Struct):
    """What rests on a match's result, and falls if that is corrected."""

    matches: frozenset[MatchId]
    last_round_kept: int
    """The rounds after this exist only because of results so far, and are dropped."""


class Format(ABC):
    """A format has no state. It reads the cup, and its events carry the matches that it makes."""

    @abstractmethod
    def open(self, cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
        """The first matches, for at least two players in the order in which they were drawn."""

    @abstractmethod
    def go_on(self, draft: Draft, cup: Cup) -> None:
        """Adds matches or ends the cup, if the results call for it.

        It runs after every command while the cup is under way, so it must return quickly.
        """

    @abstractmethod
    def break_tie(self, draft: Draft, cup: Cup, command: BreakTie, signature: Signature) -> None:
        """Carries out the judge's choice, once `go_on` has left the cup `tied`."""

    @abstractmethod
    def require_late_entries_open(self, cup: Cup) -> None:
        """Raises a Refusal if the cup has gone too far to take anybody."""

    @abstractmethod
    def admit(self, draft: Draft, cup: Cup, entry: EntryId) -> Lot | None:
        """Fits a late entrant in, or raises a Refusal. Returns the lot, if it drew one."""

    @abstractmethod
    def reseedable_rounds(self, cup: Cup) -> list[int]:
        """The rounds whose pairs may be changed. It changes only when matches are added."""

    @abstractmethod
    def reseedable(self, cup: Cup, round_: int) -> list[PlaceId]:
        """The places that a reseed of this round may move, provided they have not started."""

    @abstractmethod
    def can_change_pairs(self, cup: Cup, places: Sequence[PlaceId]) -> bool:
        """Whether shuffling these places could change who meets whom."""

    @abstractmethod
    def dependents(self, cup: Cup, match: Match) -> Dependents: ...

    @abstractmethod
    def standings(self, cup: Cup) -> list[Standing]:
        """The players who are ranked so far, best first. Watchers get it after every result."""

    @abstractmethod
    def has_more_to_play(self, cup: Cup, entry: EntryId) -> bool:
        """Whether an entrant of an unfinished cup, who has not left it, has a match to come.

        It is asked for both players after every result, so it must not pass over the cup.
        """

    @abstractmethod
    def remaining(self, cup: Cup) -> list[int]:
        """The sizes of the groups of matches still to be played, also before the draw.

        The matches of one group can be played at the same time.
        """
