"""A stream at one point of its log: its state, and the letters still to be delivered."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from engine.stream import Context, Kind, Letter, Posted
from engine.structs import Struct, Tagged
from server.codec import Converter, pack
from server.store.interface import Append, DamagedLog, Row


class Outgoing(NamedTuple):
    """A letter in a stream's outbox."""

    seq: int
    """The number of the event that wrote it."""
    number: int
    """Its position among that event's letters."""
    letter: Letter


class Snapshot(Struct):
    """Immutable, and never stored: it is rebuilt from the log whenever a stream is loaded."""

    kind: Kind[Any]
    state: Any = None
    seq: int = 0
    outbox: tuple[Outgoing, ...] = ()
    public_seq: int = 0
    """The number that clients are told. It skips `Posted`, so it is the same on every node."""

    def decide(self, command: Tagged, context: Context) -> tuple["Snapshot", Sequence[Tagged]]:
        """The command's events, and the snapshot after them. Raises a Refusal."""
        events: Sequence[Tagged]
        if isinstance(command, Posted):  # two nodes may have delivered the same letters
            events = [command] if self.outbox and self.outbox[0].seq <= command.through else []
        else:
            events = self.kind.decide(self.state, command, context)
        snapshot = self
        for event in events:
            snapshot = snapshot.after(event, snapshot.seq + 1)
        if events and (last := self.kind.follow_up(snapshot.state, events[-1])) is not None:
            return snapshot.after(last, snapshot.seq + 1), [*events, last]
        return snapshot, events

    def after(self, event: Tagged, seq: int) -> "Snapshot":
        if isinstance(event, Posted):
            outbox = tuple(each for each in self.outbox if each.seq > event.through)
            return Snapshot(self.kind, self.state, seq, outbox, self.public_seq)
        state = self.kind.apply(self.state, event)
        if not (letters := self.kind.letters(state, event)):
            return Snapshot(self.kind, state, seq, self.outbox, seq)
        new = tuple(Outgoing(seq, number, letter) for number, letter in enumerate(letters))
        return Snapshot(self.kind, state, seq, self.outbox + new, seq)

    def after_rows(self, stream: str, rows: list[Row]) -> tuple["Snapshot", list[Tagged]]:
        """The snapshot after these stored rows, and their decoded events."""
        snapshot, converter = self, stored_events(self.kind)
        events: list[Tagged] = []
        if rows and rows[0].seq > self.seq + 1 and self.kind.keep is None:
            raise DamagedLog(stream, self.seq + 1)
        for row in rows:
            try:
                events.append(converter.unpack(row.data))
                snapshot = snapshot.after(events[-1], row.seq)
            except Exception as error:  # format 1 had no checksums, and the engine trusts its log
                raise DamagedLog(stream, row.seq, "is damaged, or from a newer Plansza") from error
        return snapshot, events

    def to_append(
        self, stream: str, rows: list[Row], now: int, previous: Append | None = None
    ) -> Append:
        """The append of the rows that led to this snapshot.

        After routine events the listing cannot have changed, so it is taken from `previous`.
        """
        wake = 0 if self.outbox else self.kind.wake_at(self.state, now)
        expected = self.seq - len(rows)
        if previous:
            # Keep an earlier wake time: an early tick is harmless, and it saves an index update.
            if wake and previous.wake and now < previous.wake < wake:
                wake = previous.wake
            return Append(
                stream, expected, rows, wake, previous.list_name, previous.listing, previous.keep
            )
        listing = self.kind.listing(self.state)
        list_name, summary = (listing.list_name, pack(listing.summary)) if listing else (None, None)
        deletes = bool(self.kind.to_erase(self.state))
        return Append(stream, expected, rows, wake, list_name, summary, self.kind.keep, deletes)


@cache
def stored_events(kind: Kind[Any]) -> Converter:
    return Converter(kind.events | Posted)
