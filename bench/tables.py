"""Two players and their observers at one table, in each contender's own protocol."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import aiohttp
import msgpack

from bench.sockets import Socket


class Table(ABC):
    def __init__(self, ports: Sequence[int], games: list[list[str]]) -> None:
        """With several ports, the sockets take them in turn."""
        self.on_confirmed: Callable[[], None] = lambda: None
        self.delivered = 0
        """Moves that observers have been told, all together."""
        self.faults: list[object] = []
        self.sockets: list[Socket] = []
        self.ply = 0
        self._ports = ports
        self._games = games
        self._moves = [move for game in games for move in game]

    @abstractmethod
    async def seat(self) -> None: ...

    @abstractmethod
    async def add_observer(self) -> None: ...

    @abstractmethod
    def play(self) -> None:
        """Sends the next move. `on_confirmed` follows when its sender has the answer."""

    async def play_out(self, pause: float = 0) -> None:
        confirmed = asyncio.Event()
        self.on_confirmed = confirmed.set
        while self.ply < len(self._moves):
            confirmed.clear()
            self.play()
            await asyncio.wait_for(confirmed.wait(), 60)
            await asyncio.sleep(pause)

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    async def _connect(self, path: str) -> Socket:
        port = self._ports[len(self.sockets) % len(self._ports)]
        self.sockets.append(socket := await Socket.open(f"ws://127.0.0.1:{port}{path}"))
        return socket

    def _confirm(self) -> None:
        self.ply += 1
        self.on_confirmed()


class Broadcasting(Table):
    """A peer tells a move to the whole room, and that is its sender's answer."""

    def _listen(self, socket: Socket, seat: int | None) -> None:
        heard = 0

        def on_message(message: bytes) -> None:
            nonlocal heard
            if not self._is_a_move(socket, message):
                return
            heard += 1
            if seat is None:
                self.delivered += 1
            elif heard % 2 != seat:
                self._confirm()

        socket.on_message = on_message

    async def seat(self) -> None:
        for seat in (0, 1):
            self._listen(await self._join(seat), seat)

    async def add_observer(self) -> None:
        self._listen(await self._join(None), None)

    @abstractmethod
    async def _join(self, seat: int | None) -> Socket: ...

    @abstractmethod
    def _is_a_move(self, socket: Socket, message: bytes) -> bool: ...


class Relay(Broadcasting):
    async def _join(self, seat: int | None) -> Socket:
        return await self._connect(f"/{id(self)}")

    def _is_a_move(self, socket: Socket, message: bytes) -> bool:
        return True

    def play(self) -> None:
        move = msgpack.packb({"ply": self.ply, "move": self._moves[self.ply]})
        self.sockets[self.ply % 2].send(move)


class Colyseus(Broadcasting):
    _JOIN, _DATA = b"\x0a", b"\x0d"
    _room = ""

    async def _join(self, seat: int | None) -> Socket:
        wanted = f"joinById/{self._room}" if self._room else "create/turns"
        url = f"http://127.0.0.1:{self._ports[0]}/matchmake/{wanted}"
        async with aiohttp.request("POST", url, json={}) as response:
            place = await response.json()
        self._room = place["roomId"]
        socket = await self._connect("/{processId}/{roomId}?sessionId={sessionId}".format(**place))
        await socket.next(lambda message: message.startswith(self._JOIN))
        socket.send(self._JOIN)
        return socket

    def _is_a_move(self, socket: Socket, message: bytes) -> bool:
        return message.startswith(self._DATA)

    def play(self) -> None:
        move = msgpack.packb({"ply": self.ply, "move": self._moves[self.ply]})
        self.sockets[self.ply % 2].send(self._DATA + b"\xa4move" + move)


class BoardgameIo(Broadcasting):
    async def _join(self, seat: int | None) -> Socket:
        socket = await self._connect("/socket.io/?EIO=4&transport=websocket")
        await socket.next(lambda message: message.startswith(b"0"))
        socket.send(b"40/turns,", text=True)
        await socket.next(lambda message: message.startswith(b"40"))
        self._emit(socket, "sync", str(id(self)), None if seat is None else str(seat), None, 2)
        await socket.next(lambda message: message.startswith(b'42/turns,["sync"'))
        return socket

    def _emit(self, socket: Socket, *event: object) -> None:
        socket.send(b"42/turns," + json.dumps(event).encode(), text=True)

    def _is_a_move(self, socket: Socket, message: bytes) -> bool:
        if message == b"2":
            socket.send(b"3", text=True)
        return message.startswith(b'42/turns,["update"')

    def play(self) -> None:
        player = str(self.ply % 2)
        payload = {"type": "move", "args": [self._moves[self.ply]], "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit(self.sockets[self.ply % 2], "update", action, self.ply, str(id(self)), player)


def _is(kind: str, message: bytes) -> bool:
    """Every message is a small map whose first entry is its type."""
    return message.startswith(kind.encode(), 7)


class Plansza(Table):
    """Its games end, so each has a room that is opened beforehand, as the peers' rooms are."""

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
