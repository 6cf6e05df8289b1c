"""A decision in the making: its events so far, and the state that they lead to."""

from collections.abc import Iterable
from typing import TypeVar

from engine.chance import Chance, commitment
from engine.ids import CupId, EntryId, MatchId
from engine.public_record import Lot, Note, Signature
from engine.refusal import Refusal
from engine.stream import Context
from engine.tournament import events as e
from engine.tournament import record_limit
from engine.tournament.apply import apply
from engine.tournament.state import Cup, Entry, ExtraGame, Match, Tournament

Id = TypeVar("Id", bound=int)


class Draft:
    """Each event is applied as it is emitted, so a later step of the decision sees the earlier.

    A Refusal drops the whole draft. A `Cup` or `Match` is a snapshot: fetch it again after `emit`.
    """

    def __init__(self, tournament: Tournament, context: Context) -> None:
        self.before = self.tournament = tournament
        self.context = context
        self.events: list[e.Event] = []

    @property
    def by_server(self) -> Signature:
        return Signature("server", None, self.context.wall)

    @property
    def own_entry(self) -> EntryId | None:
        """The entry that the sender's device acts for."""
        return self.tournament.entry_by_person.get(self.context.actor.person)

    def emit(self, event: e.Event) -> None:
        self.tournament = apply(self.tournament, event)
        self.events.append(event)

    def note(self, note: Note) -> None:
        """Adds a line to the public record, within the limit for those who are not judges."""
        self.emit(record_limit.event_for(self.tournament, note))

    def cancel_call(self, cup: CupId, match: Match) -> None:
        """Closes the match's room too, even if its game has started."""
        self.emit(e.CallCancelled(cup, match.id, closes_room=match.in_room))

    def call_off(self, game: ExtraGame) -> None:
        self.emit(e.ExtraGameEnded(game.number, closes_room=game.table is None))

    def cup(self, cup: CupId) -> Cup:
        return cup_of(self.tournament, cup)

    def settled_cup(self, cup_id: CupId) -> Cup:
        """A cup whose matches can be changed now: it is drawn, and no reseed is under way."""
        cup = self.cup(cup_id)
        if cup.status == "entries":
            raise Refusal("not_drawn", "the pairs have not been drawn")
        if cup.reseed:
            raise Refusal("reseed_pending", "a reseed is under way")
        return cup

    def match(self, cup: CupId, match: MatchId) -> Match:
        return match_of(self.cup(cup), match)

    def entry(self, entry: EntryId) -> Entry:
        found = self.tournament.entries.get(entry)
        if found is None or found.removed:
            raise Refusal("not_found", "no such entry")
        return found

    def lot(self, cup: CupId, among: Iterable[Id], phrase: str = "") -> tuple[Lot, tuple[Id, ...]]:
        """Shuffles the ids with the cup's committed seed, and commits to a new seed.

        Returns the lot for the public record, and the ids in their drawn order.
        """
        seed, hat = self.cup(cup).seed, tuple(sorted(among))
        self.emit(e.SeedRenewed(cup, self.context.fresh_seed()))
        order = tuple(Chance(seed, phrase).shuffled(hat))
        return Lot(commitment(seed), seed, phrase, hat, order), order


def cup_of(tournament: Tournament, cup: CupId) -> Cup:
    if cup >= len(tournament.cups) or tournament.cups[cup].status == "removed":
        raise Refusal("not_found", "no such cup")
    return tournament.cups[cup]


def match_of(cup: Cup, match: MatchId) -> Match:
    found = cup.matches.get(match)
    if found is None:
        raise Refusal("not_found", "no such match")
    return found
