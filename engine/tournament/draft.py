"""A decision in the making: its events so far, and the state they lead to."""

from collections.abc import Iterable

from engine.chance import Chance, commitment
from engine.public_record import Lot, Note, Signature
from engine.refusal import Refusal
from engine.stream import Context
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.state import Cup, Entry, Match, Tournament


class Draft:
    def __init__(self, tournament: Tournament, context: Context) -> None:
        self.before = self.tournament = tournament
        self.context = context
        self.events: list[e.Event] = []

    @property
    def by_server(self) -> Signature:
        return Signature("server", None, self.context.wall)

    def emit(self, event: e.Event) -> None:
        self.tournament = apply(self.tournament, event)
        self.events.append(event)

    def note(self, note: Note) -> None:
        self.emit(e.Noted(note))

    def recall(self, cup: int, match: Match) -> None:
        """Cancel a call, and close its room without asking whether the game has started."""
        self.emit(e.CallCancelled(cup, match.id, closes_room=match.in_room))

    def cup(self, cup: int) -> Cup:
        return cup_of(self.tournament, cup)

    def match(self, cup: int, match: int) -> Match:
        return match_of(self.cup(cup), match)

    def entry(self, entry: int) -> Entry:
        found = self.tournament.entries.get(entry)
        if found is None or found.removed:
            raise Refusal("not_found", "no such entry")
        return found

    def lot(self, cup: int, among: Iterable[int], phrase: str = "") -> Lot:
        """Use up the cup's committed seed, and commit to a new one."""
        seed, hat = self.cup(cup).seed, tuple(sorted(among))
        self.emit(e.SeedRenewed(cup, self.context.fresh_seed()))
        return Lot(commitment(seed), seed, phrase, hat, tuple(Chance(seed, phrase).shuffled(hat)))


def cup_of(tournament: Tournament, cup: int) -> Cup:
    if cup >= len(tournament.cups) or tournament.cups[cup].status == "removed":
        raise Refusal("not_found", "no such cup")
    return tournament.cups[cup]


def match_of(cup: Cup, match: int) -> Match:
    found = cup.matches.get(match)
    if found is None:
        raise Refusal("not_found", "no such match")
    return found
