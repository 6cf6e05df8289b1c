"""A pair in Plansza's protocol, playing checkers."""

import asyncio
import secrets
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
        socket.send(msgpack.packb({"type": "hello", "version": 1, "token": token}))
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
