"""The streams that are in memory: loaded on first use, dropped when idle."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence

from engine.record import Tagged
from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Tick
from server.games.extras import missing_games
from server.live.stream import Answer, LiveStream, Services, Submission
from server.store.interface import Store, Unavailable
from server.work.jobs import Jobs
from server.work.pool import Workers

IDLE_SECONDS = 30


def random_seed(stream: str) -> str:
    return secrets.token_hex(32)


class Hub:
    def __init__(self, store: Store, fresh_seed: Callable[[str], str] = random_seed) -> None:
        self.store = store
        self.due = asyncio.Event()
        """Set when a stream has work that should not wait for the waker's next look."""
        self.workers = Workers()
        self.missing_games = missing_games()
        self._jobs = Jobs(self.workers, self.tell)
        self._services = Services(
            store, fresh_seed, self.due.set, self._jobs.ensure, self.missing_games
        )
        self._streams: dict[str, LiveStream] = {}

    def __len__(self) -> int:
        return len(self._streams)

    def stream(self, stream_id: str) -> LiveStream:
        stream = self._streams.get(stream_id)
        if stream is None:
            stream = self._streams[stream_id] = LiveStream(stream_id, self._services)
        stream.used_at = time.monotonic()
        return stream

    async def loaded(self, stream_id: str) -> LiveStream:
        stream = self.stream(stream_id)
        try:
            await stream.load()
        except Unavailable as error:
            raise Refusal("storage_unavailable", "try again") from error
        return stream

    async def existing(self, stream_id: str) -> LiveStream:
        stream = await self.loaded(stream_id)
        if stream.fold.state is None:
            raise Refusal("not_found", "no such stream")
        return stream

    async def tell(
        self, stream_id: str, command: Tagged, key: str | None = None, actor: Actor = SERVER
    ) -> Answer:
        answered: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()

        def reply(answer: Answer) -> None:
            if not answered.cancelled():
                answered.set_result(answer)

        self.stream(stream_id).submit(Submission(command, actor, key, reply))
        return await answered

    async def erase(self, stream_ids: Sequence[str]) -> None:
        await self.store.erase(stream_ids)
        for stream_id in stream_ids:
            if stream := self._streams.get(stream_id):
                stream.audience.dismiss()
                del self._streams[stream_id]

    def watching(self, stream_id: str) -> int:
        stream = self._streams.get(stream_id)
        return stream.audience.watching if stream else 0

    def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        now = time.monotonic()
        self._streams = {
            stream_id: stream
            for stream_id, stream in self._streams.items()
            if not stream.idle or (stream.fold.seq and now - stream.used_at < seconds)
        }

    async def reload(self, stream_ids: Sequence[str]) -> None:
        """They were written behind the hub's back. Any command makes a stream read on."""
        cached = [stream_id for stream_id in stream_ids if stream_id in self._streams]
        await asyncio.gather(*(self.tell(stream_id, Tick()) for stream_id in cached))

    async def finish(self) -> None:
        await self._jobs.close()
        await self.workers.close()
        await asyncio.gather(*(s.worker for s in self._streams.values() if s.worker))
