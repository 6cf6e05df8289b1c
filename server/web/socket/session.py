"""One socket after its `hello`: handles its messages, and keeps its subscriptions."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from engine.refusal import Refusal
from engine.room.commands import Ready
from engine.stream import Actor
from engine.structs import Tagged
from engine.tournament.commands import CreateTournament, DeleteTournament
from engine.tournament.questions import Desk
from server.codec import pack
from server.live.discarding import discard, is_damaged
from server.live.hub import Hub
from server.live.lobby import LIST_STREAMS, Lobby
from server.live.stream import Result, Submission
from server.protocol.client_messages import Ask, ClientMessage, Do, Hello, Ping, Unwatch, Watch
from server.protocol.server_messages import Ack, Answer, Pong, Refused
from server.store.interface import Unavailable
from server.web.limits import limits
from server.web.limits.capacity import BEGINS_A_FRIENDLY_GAME, OPENS_A_ROOM, Capacity
from server.web.limits.guesses import GuessLimiter
from server.web.limits.per_socket import SocketLimits
from server.web.limits.turns import PacedCommand, Turns
from server.web.metrics import Metrics
from server.web.public_address import PublicAddress
from server.web.socket import decoding
from server.web.socket.connection import Connection

CREATION_SECONDS = 3
"""A room is named a moment before it exists, so a watch or a `ready` waits this long."""
TAKEOVER_SECONDS = 7
"""They wait this much longer on Redis: the node that was to open the room may have died."""
FIRST_RETRY_SECONDS = 0.02
_OPENS_A_STREAM = frozenset((*OPENS_A_ROOM, CreateTournament))
_BEGINS_A_FRIENDLY_GAME = frozenset(BEGINS_A_FRIENDLY_GAME)
_PACED = frozenset(get_args(PacedCommand))


@dataclass(frozen=True, slots=True)
class SessionServices:
    """What all of a node's sessions have in common."""

    hub: Hub
    lobby: Lobby
    metrics: Metrics
    capacity: Capacity
    card_guesses: GuessLimiter
    public: PublicAddress


def _is_not_found(answer: Result) -> bool:
    return isinstance(answer, Refusal) and answer.code == "not_found"


