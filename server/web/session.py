"""One greeted socket: its messages in, and its subscriptions."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from engine.refusal import Refusal
from engine.stream import Actor
from server.codec import pack
from server.live.hub import Hub
from server.live.lobby import SHELVES, Lobby
from server.live.stream import Answer, Submission
from server.web import limits, wire

CREATION_SECONDS = 3
"""A room's id is announced a moment before the room exists, so a watch waits this long."""


class Session:
    def __init__(self, actor: Actor, send: Callable[[bytes], None], hub: Hub, lobby: Lobby) -> None:
        self.actor = actor
        self._send = send
        self._hub = hub
        self._lobby = lobby
        self._rate = limits.Rate(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._watched: dict[str, asyncio.TimerHandle | None] = {}

    def send(self, message: bytes) -> None:
        self._send(message)

    async def receive(self, frame: object) -> None:
        raw: dict[str, Any] = {}
        try:
            allowed = self._rate.allows()
            raw = wire.decode(frame)
            if not allowed:
                raise Refusal("too_fast", f"at most {limits.MESSAGES_A_SECOND} messages a second")
            await self._handle(wire.shaped(raw, wire.Incoming))
        except Refusal as refusal:
            self.send(pack(wire.refused(refusal, raw)))

    def dismiss(self, stream: str) -> None:
        self._unwatch(stream)
        self.send(pack(wire.Refused("not_found", "no such stream", None, stream)))

    def close(self) -> None:
        for stream in list(self._watched):
            self._unwatch(stream)

    async def _handle(self, message: wire.Incoming) -> None:
        match message:
            case wire.Do():
                self._do(message)
            case wire.Ping():
                self.send(pack(wire.Pong(self._hub.store.now(), self._hub.store.hold())))
            case wire.Watch():
                await self._watch(message)
            case wire.Unwatch(stream):
                self._unwatch(stream)
            case wire.Ask():
                await self._ask(message)
            case wire.Hello():
                raise Refusal("malformed", "hello comes once")

    def _do(self, message: wire.Do) -> None:
        key = f"{self.actor.person}:{message.id}"
        stream, command = wire.route(message, key)

        def reply(answer: Answer) -> None:
            if isinstance(answer, Refusal):
                self.send(pack(wire.Refused(answer.code, answer.detail, message.id, stream)))
            else:
                self.send(pack(wire.Ack(message.id, stream, answer)))

        self._hub.stream(stream).submit(Submission(command, self.actor, key, reply))

    async def _ask(self, message: wire.Ask) -> None:
        fold = (await self._hub.existing(message.stream)).fold
        if fold.kind.answer is None:
            raise Refusal("malformed", "this stream answers no questions")
        answer = fold.kind.answer(fold.state, message.question, self.actor, int(time.time() * 1000))
        self.send(pack(wire.Answer(message.id, answer)))

    async def _watch(self, message: wire.Watch) -> None:
        name = message.stream
        self._unwatch(name)
        if len(self._watched) >= limits.SUBSCRIPTIONS:
            raise Refusal("too_many", f"a socket watches at most {limits.SUBSCRIPTIONS} streams")
        giving_up = None
        if name in SHELVES:
            await self._lobby.join(name, self)
        else:
            stream = await self._hub.loaded(name)
            stream.audience.join(self, stream.fold, message.seq)
            if stream.fold.state is None:
                giving_up = asyncio.get_running_loop().call_later(
                    CREATION_SECONDS, self._refuse_if_missing, name
                )
        self._watched[name] = giving_up

    def _refuse_if_missing(self, name: str) -> None:
        if self._hub.stream(name).fold.state is None:
            self.dismiss(name)

    def _unwatch(self, name: str) -> None:
        if name not in self._watched:
            return
        if giving_up := self._watched.pop(name):
            giving_up.cancel()
        if name in SHELVES:
            self._lobby.leave(name, self)
        else:
            self._hub.stream(name).audience.leave(self)
