"""One stream in memory. Every command takes the same path: decide, store, then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from engine.job import Job
from engine.kinds import kind_of
from engine.record import Tagged
from engine.refusal import Refusal
from engine.stream import Actor, Context, Posted, Tick
from server.codec import pack, unpack
from server.live.audience import Audience
from server.live.fold import Fold
from server.store.interface import Conflict, Erased, Row, Store, Unavailable

log = logging.getLogger(__name__)

Answer = int | Refusal
"""The stream's number once the command had taken effect, or why it did not."""


class Submission(NamedTuple):
    command: Tagged
    actor: Actor
    key: str | None
    """Makes a command count once, however often it is sent."""
    reply: Callable[[Answer], None]


class Services(NamedTuple):
    store: Store
    fresh_seed: Callable[[str], str]
    on_due: Callable[[], None]
    on_job: Callable[[str, Job], None]
    missing_games: Container[str]


class LiveStream:
    def __init__(self, stream_id: str, services: Services) -> None:
        self.id = stream_id
        self.fold = Fold(kind_of(stream_id))
        self.audience = Audience(stream_id)
        self.worker: asyncio.Task[None] | None = None
        self.used_at = time.monotonic()
        self._services = services
        self._done: dict[str, int] = {}
        self._waiting: list[Submission] = []
        self._loaded = False
        self._loading = asyncio.Lock()

    @property
    def idle(self) -> bool:
        return not (self.audience or self.worker or self._loading.locked())

    async def load(self) -> None:
        async with self._loading:
            if not self._loaded:
                await self._catch_up()
                self._loaded = True

    def submit(self, submission: Submission) -> None:
        self._waiting.append(submission)
        if self.worker is None:
            self.worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            answers: Sequence[Answer]
            try:
                answers = await self._settle(batch)
            except Erased:
                answers = [Refusal("not_found", "it has been deleted")] * len(batch)
            except Unavailable:
                answers = [Refusal("storage_unavailable", "send it again")] * len(batch)
            except Exception:  # a fault in one stream must not leave its senders waiting
                log.exception("stream %s failed", self.id)
                answers = [Refusal("server_error")] * len(batch)
            for submission, answer in zip(batch, answers, strict=True):
                submission.reply(answer)
        self.worker = None

    async def _settle(self, batch: list[Submission]) -> list[Answer]:
        """All waiting commands share one append. Whoever loses a race decides again."""
        if not self._loaded:
            await self.load()
        ticked = any(isinstance(submission.command, Tick) for submission in batch)
        while True:
            fold, rows, events, answers = self._decide(batch)
            if rows or (ticked and fold.state is not None):
                try:
                    await self._append(fold, rows)
                except Conflict:
                    await self._catch_up()
                    continue
                self._advance(fold, rows, events)
                return answers
            # Nothing to write, but the answers must still rest on the latest state.
            if not await self._catch_up():
                return answers

    def _decide(
        self, batch: list[Submission]
    ) -> tuple[Fold, list[Row], list[Tagged], list[Answer]]:
        fold = self.fold
        rows: list[Row] = []
        events: list[Tagged] = []
        answers: list[Answer] = []
        done_now: dict[str, int] = {}
        for command, actor, key, _ in batch:
            if key and (seq := self._done.get(key) or done_now.get(key)):
                answers.append(seq)
                continue
            try:
                after, new = self._attempt(fold, command, actor)
            except Refusal as refusal:
                answers.append(refusal)
                continue
            rows += [Row(seq, key, pack(event)) for seq, event in enumerate(new, fold.seq + 1)]
            events += new
            fold = after
            answers.append(fold.seq)
            if key and new:
                done_now[key] = fold.seq
        return fold, rows, events, answers

    def _attempt(self, fold: Fold, command: Tagged, actor: Actor) -> tuple[Fold, Sequence[Tagged]]:
        context = Context(
            stream=self.id,
            actor=actor,
            now=self._services.store.now(),
            wall=int(time.time() * 1000),
            fresh_seed=lambda: self._services.fresh_seed(self.id),
            present=self.audience.people,
            missing=self._services.missing_games,
        )
        try:
            posted = isinstance(command, Posted)
            events = [command] if posted else fold.kind.decide(fold.state, command, context)
            for event in events:
                fold = fold.then(event, fold.seq + 1)
        except Refusal:
            raise
        except Exception as error:  # one bad command must not fail the others in its batch
            log.exception("%s failed in stream %s", type(command).__name__, self.id)
            raise Refusal("server_error") from error
        return fold, events

    async def _append(self, fold: Fold, rows: list[Row]) -> None:
        store = self._services.store
        append = fold.append(self.id, rows, store.now())
        await store.append(append)
        if append.wake == 0:
            self._services.on_due()
        if job := fold.kind.job(fold.state):
            self._services.on_job(self.id, job)

    async def _catch_up(self) -> bool:
        rows = await self._services.store.read(self.id, self.fold.seq)
        fold = self.fold
        shape = fold.kind.events | Posted
        events = [unpack(row.data, shape) for row in rows]
        for row, event in zip(rows, events, strict=True):
            fold = fold.then(event, row.seq)
        self._advance(fold, rows, events)
        return bool(rows)

    def _advance(self, fold: Fold, rows: list[Row], events: list[Tagged]) -> None:
        self.fold = fold
        self._done.update((row.command, row.seq) for row in rows if row.command)
        while fold.kind.keep and len(self._done) > fold.kind.keep:
            del self._done[next(iter(self._done))]
        self.audience.publish(fold, events)
