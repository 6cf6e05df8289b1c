"""This node's copy of one stream's log, and how it keeps up with the store."""

import contextlib

from engine.kinds import kind_of
from engine.structs import Tagged
from server.live.audience import Audience
from server.live.fold import Fold
from server.store.interface import Conflict, Row, Store


class Replica:
    def __init__(self, stream: str, store: Store, audience: Audience) -> None:
        self.fold = Fold(kind_of(stream))
        self.done: dict[str, int] = {}
        """The commands in the log, each with the number of its last event."""
        self.loaded = False
        """Whether `fold` is known to be the start of the log."""
        self.heard: list[Row] = []
        """What the store has announced. It may have gaps and repeats."""
        self._stream = stream
        self._store = store
        self._audience = audience
        self._doubts = 0

    def doubt(self) -> None:
        self.loaded = False
        self._doubts += 1

    def take_heard(self) -> bool:
        """False if that is not enough, and the log must be read."""
        if not self.heard:
            return self.loaded
        rows = [row for row in self.heard if row.seq > self.fold.seq]
        self.heard = []
        return self._lead_on(rows)

    async def catch_up(self) -> bool:
        """Whether there was anything new."""
        if self.loaded:
            with contextlib.suppress(Conflict):  # the log is shorter than this copy
                rows = await self._store.read(self._stream, self.fold.seq)
                if self._lead_on(rows):
                    return bool(rows)
        await self._load()
        return True

    def advance(self, fold: Fold, rows: list[Row], events: list[Tagged]) -> None:
        self.fold = fold
        for seq, command, _ in rows:
            if command:
                self.done[command] = seq
        while fold.kind.keep and len(self.done) > fold.kind.keep:
            del self.done[next(iter(self.done))]
        self._audience.publish(fold, events)

    def _lead_on(self, rows: list[Row]) -> bool:
        if not self.loaded or any(row.seq != n for n, row in enumerate(rows, self.fold.seq + 1)):
            return False
        if rows:
            fold, events = self.fold.replay(rows)
            self.advance(fold, rows, events)
        return True

    async def _load(self) -> None:
        self.loaded, doubts = False, self._doubts
        self.heard = []  # it may be news of a log that has been replaced
        rows = await self._store.read(self._stream, 0)
        self.fold, _ = Fold(self.fold.kind).replay(rows)
        self.done = {row.command: row.seq for row in rows if row.command}
        self.loaded = doubts == self._doubts
        self._audience.start_over(self.fold)