class Session:
    def __init__(
        self,
        actor: Actor,
        connection: Connection,
        socket_limits: SocketLimits,
        services: SessionServices,
        pings: bool,
    ) -> None:
        self.actor = actor
        self.pings = pings
        self.strict = False
        self.unanswered = 0
        self.send: Callable[[bytes], None] = connection.send
        self._connection = connection
        self._limits = socket_limits
        self._services = services
        self._hub = services.hub
        self._lobby = services.lobby
        self._watched: dict[str, asyncio.TimerHandle | None] = {}
        self._in_line: dict[str, asyncio.Task[None]] = {}
        """The command that waits for its turn, by its id. There is at most one."""
        self._readying: set[asyncio.Task[None]] = set()

    @property
    def watched(self) -> Iterable[str]:
        return self._watched

    async def receive(self, frame: object, allowed: bool) -> None:
        """Handles one frame. `allowed` is False if it is over the socket's rate limit."""
        raw: dict[str, Any] = {}
        try:
            if allowed and (frequent := decoding.frequent(frame)):
                if isinstance(frequent, decoding.DoInPlay):
                    raw = {"id": frequent.id, "stream": frequent.stream}
                    await self._do(frequent)
                else:
                    await self._handle(frequent)
                return
            raw = decoding.decode(frame)
            if not allowed:
                raise Refusal("too_fast", "too many messages; send it again in a moment")
            await self._handle(decoding.validated(raw, decoding.CLIENT_MESSAGE))
        except Unavailable:
            self._refuse(decoding.refused(Refusal("storage_unavailable", "try again"), raw))
        except Refusal as refusal:
            self._refuse(decoding.refused(refusal, raw))

    def dismiss(self, stream: str) -> None:
        self._unwatch(stream)
        self._refuse(Refused("not_found", "no such stream", None, stream))

    def close(self) -> None:
        for task in (*self._in_line.values(), *self._readying):
            task.cancel()
        for stream in list(self._watched):
            self._unwatch(stream)

    def _refuse(self, refused: Refused) -> None:
        self._services.metrics.refused(refused.code)
        self.send(pack(refused))

    async def _handle(self, message: ClientMessage) -> None:
        match message:
            case Do():
                await self._do(message)
            case Ping(strict):
                self.strict = strict
                store, public = self._hub.store, self._services.public.url
                self.send(pack(Pong(store.now(), store.hold(), store.failing, public)))
            case Watch():
                await self._watch(message)
            case Unwatch(stream):
                self._unwatch(stream)
            case Ask():
                await self._ask(message)
            case Hello():
                raise Refusal("malformed", "hello comes once")

    @contextlib.contextmanager
    def _charged_as_view(self) -> Iterator[None]:
        """Charges the block's CPU time to the address, and the bytes it sends to the socket."""
        before = self._connection.unsent
        with self._limits.client.charging_view():
            yield
        self._limits.charge((self._connection.unsent - before) // limits.MESSAGE_BYTES)

    async def _do(self, message: Do | decoding.DoInPlay) -> None:
        key = f"{self.actor.person}:{message.id}"
        stream, command = decoding.route(message, key)
        if self.unanswered >= limits.UNANSWERED:
            raise Refusal("too_fast", "too many commands are unanswered")
        if type(command) in _BEGINS_A_FRIENDLY_GAME:
            await self._services.capacity.require_friendly_games(stream, key)
        if type(command) in _OPENS_A_STREAM:
            if isinstance(command, OPENS_A_ROOM):
                self._limits.require_room()
            await self._services.capacity.require(stream, command)
        if not (stream.startswith("r-") or self.actor.organiser):  # its patch may reach a hall
            audience = self._hub.watching(stream) // limits.WATCHERS_A_MESSAGE
            self._limits.charge(min(audience, limits.HEAVIEST_COMMAND))
        deletes = type(command) is DeleteTournament and self.actor.organiser
        if deletes and await is_damaged(self._hub, stream):
            await discard(self._hub, stream)
            self.send(pack(Ack(message.id, stream, 0)))
        elif type(command) in _PACED:
            self._submit_in_turn(message.id, stream, command, key)
        else:
            self._submit(message.id, stream, command, key)

    def _submit_in_turn(self, id: str, stream: str, command: Tagged, key: str) -> None:
        if id in self._in_line:  # sent again while it waits, so it keeps its place
            return
        if self._in_line:
            raise Refusal("too_fast", "an earlier command is waiting for its turn")
        cards = self._services.card_guesses
        turns = Turns(self._limits.client, cards, self.actor, stream, command)

        async def wait() -> None:
            try:
                await turns.acquire(self._connection.gone)
                self._submit(id, stream, command, key, turns)
            except Refusal as refusal:
                self._refuse(Refused(refusal.code, refusal.detail, id, stream))
            finally:
                del self._in_line[id]

        if turns.try_acquire():
            self._submit(id, stream, command, key, turns)
        else:  # in its own task, so that the socket's pings are answered while it waits
            self._in_line[id] = asyncio.create_task(wait())

    def _submit(
        self, id: str, stream: str, command: Tagged, key: str, turns: Turns | None = None
    ) -> None:
        reply: Callable[[Result], None]
        reply = partial(self._reply, id, stream, turns, time.perf_counter())
        if type(command) is Ready:
            again = Submission(command, self.actor, key, reply)
            reply = partial(self._reply_once_open, stream, again)
        self._hub.stream(stream).submit(Submission(command, self.actor, key, reply))
        self.unanswered += 1

    def _reply(
        self, id: str, stream: str, turns: Turns | None, arrived: float, answer: Result
    ) -> None:
        self.unanswered -= 1
        self._services.metrics.command_seconds.observe(time.perf_counter() - arrived)
        if turns:
            turns.settle(stored=not isinstance(answer, Refusal))
        if isinstance(answer, Refusal):
            self._refuse(Refused(answer.code, answer.detail, id, stream, answer.advice))
        else:
            self.send(pack(Ack(id, stream, answer)))

    def _reply_once_open(self, stream: str, submission: Submission, answer: Result) -> None:
        if not _is_not_found(answer) or self._connection.gone():
            submission.reply(answer)
            return
        task = asyncio.create_task(self._retry(stream, submission))
        self._readying.add(task)
        task.add_done_callback(self._readying.discard)

    async def _retry(self, stream: str, submission: Submission) -> None:
        """Gives a command again and again, for as long as its room may be about to open."""
        left, pause = self._creation_seconds, FIRST_RETRY_SECONDS
        while True:
            await asyncio.sleep(min(pause, left))
            left, pause = left - pause, 2 * pause
            answer = await self._hub.execute(stream, submission.command, submission.key, self.actor)
            if left <= 0 or not _is_not_found(answer):
                break
        if _is_not_found(answer) and self._hub.store.failing:
            answer = Refusal("storage_unavailable", "send it again")
        submission.reply(answer)

    async def _ask(self, message: Ask) -> None:
        free = isinstance(message.question, Desk)  # only judges get it, and they need it often
        stream = await self._hub.existing(message.stream)
        if not free:
            await self._wait_to_view()
        snapshot = stream.snapshot
        if snapshot.kind.answer is None:
            raise Refusal("malformed", "this stream answers no questions")
        with contextlib.nullcontext() if free else self._charged_as_view():
            wall = int(time.time() * 1000)
            answer = snapshot.kind.answer(snapshot.state, message.question, self.actor, wall)
            self.send(pack(Answer(message.id, answer)))

    async def _watch(self, message: Watch) -> None:
        name = message.stream
        self._unwatch(name)
        if len(self._watched) >= limits.SUBSCRIPTIONS:
            raise Refusal("too_many", f"a socket watches at most {limits.SUBSCRIPTIONS} streams")
        giving_up = None
        if name in LIST_STREAMS:
            await self._lobby.join(name, self)
            self._limits.charge(limits.LIST_MESSAGES)
        else:
            stream = await self._hub.loaded(name)
            if name.startswith("t-"):  # only tournaments wait: a player must get back to a board
                await self._wait_to_view()
            known_seq = message.seq if message.epoch == self._hub.epoch else None
            with self._charged_as_view():
                stream.audience.join(self, stream.snapshot, known_seq)
            if stream.snapshot.state is None:
                giving_up = self._await_creation(name)
        self._watched[name] = giving_up

    async def _wait_to_view(self) -> None:
        """Waits only briefly for the address's turn, since this socket's moves wait behind it."""
        try:
            async with asyncio.timeout(limits.VIEW_PATIENCE_SECONDS):
                await self._limits.client.wait_to_view(self._connection.gone)
        except TimeoutError:
            raise Refusal("too_fast", "your address is asking for too many views") from None

    @property
    def _creation_seconds(self) -> float:
        return CREATION_SECONDS + (TAKEOVER_SECONDS if self._hub.store.peers else 0)

    def _await_creation(self, name: str) -> asyncio.TimerHandle:
        seconds = self._creation_seconds
        return asyncio.get_running_loop().call_later(seconds, self._refuse_if_missing, name)

    def _refuse_if_missing(self, name: str) -> None:
        if self._hub.stream(name).snapshot.state is not None:
            return
        if self._hub.store.failing:
            self._watched[name] = self._await_creation(name)
        else:
            self.dismiss(name)

    def _unwatch(self, name: str) -> None:
        if name not in self._watched:
            return
        if giving_up := self._watched.pop(name):
            giving_up.cancel()
        if name in LIST_STREAMS:
            self._lobby.leave(name, self)
        else:
            self._hub.stream(name).audience.leave(self)
