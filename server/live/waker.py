"""The node's only timer: it ticks the streams that are due, and delivers their letters."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict

from engine.matchmaking import GATHER_MS
from engine.refusal import Refusal
from engine.stream import Posted, Tick
from server.live.hub import Hub
from server.live.snapshot import Outgoing
from server.live.stream import LiveStream, Result
from server.store.interface import Unavailable

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
SWEEP_SECONDS = 5
MOST_AT_ONCE = 1_000
LONGEST_BACKOFF_SECONDS = 30
DAMAGED_SECONDS = 5


class Waker:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._busy: set[str] = set()
        """Streams being woken, or backing off."""
        self._failures: dict[str, int] = {}

    async def run(self) -> None:
        swept = time.monotonic()
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._hub.due.clear()
                for stream in await self._due():
                    self._busy.add(stream)
                    tasks.create_task(self._wake(stream))
                if time.monotonic() - swept > SWEEP_SECONDS:
                    swept = time.monotonic()
                    self._hub.forget_idle()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._hub.due.wait()

    async def _due(self) -> list[str]:
        if self._hub.retired:
            return []
        store = self._hub.store
        # While time stands still no deadline can pass, but queues should go on pairing.
        by = store.now() + (GATHER_MS if store.hold() else 0)
        try:
            due = await store.due(by, MOST_AT_ONCE + len(self._busy))
        except Unavailable:
            return []
        return [stream for stream in due if stream not in self._busy]

    async def _wake(self, stream_id: str) -> None:
        try:
            stream = await self._hub.loaded(stream_id)
            snapshot = stream.snapshot
            if snapshot.state is not None and (to_erase := snapshot.kind.to_erase(snapshot.state)):
                await self._hub.erase(to_erase)
            else:
                await self._tick(stream)
            self._failures.pop(stream_id, None)
            if stream.snapshot.outbox:
                self._hub.due.set()
        except Exception as error:  # one failing stream must not stop the timers of the rest
            await asyncio.sleep(self._backoff(stream_id, error))
        self._busy.discard(stream_id)

    def _backoff(self, stream_id: str, error: Exception) -> float:
        refused = error.code if isinstance(error, Refusal) else None
        if isinstance(error, Unavailable) or refused == "storage_unavailable":
            return 1
        if refused == "damaged":  # it has been logged, and an import may replace it
            return DAMAGED_SECONDS
        failures = self._failures[stream_id] = self._failures.get(stream_id, 0) + 1
        log.error("could not wake %s (attempt %d)", stream_id, failures, exc_info=error)
        return min(failures**2, LONGEST_BACKOFF_SECONDS)

    async def _tick(self, stream: LiveStream) -> None:
        # Tick and deliver side by side: a stream that always has letters must still get its ticks.
        outbox = stream.snapshot.outbox
        ticking = self._hub.execute(stream.id, Tick())
        result, _ = await asyncio.gather(ticking, self._deliver(stream.id, outbox))
        _require_stored(result)

    async def _deliver(self, sender: str, outbox: tuple[Outgoing, ...]) -> None:
        """Delivers the letters, then stores `Posted` in their sender's log.

        A crash before that sends them all again, and their keys make that harmless.
        """
        if not outbox:
            return
        by_recipient = defaultdict(list)
        for outgoing in outbox:
            by_recipient[outgoing.letter.to].append(outgoing)

        async def in_order(letters: list[Outgoing]) -> None:
            for seq, number, letter in letters:
                key = f"{sender}#{seq}.{number}"
                _require_stored(await self._hub.execute(letter.to, letter.command, key))

        await asyncio.gather(*map(in_order, by_recipient.values()))
        _require_stored(await self._hub.execute(sender, Posted(outbox[-1].seq)))


def _require_stored(result: Result) -> None:
    """Raises if the command must be tried again. A refusal by the rules counts as handled.

    So does one by a damaged stream, which would otherwise hold up its sender for ever.
    """
    if isinstance(result, Refusal) and result.code in ("storage_unavailable", "server_error"):
        raise result
