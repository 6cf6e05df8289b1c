"""A stream's log, folded into its state and the letters still to be delivered."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from engine.stream import Context, Kind, Letter, Posted
from engine.structs import Struct, Tagged
from server.codec import Shape, pack
from server.store.interface import Append, Row


class Unreadable(Exception):
    """A stored event. Its stream is refused, and so never written to."""


class Outgoing(NamedTuple):
    seq: int
    number: int
    """Among the letters of one event."""
    letter: Letter


class Fold(Struct):
    kind: Kind[Any]
    state: Any = None
    seq: int = 0
    outbox: tuple[Outgoing, ...] = ()
    shown: int = 0
    """The number that clients are told. It skips `Posted`, so it is the same on every node."""

    def decide(self, command: Tagged, context: Context) -> tuple["Fold", Sequence[Tagged]]:
        """The command's events, and the fold after them. Raises a Refusal."""
        events: Sequence[Tagged]
        if isinstance(command, Posted):  # two nodes may have delivered the same letters
            events = [command] if self.outbox and self.outbox[0].seq <= command.through else []
        else:
            events = self.kind.decide(self.state, command, context)
        fold = self
        for event in events:
            fold = fold.then(event, fold.seq + 1)
        if events and (last := self.kind.follow_up(fold.state, events[-1])) is not None:
            return fold.then(last, fold.seq + 1), [*events, last]
        return fold, events

    def then(self, event: Tagged, seq: int) -> "Fold":
        if isinstance(event, Posted):
            outbox = tuple(each for each in self.outbox if each.seq > event.through)
            return Fold(self.kind, self.state, seq, outbox, self.shown)
        state = self.kind.apply(self.state, event)
        if not (letters := self.kind.letters(state, event)):
            return Fold(self.kind, state, seq, self.outbox, seq)
        new = tuple(Outgoing(seq, number, letter) for number, letter in enumerate(letters))
        return Fold(self.kind, state, seq, self.outbox + new, seq)

    def replay(self, rows: list[Row]) -> tuple["Fold", list[Tagged]]:
        fold, shape = self, _stored_events(self.kind)
        events: list[Tagged] = []
        for row in rows:
            try:
                events.append(shape.unpack(row.data))
            except ValueError as error:
                raise Unreadable(f"event {row.seq} is damaged, or from a newer Plansza") from error
            fold = fold.then(events[-1], row.seq)
        return fold, events

    def append(self, stream: str, rows: list[Row], now: int, like: Append | None = None) -> Append:
        """The append whose rows lead up to this fold. If they are routine, `like` is the last."""
        wake = 0 if self.outbox else self.kind.wake_at(self.state, now)
        expected = self.seq - len(rows)
        if like:
            # An early tick does no harm, and a wake time that stays spares the store an index.
            if wake and like.wake and now < like.wake < wake:
                wake = like.wake
            return Append(stream, expected, rows, wake, like.shelf, like.card, like.keep)
        listing = self.kind.listing(self.state)
        shelf, face = (listing.list_name, pack(listing.summary)) if listing else (None, None)
        return Append(stream, expected, rows, wake, shelf, face, self.kind.keep)


@cache
def _stored_events(kind: Kind[Any]) -> Shape:
    return Shape(kind.events | Posted)
