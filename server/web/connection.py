"""One WebSocket's way out: written without waiting, and cut off if it is not read."""

import asyncio
import struct
from functools import lru_cache

from server.web import limits

_BINARY, _CLOSE, _PONG = 0x82, 0x88, 0x8A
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


class Connection:
    """aiohttp's own send can wait for ever on a peer that does not read, so frame it here."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._leaving = False
        self._largest = 0
        self._held: bytes | None = None

    def gone(self) -> bool:
        return self._transport.is_closing()

    def send(self, message: bytes, kind: int = _BINARY) -> None:
        transport, held = self._transport, b""
        if self._held is not None:
            held, self._held = _framed(self._held, _BINARY), None
        if self._leaving or transport.is_closing():
            return
        # One view of a very large tournament must not look like a backlog on a slow link.
        if transport.get_write_buffer_size() > limits.BACKLOG_BYTES + self._largest:
            transport.abort()
            return
        if len(held) + len(message) > self._largest:
            self._largest = len(held) + len(message)
        transport.write(held + _framed(message, kind))

    def hold(self, message: bytes) -> None:
        """Goes out in one write with the next message, if that comes before the loop moves on."""
        if self._held is not None:
            self.send(message)
        else:
            self._held = message
            asyncio.get_running_loop().call_soon(self._release)

    def _release(self) -> None:
        if (message := self._held) is not None:
            self._held = None
            self.send(message)

    def pong(self, payload: bytes) -> None:
        self.send(bytes(payload), _PONG)  # aiohttp gives a bytearray, which no cache can hold

    def go_away(self) -> None:
        self.send(_GOING_AWAY, _CLOSE)
        self._leaving = True

    def finish(self) -> None:
        """Spares aiohttp a closing handshake that is done already, or would never end."""
        if self._leaving or self._transport.get_write_buffer_size():
            self.abort()

    def abort(self) -> None:
        self._transport.abort()
