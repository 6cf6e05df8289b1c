"""This node's copy of one stream's log, and how it keeps up with the store."""

import contextlib

from engine.kinds import kind_of
from engine.structs import Tagged
from server.live.audience import Audience
from server.live.snapshot import Snapshot
from server.store.interface import Conflict, Row, Store


class Replica:
    def __init__(self, stream: str, store: Store, audience: Audience) -> None:
        self.snapshot = Snapshot(kind_of(stream))
        self.done: dict[str, int] = {}
        """The keys of the commands in the log, each with the number of its last event."""
        self.loaded = False
        """Whether `snapshot` is known to match the stored log, as far as it goes."""
        self.announced: list[Row] = []
        """Rows that the store has announced, not yet applied. They may have gaps and repeats."""
        self._stream = stream
        self._store = store
        self._audience = audience
        self._invalidations = 0

    def invalidate(self) -> None:
        self.loaded = False
        self._invalidations += 1

    def apply_announced(self) -> bool:
        """Applies the announced rows. False means that the log must be read: there is a gap."""
        if not self.announced:
            return self.loaded
        rows = [row for row in self.announced if row.seq > self.snapshot.seq]
        self.announced = []
        return self._extend(rows)

    async def catch_up(self) -> bool:
        """Reads the rest of the log from the store, and says whether anything was new."""
        if self.loaded:
            with contextlib.suppress(Conflict):  # the log is shorter than this copy
                rows = await self._store.read(self._stream, self.snapshot.seq)
                if self._extend(rows):
                    return bool(rows)
        await self._load()
        return True

    def advance(self, snapshot: Snapshot, rows: list[Row], events: list[Tagged]) -> None:
        """Moves on to a snapshot whose rows are stored, and publishes their events."""
        self.snapshot = snapshot
        for seq, command, _ in rows:
            if command:
                self.done[command] = seq
        while snapshot.kind.keep and len(self.done) > snapshot.kind.keep:
            del self.done[next(iter(self.done))]
        self._audience.publish(snapshot, events)

    def _extend(self, rows: list[Row]) -> bool:
        """Applies the rows if they follow on from the snapshot, and says whether they did."""
        first = self.snapshot.seq + 1
        if not self.loaded or any(row.seq != n for n, row in enumerate(rows, first)):
            return False
        if rows:
            snapshot, events = self.snapshot.after_rows(self._stream, rows)
            self.advance(snapshot, rows, events)
        return True

    async def _load(self) -> None:
        self.loaded, invalidations = False, self._invalidations
        self.announced = []  # they may belong to a log that has been replaced
        rows = await self._store.read(self._stream, 0)
        self.snapshot, _ = Snapshot(self.snapshot.kind).after_rows(self._stream, rows)
        self.done = {row.command: row.seq for row in rows if row.command}
        self.loaded = invalidations == self._invalidations
        self._audience.resend_views(self.snapshot)
