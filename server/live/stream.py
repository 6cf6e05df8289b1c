"""One stream in memory. Every command takes the same path: decide, store, then publish."""

import asyncio
import logging
import time
from collections.abc import Callable, Container, Sequence
from functools import partial

from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Context, Tick
from engine.structs import Struct, Tagged
from server.codec import pack
from server.live.audience import Audience
from server.live.presence import ClusterPresence
from server.live.replica import Replica
from server.live.services import Services
from server.live.snapshot import Snapshot
from server.store.interface import Append, Conflict, DamagedLog, Erased, Row, Unavailable

log = logging.getLogger(__name__)

Result = int | Refusal
"""The stream's number once the command had taken effect, or why it did not."""


class Refresh(Tagged):
    """A command that changes nothing. Once it has its result, the replica is up to date."""


class Submission(Struct, gc=True):
    command: Tagged
    actor: Actor
    key: str | None
    """The idempotency key: the command counts once, however often it is sent."""
    reply: Callable[[Result], None]


def _is_tick(submission: Submission) -> bool:
    return isinstance(submission.command, Tick)


class LiveStream:
    """Processes a stream's commands in batches.

    One task at a time advances the replica, so loads, announcements and commands never interleave.
    """

    def __init__(self, stream_id: str, services: Services) -> None:
        self.id = stream_id
        self.audience = Audience(stream_id, services.store.peers, services.odds)
        self.task: asyncio.Task[None] | None = None
        self.used_at = time.monotonic()
        self._services = services
        self._fresh_seed = partial(services.fresh_seed, stream_id)
        self._replica = Replica(stream_id, services.store, self.audience)
        self._waiting: list[Submission] = []
        self._awaited = 0
        self._started = False
        self._last: tuple[Snapshot, Append] | None = None
        """This node's last append, with the snapshot that it led to."""

    @property
    def snapshot(self) -> Snapshot:
        return self._replica.snapshot

    @property
    def loaded(self) -> bool:
        return self._replica.loaded

    @property
    def idle(self) -> bool:
        return not (self.audience or self._started or self._awaited)

    def has_stored(self, key: str) -> bool:
        """Whether the command with this idempotency key has already taken effect."""
        return key in self._replica.done

    def submit(self, submission: Submission) -> None:
        """Queues a command. Its result goes to the submission's `reply`."""
        self._waiting.append(submission)
        self._start()

    async def execute(
        self, command: Tagged, key: str | None = None, actor: Actor = SERVER
    ) -> Result:
        """Submits a command and waits for its result. A refusal is returned, not raised."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()

        def reply(result: Result) -> None:
            if not future.cancelled():
                future.set_result(result)

        self.submit(Submission(command, actor, key, reply))
        self._awaited += 1
        try:
            return await future
        finally:
            self._awaited -= 1

    def refresh(self) -> None:
        self.submit(Submission(Refresh(), SERVER, None, lambda _: None))

    def announce(self, rows: list[Row]) -> None:
        """Takes rows that some node, perhaps this one, has appended."""
        if rows[-1].seq > self.snapshot.seq:
            self._replica.announced += rows
            self._start()

    def invalidate(self) -> None:
        """Has the log read again before the next decision, because it may have been replaced."""
        self._replica.invalidate()
        if self.audience:
            self.refresh()

    def _start(self) -> None:
        if not self._started:
            self._started = True
            self._services.batcher.schedule(self._begin)

    def _begin(self) -> None:
        self._services.batcher.active += 1
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while self._waiting or self._replica.announced:
            batch, self._waiting = self._waiting, []
            results: Sequence[Result]
            try:
                results = await self._process(batch)
            except Erased:
                results = [Refusal("not_found", "it has been deleted")] * len(batch)
            except Unavailable:
                results = [Refusal("storage_unavailable", "send it again")] * len(batch)
            except DamagedLog as error:
                log.error("stream %s cannot be read: %s", self.id, str(error))
                results = [Refusal("server_error", str(error))] * len(batch)
            except Exception:  # a fault in one stream must not leave its senders waiting
                log.exception("stream %s failed", self.id)
                results = [Refusal("server_error")] * len(batch)
            for submission, result in zip(batch, results, strict=True):
                if isinstance(result, Refusal) and result.code == "server_error":
                    self._log_fault(submission.command, result.__cause__)
                submission.reply(result)
        self._services.batcher.active -= 1
        self.task, self._started = None, False

    def _log_fault(self, command: Tagged, fault: BaseException | None) -> None:
        """Logs a fault once it is final: on a stale replica, a sound command can fail too."""
        if fault:
            log.error("%s failed in stream %s", type(command).__name__, self.id, exc_info=fault)

    async def _process(self, batch: list[Submission]) -> list[Result]:
        """Decides a batch and stores it in one append. After losing a race, it decides again."""
        replica, peers, here = self._replica, self._services.store.peers, self.audience.people
        has_read = not replica.apply_announced()
        if has_read:
            await replica.catch_up()
        if not batch:
            return []
        presence = ClusterPresence(self.id, here, peers) if peers else None
        while True:
            while not replica.loaded:
                await replica.catch_up()
            snapshot, rows, events, results = self._decide(batch, presence or here)
            if presence and presence.unknown:
                await presence.ask()
            elif rows or (snapshot.state is not None and any(map(_is_tick, batch))):
                try:
                    await self._append(snapshot, rows, events)
                except Conflict:
                    has_read = await replica.catch_up()
                else:
                    replica.advance(snapshot, rows, events)
                    return results
            # Nothing to write, but the results must still rest on the latest state.
            elif has_read or not await replica.catch_up():
                return results
            else:
                has_read = True

    def _decide(
        self, batch: list[Submission], present: Container[str]
    ) -> tuple[Snapshot, list[Row], list[Tagged], list[Result]]:
        """Works out the batch's events and results without storing or publishing anything."""
        snapshot = self._replica.snapshot
        rows: list[Row] = []
        events: list[Tagged] = []
        results: list[Result] = []
        done_now: dict[str, int] = {}
        for submission in batch:
            command, key = submission.command, submission.key
            if isinstance(command, Refresh):
                results.append(snapshot.public_seq)
                continue
            if key and (seq := self._replica.done.get(key) or done_now.get(key)):
                results.append(seq)
                continue
            try:
                after, new = self._decide_one(snapshot, command, submission.actor, present)
            except Refusal as refusal:
                results.append(refusal)
                continue
            for seq, event in enumerate(new, snapshot.seq + 1):
                rows.append(Row(seq, key, pack(event)))
            events += new
            snapshot = after
            results.append(snapshot.public_seq)
            if key and new:
                done_now[key] = snapshot.seq
        return snapshot, rows, events, results

    def _decide_one(
        self, snapshot: Snapshot, command: Tagged, actor: Actor, present: Container[str]
    ) -> tuple[Snapshot, Sequence[Tagged]]:
        now, wall = self._services.store.now(), int(time.time() * 1000)
        missing = self._services.missing_games
        context = Context(self.id, actor, now, wall, self._fresh_seed, present, missing)
        try:
            return snapshot.decide(command, context)
        except Refusal:
            raise
        except Exception as error:  # one bad command must not fail the others in its batch
            raise Refusal("server_error") from error

    async def _append(self, snapshot: Snapshot, rows: list[Row], events: list[Tagged]) -> None:
        store = self._services.store
        last, previous = self._last, None
        if last and last[0] is self._replica.snapshot and events and snapshot.kind.routine(events):
            previous = last[1]
        append = snapshot.to_append(self.id, rows, store.now(), previous)
        await store.append(append)
        self._last = snapshot, append
        if append.wake == 0:
            self._services.on_due()
        if job := snapshot.kind.job(snapshot.state):
            self._services.on_job(self.id, job)
