"""The WebSocket endpoint: the handshake, the greeting, and writing without waiting."""

import asyncio
import struct
from functools import partial
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from engine.refusal import Refusal
from server.codec import pack
from server.live.hub import Hub
from server.live.lobby import Lobby
from server.web import limits, wire
from server.web.identity import identify
from server.web.session import Session

_BINARY = 0x82
_GOING_AWAY = struct.pack("!BBH", 0x88, 2, 1001)


def write(transport: asyncio.Transport, message: bytes) -> None:
    """aiohttp's own send can wait for ever on a peer that does not read, so frame it here."""
    if transport.is_closing():
        return
    if transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
        transport.abort()
        return
    size = len(message)
    if size < 126:
        header = struct.pack("!BB", _BINARY, size)
    elif size < 2**16:
        header = struct.pack("!BBH", _BINARY, 126, size)
    else:
        header = struct.pack("!BBQ", _BINARY, 127, size)
    transport.write(header + message)


class Sockets:
    def __init__(self, hub: Hub, lobby: Lobby, key: str, address: str) -> None:
        self._hub = hub
        self._lobby = lobby
        self._key = key
        self._address = address
        self._transports: set[asyncio.Transport] = set()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        origin, transport = request.headers.get("Origin"), request.transport
        if origin is not None and urlsplit(origin).netloc.lower() != request.host.lower():
            raise web.HTTPForbidden(text="forbidden: this page comes from another origin")
        if transport is None or len(self._transports) >= limits.SOCKETS:
            raise web.HTTPServiceUnavailable(text="too_many: the server is full")
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=limits.FRAME_BYTES, heartbeat=limits.HEARTBEAT_SECONDS
        )
        await socket.prepare(request)
        self._transports.add(transport)
        session = None
        try:
            session = await self._greet(socket, transport)
            while session and (frame := await _receive(socket)) is not None:
                await session.receive(frame)
        finally:
            self._transports.discard(transport)
            if session:
                session.close()
            if transport.get_write_buffer_size():
                transport.abort()
        return socket

    def close_all(self) -> None:
        for transport in self._transports:
            if not transport.is_closing():
                transport.write(_GOING_AWAY)
            transport.abort()

    async def _greet(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> Session | None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                raw = wire.decode(await _receive(socket))
            if raw.get("type") != "hello":
                raise Refusal("malformed", "the first message is hello")
            if raw.get("version") != wire.VERSION:
                raise Refusal("unsupported_version", f"this server speaks version {wire.VERSION}")
            hello: wire.Hello = wire.shaped(raw, wire.Hello)
        except TimeoutError:
            return None
        except Refusal as refusal:
            write(transport, pack(wire.refused(refusal, {})))
            return None
        actor, store = identify(hello.token, hello.key, self._key), self._hub.store
        welcome = wire.Welcome(
            wire.VERSION,
            actor.organiser,
            self._address,
            store.now(),
            store.hold(),
            self._hub.missing_games,
        )
        write(transport, pack(welcome))
        return Session(actor, partial(write, transport), self._hub, self._lobby)


async def _receive(socket: web.WebSocketResponse) -> object | None:
    message = await socket.receive()
    return message.data if message.type in (WSMsgType.BINARY, WSMsgType.TEXT) else None
