"""One stream in memory. Every command takes the same path: decide, store, then publish."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Container, Sequence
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


class Decision(Struct, gc=True):  # a refusal's traceback leads back to it
    """What a batch of commands would lead to, once its rows are stored."""

    snapshot: Snapshot
    rows: list[Row]
    events: list[Tagged]
    results: list[Result]


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    refusal = Refusal("server_error")
    refusal.__cause__ = error
    return refusal


class LiveStream:
    """Processes a stream's commands in turns, each for all the commands that were waiting.

    One turn at a time advances the replica, so loads, announcements and commands never interleave.
    The usual turn runs in the batcher's task. One that must first read the log or ask other nodes
    waits in a task of its own, and then makes another attempt.
    """

    def __init__(self, stream_id: str, services: Services) -> None:
        self.id = stream_id
        self.audience = Audience(stream_id, services.store.peers, services.odds)
        self.used_at = time.monotonic()
        self._services = services
        self._fresh_seed = partial(services.fresh_seed, stream_id)
        self._replica = Replica(stream_id, services.store, self.audience)
        self._waiting: list[Submission] = []
        self._awaited = 0
        self._started = False
        """Whether a turn is scheduled or under way."""
        self._batch: list[Submission] = []
        """The commands of the turn that is under way."""
        self._has_read = False
        """Whether the log has been read since they were submitted."""
        self._presence: ClusterPresence | None = None
        self._storing: tuple[Decision, Append] | None = None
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
            self._services.batcher.schedule(self)

    # The batcher's `TakesTurns`

    def begin_turn(self, now: int, wall: int) -> Append | None:
        if not self._batch:  # or else this is another attempt at the same commands
            self._batch, self._waiting = self._waiting, []
            self._has_read = False
            if peers := self._services.store.peers:
                self._presence = ClusterPresence(self.id, self.audience.people, peers)
        try:
            return self._attempt(now, wall)
        except Exception as error:  # a fault in one stream must not fail the others in its batch
            self._fail(error)
            return None

    def end_turn(self, fault: Exception | None) -> None:
        if isinstance(fault, Conflict):
            self._retry_after(self._read)
        elif fault:
            self._fail(fault)
        else:
            try:
                results = self._publish()
            except Exception as error:
                self._fail(error)
            else:
                self._answer(results)

    def _attempt(self, now: int, wall: int) -> Append | None:
        """Gives the batch's append, or answers the batch, or starts on what it has to wait for."""
        if not self._replica.apply_announced():
            self._retry_after(self._read)
            return None
        if not self._batch:
            self._answer([])
            return None
        presence = self._presence
        decision = self._decide(now, wall, presence or self.audience.people)
        if presence and presence.unknown:
            self._retry_after(presence.ask)
        elif decision.rows or (decision.snapshot.state is not None and self._has_tick()):
            return self._to_append(decision, now)
        elif self._has_read:
            self._answer(decision.results)
        else:  # nothing to write, but the results must still rest on the latest state
            self._services.batcher.spawn(self._confirm(decision.results))
        return None

    def _has_tick(self) -> bool:
        return any(isinstance(submission.command, Tick) for submission in self._batch)

    def _retry_after(self, step: Callable[[], Awaitable[object]]) -> None:
        async def retry() -> None:
            try:
                await step()
            except Exception as error:
                self._fail(error)
            else:
                await self._services.batcher.run([self])

        self._services.batcher.spawn(retry())

    async def _read(self) -> bool:
        """Catches up with the store, and says whether anything was new."""
        self._has_read = True
        return await self._replica.catch_up()

    async def _confirm(self, results: list[Result]) -> None:
        """Answers with these results if the log has nothing new, and otherwise decides again."""
        try:
            outdated = await self._read()
        except Exception as error:
            self._fail(error)
            return
        if outdated:
            await self._services.batcher.run([self])
        else:
            self._answer(results)

    def _decide(self, now: int, wall: int, present: Container[str]) -> Decision:
        """Works out the batch's events and results without storing or publishing anything."""
        snapshot, done = self._replica.snapshot, self._replica.done
        missing = self._services.missing_games
        rows: list[Row] = []
        events: list[Tagged] = []
        results: list[Result] = []
        done_now: dict[str, int] = {}
        for submission in self._batch:
            command, key = submission.command, submission.key
            if type(command) is Refresh:
                results.append(snapshot.public_seq)
                continue
            if key and (seq := done.get(key) or done_now.get(key)):
                results.append(seq)
                continue
            actor, seq = submission.actor, snapshot.seq
            context = Context(self.id, actor, now, wall, self._fresh_seed, present, missing)
            try:
                snapshot, new = snapshot.decide(command, context)
            except Exception as error:  # one bad command must not fail the others in its batch
                results.append(_as_refusal(error))
                continue
            for event in new:
                seq += 1
                rows.append(Row(seq, key, pack(event)))
            events += new
            results.append(snapshot.public_seq)
            if key and new:
                done_now[key] = seq
        return Decision(snapshot, rows, events, results)

    def _to_append(self, decision: Decision, now: int) -> Append:
        snapshot, events, last, previous = decision.snapshot, decision.events, self._last, None
        if last and last[0] is self._replica.snapshot and events and snapshot.kind.routine(events):
            previous = last[1]
        append = snapshot.to_append(self.id, decision.rows, now, previous)
        self._storing = decision, append
        return append

    def _publish(self) -> list[Result]:
        """Moves on to the decision that has just been stored."""
        assert self._storing
        decision, append = self._storing
        snapshot = decision.snapshot
        self._last = snapshot, append
        if append.wake == 0:
            self._services.on_due()
        if job := snapshot.kind.job(snapshot.state):
            self._services.on_job(self.id, job)
        self._replica.advance(snapshot, decision.rows, decision.events)
        return decision.results

    def _fail(self, error: Exception) -> None:
        match error:
            case Erased():
                refusal = Refusal("not_found", "it has been deleted")
            case Unavailable():
                refusal = Refusal("storage_unavailable", "send it again")
            case DamagedLog():
                refusal = self._services.damage.report(error)
            case _:
                log.error("stream %s failed", self.id, exc_info=error)
                refusal = Refusal("server_error")
        self._answer([refusal] * len(self._batch))

    def _answer(self, results: Sequence[Result]) -> None:
        """Ends the turn, and has the next one follow if anything is waiting."""
        batch, self._batch, self._storing = self._batch, [], None
        for submission, result in zip(batch, results, strict=True):
            # A fault is logged once it is final: on a stale replica, a sound command can fail too.
            if isinstance(result, Refusal) and result.code == "server_error" and result.__cause__:
                name = type(submission.command).__name__
                log.error("%s failed in stream %s", name, self.id, exc_info=result.__cause__)
            try:
                submission.reply(result)
            except Exception:  # the other senders are still waiting
                log.exception("an answer from stream %s failed", self.id)
        batcher = self._services.batcher
        if self._waiting:  # they have waited for this turn already, so they wait for no batch
            batcher.spawn(batcher.run([self]))
        elif self._replica.announced:
            batcher.schedule(self)
        else:
            self._started = False
