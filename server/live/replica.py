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
        """The commands in the log, each with the number of its last event."""
        self.loaded = False
        """Whether `snapshot` is known to be the start of the log."""
        self.announced: list[Row] = []
        """What the store has announced. It may have gaps and repeats."""
        self._stream = stream
        self._store = store
        self._audience = audience
        self._invalidations = 0

    def invalidate(self) -> None:
        self.loaded = False
        self._invalidations += 1

    def apply_announced(self) -> bool:
        """False if that is not enough, and the log must be read."""
        if not self.announced:
            return self.loaded
        rows = [row for row in self.announced if row.seq > self.snapshot.seq]
        self.announced = []
        return self._extend(rows)

    async def catch_up(self) -> bool:
        """Whether there was anything new."""
        if self.loaded:
            with contextlib.suppress(Conflict):  # the log is shorter than this copy
                rows = await self._store.read(self._stream, self.snapshot.seq)
                if self._extend(rows):
                    return bool(rows)
        await self._load()
        return True

    def advance(self, snapshot: Snapshot, rows: list[Row], events: list[Tagged]) -> None:
        self.snapshot = snapshot
        for seq, command, _ in rows:
            if command:
                self.done[command] = seq
        while snapshot.kind.keep and len(self.done) > snapshot.kind.keep:
            del self.done[next(iter(self.done))]
        self._audience.publish(snapshot, events)

    def _extend(self, rows: list[Row]) -> bool:
        if not self.loaded or any(
            row.seq != n for n, row in enumerate(rows, self.snapshot.seq + 1)
        ):
            return False
        if rows:
            snapshot, events = self.snapshot.after_rows(rows)
            self.advance(snapshot, rows, events)
        return True

    async def _load(self) -> None:
        self.loaded, invalidations = False, self._invalidations
        self.announced = []  # it may be news of a log that has been replaced
        rows = await self._store.read(self._stream, 0)
        self.snapshot, _ = Snapshot(self.snapshot.kind).after_rows(rows)
        self.done = {row.command: row.seq for row in rows if row.command}
        self.loaded = invalidations == self._invalidations
        self._audience.resend_views(self.snapshot)
