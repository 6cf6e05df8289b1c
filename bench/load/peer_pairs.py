"""A pair in the protocol of each server that Plansza is compared with."""

import json
from abc import abstractmethod
from itertools import accumulate

import aiohttp
import msgpack

from bench.load.pair import Pair
from bench.load.sockets import Socket


class PeerPair(Pair):
    """A peer broadcasts each move to the whole room, and the sender takes that as its answer."""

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


class RelayPair(PeerPair):
    async def _join(self, seat: int | None) -> Socket:
        return await self._connect(f"/{id(self)}")

    def _is_a_move(self, socket: Socket, message: bytes) -> bool:
        return True

    def play(self) -> None:
        move = msgpack.packb({"ply": self.ply, "move": self._moves[self.ply]})
        self.sockets[self.ply % 2].send(move)


class ColyseusPair(PeerPair):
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
        self.sockets[self.ply % 2].send(self._DATA + b"\xa4move" + msgpack.packb(self._move()))

    def _move(self) -> dict[str, object]:
        return {"ply": self.ply, "move": self._moves[self.ply]}


class SameWorkPair(ColyseusPair):
    """Its room follows the rules, so it is told where each game begins."""

    async def seat(self) -> None:
        self._first_plies = set(accumulate(map(len, self._games), initial=0))
        await super().seat()

    def _move(self) -> dict[str, object]:
        return super()._move() | {"id": f"{self.ply:016x}", "fresh": self.ply in self._first_plies}


class BoardgameIoPair(PeerPair):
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
