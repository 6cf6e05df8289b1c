"""One WebSocket's way out: written without waiting, and cut off if it is not read."""

import asyncio
import struct
from functools import lru_cache

from server.web.limits import limits

_BINARY, _CLOSE, _PING, _PONG = 0x82, 0x88, 0x89, 0x8A
_GOING_AWAY = struct.pack("!H", 1001)


@lru_cache(maxsize=1)
def _framed(message: bytes, kind: int) -> bytes:
    """Once for a whole audience."""
    size = len(message)
    if size < 126:
        return struct.pack("!BB", kind, size) + message
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + message
    return struct.pack("!BBQ", kind, 127, size) + message


class Outbox:
    """What one turn of the loop has to say is written together, with one write a socket.

    A move's patch and its answer so share a packet, and writes in a row cost the kernel less.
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
    """aiohttp's own send can wait for ever on a peer that does not read, so frame it here."""

    __slots__ = ("_largest", "_leaving", "_outbox", "_transport", "_unsent")

    def __init__(self, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._transport = transport
        self._outbox = outbox
        self._leaving = False
        self._largest = 0
        self._unsent: list[bytes] = []

    @property
    def unsent(self) -> int:
        """The bytes that this turn of the loop has sent so far."""
        return sum(map(len, self._unsent))

    def gone(self) -> bool:
        return self._transport.is_closing()

    def send(self, message: bytes, kind: int = _BINARY) -> None:
        if not self._unsent:
            self._outbox.add(self)
        self._unsent.append(_framed(message, kind))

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
        self.send(b"", _PING)

    def pong(self, payload: bytes) -> None:
        self.send(bytes(payload), _PONG)  # aiohttp gives a bytearray, which no cache can hold

    def go_away(self) -> None:
        self.send(_GOING_AWAY, _CLOSE)
        self.flush()
        self._leaving = True

    def finish(self) -> None:
        """Spares aiohttp a closing handshake that is done already, or would never end."""
        self.flush()
        if self._leaving or self._transport.get_write_buffer_size():
            self.abort()

    def abort(self) -> None:
        self._transport.abort()
