"""Writes to one WebSocket without waiting, and cuts it off if its peer does not read."""

import asyncio
from functools import lru_cache

from websockets.frames import Close, CloseCode, Frame, Opcode

from server.web.limits import limits

_GOING_AWAY = Close(CloseCode.GOING_AWAY, "").serialize()


@lru_cache(maxsize=1)
def _framed(message: bytes, opcode: Opcode) -> bytes:
    """The cache frames a message once for a whole audience, whose sockets are sent it in a row."""
    return _header(opcode, len(message)) + message


@lru_cache(maxsize=4096)
def _header(opcode: Opcode, size: int) -> bytes:
    """Cached by size, since a `Frame` for each message would add 2 µs to every move."""
    frame = Frame(opcode, bytes(size)).serialize(mask=False)
    return frame[: len(frame) - size]


class WriteBatcher:
    """Flushes connections once in a turn of the loop, with one write for each socket.

    A move's patch and its ack so share a packet, and writes in a row cost the kernel less.
    """

    def __init__(self) -> None:
        self._waiting: list[Connection] = []

    def add(self, connection: "Connection") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(connection)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            connection.flush()


class Connection:
    """Writes frames to the transport itself: aiohttp's send can block on a peer for ever."""

    __slots__ = ("_batcher", "_largest", "_leaving", "_transport", "_unsent")

    def __init__(self, transport: asyncio.Transport, batcher: WriteBatcher) -> None:
        self._transport = transport
        self._batcher = batcher
        self._leaving = False
        self._largest = 0
        self._unsent: list[bytes] = []

    @property
    def unsent(self) -> int:
        """The bytes queued in this turn of the loop."""
        return sum(map(len, self._unsent))

    def gone(self) -> bool:
        return self._transport.is_closing()

    def send(self, message: bytes, opcode: Opcode = Opcode.BINARY) -> None:
        if not self._unsent:
            self._batcher.add(self)
        self._unsent.append(_framed(message, opcode))

    def flush(self) -> None:
        transport, frames = self._transport, b"".join(self._unsent)
        self._unsent.clear()
        if self._leaving or transport.is_closing():
            return
        # One view of a very large tournament must not look like a backlog on a slow link.
        if transport.get_write_buffer_size() > limits.BACKLOG_BYTES + self._largest:
            transport.abort()
            return
        if len(frames) > self._largest:
            self._largest = len(frames)
        transport.write(frames)

    def ping(self) -> None:
        self.send(b"", Opcode.PING)

    def pong(self, payload: bytes) -> None:
        self.send(bytes(payload), Opcode.PONG)  # aiohttp gives a bytearray, which no cache can hold

    def go_away(self) -> None:
        """Sends close code 1001, which tells the client to reconnect at once."""
        self.send(_GOING_AWAY, Opcode.CLOSE)
        self.flush()
        self._leaving = True

    def finish(self) -> None:
        """Flushes, and aborts if aiohttp's closing handshake is needless or would never end."""
        self.flush()
        if self._leaving or self._transport.get_write_buffer_size():
            self.abort()

    def abort(self) -> None:
        self._transport.abort()
