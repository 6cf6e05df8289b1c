"""A format says who meets whom, and ranks them. See docs/contributor/adding-a-format.md."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from engine.game import Title
from engine.ids import EntryId, MatchId, PlaceId
from engine.public_record import Lot, Signature
from engine.structs import Struct
from engine.tournament import events as e
from engine.tournament.commands import MOST_ENTRIES, BreakTie
from engine.tournament.draft import Draft
from engine.tournament.formats.scores import Ranking, Sum, TieBreakName
from engine.tournament.state import Cup, Match


class Standing(Struct):
    """Somebody who is on the podium, or in a knockout's final."""

    entry: EntryId
    rank: int | None
    """From 1. None until it is decided, and for somebody who gets none."""
    points: int


class Outline(Struct):
    """A cup before its draw, if everybody stays to the end."""

    rounds: int
    least_games: int
    most_games: int
    groups: list[int]
    """As `Format.remaining` gives them."""


class Dependents(Struct):
    """What rests on a match's result, and falls if that is corrected."""

    matches: frozenset[MatchId]
    last_round_kept: int
    """The rounds after this exist only because of results so far, and are dropped."""


class Format(ABC):
    """A format has no state. It reads the cup, and its events carry the matches that it makes."""

    title: Title
    most_players = MOST_ENTRIES
    eliminates = True
    """Whether a loss puts a player out of the cup, as does being absent with their opponent."""
    waits_for_slowest = False
    """Whether no match of a round is known until the whole round before it has ended."""
    tie_breaks: tuple[TieBreakName, ...] = ()

    @abstractmethod
    def outline(self, players: int, rounds: int | None) -> Outline:
        """For two players or more, by arithmetic alone."""

    def round_count(self, cup: Cup) -> int | None:
        """How many rounds everybody plays, in a format where they do."""
        return None

    def mend(self, draft: Draft, cup: Cup) -> None:
        """Drops or changes pairs that no longer suit the field, before any becomes a walkover."""
        return

    def change_to_undo(self, before: Cup, after: Cup, now: Cup) -> Cup:
        """`before`, as an undoing is to compare it with `after`. It may raise a Refusal."""
        return before

    def strike_from_podium(self, draft: Draft, cup: Cup, entry: EntryId) -> None:
        """For a disqualification after the end. The others keep their order, and move up."""
        draft.emit(e.CupEnded(cup.id, tuple(each for each in cup.podium if each != entry)))

    def is_drawn_by_lot(self, round_: int) -> bool:
        """Whether a reseed of this round may be a lot, and not only a swap."""
        return True

    def may_have_begun_a_round(self, cup: Cup, matches: Collection[MatchId]) -> bool:
        """Whether calls or results of these matches may have made a bye or an absence count."""
        return False

    def explain(self, cup: Cup, entry: EntryId) -> list[Sum]:
        return []

    @abstractmethod
    def ranking(self, cup: Cup) -> Ranking:
        """Every entrant's score and rank."""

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
        """Best first. Watchers get it after every result, so it is short."""

    @abstractmethod
    def has_more_to_play(self, cup: Cup, entry: EntryId) -> bool:
        """Whether an entrant of an unfinished cup, who has not left it, has a match to come.

        It is asked for both players after every result, so it must not pass over the cup.
        """

    @abstractmethod
    def remaining(self, cup: Cup) -> list[int]:
        """The sizes of the groups of matches still to be played, in a drawn cup.

        The matches of one group can be played at the same time.
        """
