"""The streams that are in memory: loaded on first use, dropped when idle."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any

from engine.refusal import Refusal
from engine.server_settings import SETTINGS_ID, ServerSettings
from engine.stream import SERVER, Actor
from engine.structs import Tagged
from engine.tournament.state import Tournament
from server.live.batcher import StreamBatcher
from server.live.salvage import DamageReports
from server.live.services import GameServices, Services
from server.live.stream import LiveStream, Refresh, Result
from server.store.interface import Row, Store
from server.work.jobs import Jobs
from server.work.lanes import Workers

IDLE_SECONDS = 30


def random_seed(stream: str) -> str:
    return secrets.token_hex(32)


class Hub:
    def __init__(
        self, store: Store, games: GameServices, workers: Workers, fresh_seed: Callable[[str], str]
    ) -> None:
        self.store = store
        self.damage = DamageReports()
        self.due = asyncio.Event()
        """Set when a stream has work that should not wait for the waker's next poll."""
        self.retired = False
        self.epoch = "" if store.is_new else secrets.token_hex(8)
        """Changes whenever a log may have been replaced, and its numbers reused. A store that has
        had only one history has the empty epoch, which clients that know of none also send."""
        self.erasing: Callable[[Sequence[str]], AbstractAsyncContextManager[object]] = nullcontext
        """Wraps each erasure. The backups set it, to erase the same from their files."""
        self.workers = workers
        self.missing_games = games.missing
        self._jobs = Jobs(workers, games.choose, self.execute)
        self._batcher = StreamBatcher(store)
        self._services = Services(
            store,
            self.damage,
            fresh_seed,
            self.due.set,
            self._jobs.ensure,
            games.missing,
            games.odds,
            self._batcher,
        )
        self._streams: dict[str, LiveStream] = {}
        if store.peers:
            store.peers.listener = self

    def __len__(self) -> int:
        return len(self._streams)

    def stream(self, stream_id: str) -> LiveStream:
        stream = self._streams.get(stream_id)
        if stream is None:
            stream = self._streams[stream_id] = LiveStream(stream_id, self._services)
        stream.used_at = time.monotonic()
        return stream

    async def loaded(self, stream_id: str) -> LiveStream:
        """The stream, brought up to date: another node may have written since it was cached."""
        stream = self.stream(stream_id)
        if self.store.peers or not stream.loaded:
            result = await stream.execute(Refresh())
            if isinstance(result, Refusal):
                raise result
        return stream

    async def existing(self, stream_id: str) -> LiveStream:
        stream = await self.loaded(stream_id)
        if stream.snapshot.state is None:
            raise Refusal("not_found", "no such stream")
        return stream

    async def tournament(self, stream_id: str) -> Tournament | None:
        """None if there is no such tournament, or it has been deleted."""
        state = (await self.loaded(stream_id)).snapshot.state
        return state if isinstance(state, Tournament) and not state.deleted else None

    async def settings(self) -> ServerSettings:
        """The defaults if they are damaged, as every list and friendly game depends on them."""
        try:
            return (await self.loaded(SETTINGS_ID)).snapshot.state or ServerSettings()
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            return ServerSettings()

    async def execute(
        self, stream_id: str, command: Tagged, key: str | None = None, actor: Actor = SERVER
    ) -> Result:
        return await self.stream(stream_id).execute(command, key, actor)

    async def require(
        self, stream_id: str, command: Tagged, key: str | None = None, actor: Actor = SERVER
    ) -> None:
        """Like `execute`, but it raises a refusal."""
        if isinstance(result := await self.execute(stream_id, command, key, actor), Refusal):
            raise result

    async def erase(self, stream_ids: Sequence[str]) -> None:
        async with self.erasing(stream_ids):
            await self.store.erase(stream_ids)
        await self.reload(stream_ids)

    async def reload(self, stream_ids: Sequence[str]) -> None:
        """Reads these streams again, after the store has changed them without the hub."""
        self.invalidate(stream_ids)
        cached = [self._streams[each] for each in stream_ids if each in self._streams]
        await asyncio.gather(*(stream.execute(Refresh()) for stream in cached))

    async def forget_all(self) -> None:
        """Cancels the jobs and drops the cached logs, after a restore has replaced them all.

        The store must still be closed, so that waiting commands and letters fail.
        """
        await self._jobs.cancel()
        await self.reload(list(self._streams))

    def cached(self, prefix: str) -> list[Any]:
        """The states in memory whose streams' ids have this prefix."""
        streams = (each for id, each in self._streams.items() if id.startswith(prefix))
        return [each.snapshot.state for each in streams if each.snapshot.state is not None]

    def watching(self, stream_id: str) -> int:
        """The number of observers on this node."""
        stream = self._streams.get(stream_id)
        return stream.audience.watching if stream else 0

    async def observers(self, stream_ids: Sequence[str]) -> list[int]:
        """The number of each stream's observers, on all nodes together."""
        if peers := self.store.peers:
            return await peers.observers(stream_ids)
        return list(map(self.watching, stream_ids))

    def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        now = time.monotonic()
        self._streams = {
            stream_id: stream
            for stream_id, stream in self._streams.items()
            if not stream.idle or (stream.snapshot.seq and now - stream.used_at < seconds)
        }

    def retire(self) -> None:
        """Stops timers and game time for a node that is draining, since nobody can move on it."""
        self.retired = True
        self.store.retire()

    async def finish(self) -> None:
        """Ends the jobs and workers, and waits for the commands that are being stored."""
        await self._jobs.close()
        await self.workers.close()
        await self._batcher.finish()

    # The store's `Listener`: news from other nodes

    def appended(self, stream: str, rows: list[Row]) -> None:
        if live := self._streams.get(stream):
            live.announce(rows)

    def subscribed(self, stream: str) -> None:
        if live := self._streams.get(stream):
            live.refresh()
            live.audience.schedule_presence()

    def presence_changed(self, stream: str) -> None:
        if live := self._streams.get(stream):
            live.audience.schedule_presence()

    def invalidate(self, streams: Sequence[str] | None) -> None:
        self.epoch = secrets.token_hex(8)
        for stream in self._streams if streams is None else streams:
            if live := self._streams.get(stream):
                live.invalidate()
        self.damage.forget(streams)
