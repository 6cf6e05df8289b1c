"""Two players who play given games against each other, and their observers."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from bench.load.sockets import Socket


class Pair(ABC):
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
