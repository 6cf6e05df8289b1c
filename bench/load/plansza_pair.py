"""A pair in Plansza's protocol, playing checkers."""

import asyncio
import random
import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import msgpack

from bench.load.pair import Pair
from bench.load.sockets import Socket


def _is(kind: str, message: bytes) -> bool:
    """Every message is a small map whose first entry is its type."""
    return message.startswith(kind.encode(), 7)


class PlanszaPair(Pair):
    """Opens a room for each of its games beforehand, so that only moves are measured."""

    _HELLO: Mapping[str, object] = {"type": "hello", "version": 1}

    async def seat(self) -> None:
        self.tokens = [secrets.token_hex(16) for _ in range(2)]
        host, guest = [await self.greet(token) for token in self.tokens]
        self.rooms: list[str] = []
        self._script: list[tuple[int, dict[str, Any]]] = []
        for game in self._games:
            room = await self._do(host, None, "invite_friend", name="A", rules={"game": "checkers"})
            await self._do(guest, room, "sit", name="B")
            await asyncio.gather(self._do(host, room, "ready"), self._do(guest, room, "ready"))
            hosts_seat = (await self.watch(host, room))["you"]["seat"]
            await self.watch(guest, room)
            self.rooms.append(room)
            for decision, move in enumerate(game):
                play = {"type": "play", "decision": decision}
                play["move"] = {"type": "move_piece", "move": move}
                message = {"type": "do", "stream": room, "command": play}
                self._script.append(((decision + hosts_seat) % 2, message))
        self.listen()

    def listen(self) -> None:
        for socket in self.sockets[:2]:
            socket.on_message = self._on_players_message

    async def add_observer(self) -> None:
        socket = await self.greet(secrets.token_hex(16))
        await self.watch(socket, self.rooms[0])
        socket.on_message = self._on_observers_message

    def play(self) -> None:
        sender, message = self._script[self.ply]
        self.sockets[sender].send(msgpack.packb({"id": f"{self.ply:016x}", **message}))

    async def greet(self, token: str) -> Socket:
        socket = await self._connect("/ws")
        socket.send(msgpack.packb({**self._HELLO, "token": token}))
        await socket.next(partial(_is, "welcome"))
        return socket

    async def watch(self, socket: Socket, room: str) -> Any:
        socket.send(msgpack.packb({"type": "watch", "stream": room}))
        return msgpack.unpackb(await socket.next(partial(_is, "view")))

    async def _do(self, socket: Socket, stream: str | None, type: str, **fields: object) -> str:
        message = {"type": "do", "id": secrets.token_hex(8), "stream": stream}
        socket.send(msgpack.packb(message | {"command": {"type": type, **fields}}))
        answer = msgpack.unpackb(await socket.next(lambda m: _is("ack", m) or _is("refused", m)))
        if answer["type"] != "ack":
            raise RuntimeError(answer)
        return str(answer["stream"])

    def _on_players_message(self, message: bytes) -> None:
        if _is("ack", message):
            self._confirm()
        elif _is("refused", message):
            self.faults.append(msgpack.unpackb(message))

    def _on_observers_message(self, message: bytes) -> None:
        self.delivered += _is("patch", message)


class PingingPair(PlanszaPair):
    """Its sockets ping as a browser's do, in client_web/src/net/connection.ts."""

    PING_SECONDS = 3
    _HELLO: Mapping[str, object] = {**PlanszaPair._HELLO, "pings": True}
    _PING = msgpack.packb({"type": "ping", "strict": False})

    def __init__(self, ports: Sequence[int], games: list[list[str]]) -> None:
        super().__init__(ports, games)
        self.pongs = 0
        self._timers: dict[Socket, asyncio.TimerHandle] = {}

    async def greet(self, token: str) -> Socket:
        socket = await super().greet(token)
        self._ping_later(socket, random.uniform(0, self.PING_SECONDS))
        return socket

    def close(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()
        super().close()

    def _ping_later(self, socket: Socket, seconds: float) -> None:
        self._timers[socket] = asyncio.get_running_loop().call_later(seconds, self._ping, socket)

    def _ping(self, socket: Socket) -> None:
        socket.send(self._PING)
        self._ping_later(socket, self.PING_SECONDS)

    def _on_players_message(self, message: bytes) -> None:
        self.pongs += _is("pong", message)
        super()._on_players_message(message)
