"""A stream's log, folded into its state and the letters still to be delivered."""

from typing import Any, NamedTuple

from engine.record import Tagged
from engine.stream import Kind, Letter, Posted


class Outgoing(NamedTuple):
    seq: int
    number: int
    """Among the letters of one event."""
    letter: Letter


class Fold(NamedTuple):
    kind: Kind[Any]
    state: Any = None
    seq: int = 0
    outbox: tuple[Outgoing, ...] = ()

    def then(self, event: Tagged, seq: int) -> "Fold":
        if isinstance(event, Posted):
            outbox = tuple(each for each in self.outbox if each.seq > event.through)
            return Fold(self.kind, self.state, seq, outbox)
        state = self.kind.apply(self.state, event)
        letters = self.kind.letters(state, event)
        new = tuple(Outgoing(seq, number, letter) for number, letter in enumerate(letters))
        return Fold(self.kind, state, seq, self.outbox + new)

    def wake(self, now: int) -> int | None:
        return 0 if self.outbox else self.kind.wake_at(self.state, now)
