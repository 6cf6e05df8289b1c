"""One stream in memory. Every command takes the same path: decide, store, then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Container, Sequence
from functools import partial

from engine.job import Job
from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Context, Tick
from engine.structs import Struct, Tagged
from server.codec import pack
from server.live.audience import Audience
from server.live.fold import Fold, Unreadable
from server.live.gatherer import Gatherer
from server.live.replica import Replica
from server.live.roll_call import RollCall
from server.store.interface import Append, Conflict, Erased, Row, Store, Unavailable

log = logging.getLogger(__name__)

Result = int | Refusal
"""The stream's number once the command had taken effect, or why it did not."""


class Look(Tagged):
    """Changes nothing, and like any command is answered from the latest state."""


class Submission(Struct, gc=True):
    command: Tagged
    actor: Actor
    key: str | None
    """Makes a command count once, however often it is sent."""
    reply: Callable[[Result], None]


class Services(Struct, gc=True):
    store: Store
    fresh_seed: Callable[[str], str]
    on_due: Callable[[], None]
    on_job: Callable[[str, Job], None]
    missing_games: Container[str]
    gatherer: Gatherer


def _is_tick(submission: Submission) -> bool:
    return isinstance(submission.command, Tick)


class LiveStream:
    """Only its worker moves the replica on, so reads, news and commands never cross."""

    def __init__(self, stream_id: str, services: Services) -> None:
        self.id = stream_id
        self.audience = Audience(stream_id, services.store.peers)
        self.worker: asyncio.Task[None] | None = None
        self.used_at = time.monotonic()
        self._services = services
        self._fresh_seed = partial(services.fresh_seed, stream_id)
        self._replica = Replica(stream_id, services.store, self.audience)
        self._waiting: list[Submission] = []
        self._awaited = 0
        self._started = False
        self._last: tuple[Fold, Append] | None = None
        """This node's last append, and what it led to."""

    @property
    def fold(self) -> Fold:
        return self._replica.fold

    @property
    def loaded(self) -> bool:
        return self._replica.loaded

    @property
    def idle(self) -> bool:
        return not (self.audience or self._started or self._awaited)

    def submit(self, submission: Submission) -> None:
        self._waiting.append(submission)
        self._start()

    async def tell(self, command: Tagged, key: str | None = None, actor: Actor = SERVER) -> Result:
        answered: asyncio.Future[Result] = asyncio.get_running_loop().create_future()

        def reply(answer: Result) -> None:
            if not answered.cancelled():
                answered.set_result(answer)

        self.submit(Submission(command, actor, key, reply))
        self._awaited += 1
        try:
            return await answered
        finally:
            self._awaited -= 1

    def read_on(self) -> None:
        self.submit(Submission(Look(), SERVER, None, lambda _: None))

    def hear(self, rows: list[Row]) -> None:
        """Some node, perhaps this one, has appended these."""
        if rows[-1].seq > self.fold.seq:
            self._replica.heard += rows
            self._start()

    def doubt(self) -> None:
        """The log may have been replaced, so it is read afresh before anything rests on it."""
        self._replica.doubt()
        if self.audience:
            self.read_on()

    def _start(self) -> None:
        if not self._started:
            self._started = True
            self._services.gatherer.soon(self._begin)

    def _begin(self) -> None:
        self._services.gatherer.at_work += 1
        self.worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting or self._replica.heard:
            batch, self._waiting = self._waiting, []
            answers: Sequence[Result]
            try:
                answers = await self._settle(batch)
            except Erased:
                answers = [Refusal("not_found", "it has been deleted")] * len(batch)
            except Unavailable:
                answers = [Refusal("storage_unavailable", "send it again")] * len(batch)
            except Unreadable as error:
                log.error("stream %s cannot be read: %s", self.id, str(error))
                answers = [Refusal("server_error", str(error))] * len(batch)
            except Exception:  # a fault in one stream must not leave its senders waiting
                log.exception("stream %s failed", self.id)
                answers = [Refusal("server_error")] * len(batch)
            for submission, answer in zip(batch, answers, strict=True):
                if isinstance(answer, Refusal) and answer.code == "server_error":
                    self._report(submission.command, answer.__cause__)
                submission.reply(answer)
        self._services.gatherer.at_work -= 1
        self.worker, self._started = None, False

    def _report(self, command: Tagged, fault: BaseException | None) -> None:
        """Only with the answer: on a copy that is behind the log, a sound command can fail too."""
        if fault:
            log.error("%s failed in stream %s", type(command).__name__, self.id, exc_info=fault)

    async def _settle(self, batch: list[Submission]) -> list[Result]:
        """All waiting commands share one append. Whoever loses a race decides again."""
        replica, peers, here = self._replica, self._services.store.peers, self.audience.people
        has_read = not replica.take_heard()
        if has_read:
            await replica.catch_up()
        if not batch:
            return []
        roll_call = RollCall(self.id, here, peers) if peers else None
        while True:
            while not replica.loaded:
                await replica.catch_up()
            fold, rows, events, answers = self._decide(batch, roll_call or here)
            if roll_call and roll_call.unknown:
                await roll_call.ask()
            elif rows or (fold.state is not None and any(map(_is_tick, batch))):
                try:
                    await self._append(fold, rows, events)
                except Conflict:
                    has_read = await replica.catch_up()
                else:
                    replica.advance(fold, rows, events)
                    return answers
            # Nothing to write, but the answers must still rest on the latest state.
            elif has_read or not await replica.catch_up():
                return answers
            else:
                has_read = True

    def _decide(
        self, batch: list[Submission], present: Container[str]
    ) -> tuple[Fold, list[Row], list[Tagged], list[Result]]:
        fold = self.fold
        rows: list[Row] = []
        events: list[Tagged] = []
        answers: list[Result] = []
        done_now: dict[str, int] = {}
        for submission in batch:
            command, key = submission.command, submission.key
            if isinstance(command, Look):
                answers.append(fold.shown)
                continue
            if key and (seq := self._replica.done.get(key) or done_now.get(key)):
                answers.append(seq)
                continue
            try:
                after, new = self._attempt(fold, command, submission.actor, present)
            except Refusal as refusal:
                answers.append(refusal)
                continue
            for seq, event in enumerate(new, fold.seq + 1):
                rows.append(Row(seq, key, pack(event)))
            events += new
            fold = after
            answers.append(fold.shown)
            if key and new:
                done_now[key] = fold.seq
        return fold, rows, events, answers

    def _attempt(
        self, fold: Fold, command: Tagged, actor: Actor, present: Container[str]
    ) -> tuple[Fold, Sequence[Tagged]]:
        now, wall = self._services.store.now(), int(time.time() * 1000)
        missing = self._services.missing_games
        context = Context(self.id, actor, now, wall, self._fresh_seed, present, missing)
        try:
            return fold.decide(command, context)
        except Refusal:
            raise
        except Exception as error:  # one bad command must not fail the others in its batch
            raise Refusal("server_error") from error

    async def _append(self, fold: Fold, rows: list[Row], events: list[Tagged]) -> None:
        store = self._services.store
        like = None
        if self._last and self._last[0] is self.fold and events and fold.kind.routine(events):
            like = self._last[1]
        append = fold.append(self.id, rows, store.now(), like)
        await store.append(append)
        self._last = fold, append
        if append.wake == 0:
            self._services.on_due()
        if job := fold.kind.job(fold.state):
            self._services.on_job(self.id, job)
