"""The WebSocket endpoint: the handshake, the greeting, paced reading, and the drain."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import WSMessage, WSMsgType, web

from engine.refusal import Refusal
from server.codec import pack
from server.protocol import VERSION
from server.protocol.server_messages import Welcome
from server.web import responses
from server.web.identity import identify
from server.web.limits import limits
from server.web.limits.addresses import CLIENT_ADDRESS
from server.web.limits.per_socket import SocketLimits
from server.web.socket import decoding
from server.web.socket.connection import Connection, WriteBatcher
from server.web.socket.heartbeat import Heartbeat
from server.web.socket.session import Session, SessionServices

ANSWERING_SECONDS = 3
CLOSING_SECONDS = 1
_POLL_SECONDS = 0.01
_FRAMES_A_TURN = 8
_MESSAGES = (WSMsgType.BINARY, WSMsgType.TEXT)
_CONTROLS = (WSMsgType.PING, WSMsgType.PONG)


class _Socket(web.WebSocketResponse):
    def __init__(self, connection: Connection) -> None:
        # With autoping, aiohttp would answer a flood of pings without a pause.
        super().__init__(compress=False, max_msg_size=limits.FRAME_BYTES, autoping=False)
        self._connection = connection

    async def close(self, **how: Any) -> bool:
        """Flushes first: aiohttp calls this on a close frame, perhaps with answers queued."""
        self._connection.flush()
        return await super().close(**how)


class Sockets:
    def __init__(self, services: SessionServices, key: str, address: str) -> None:
        self.draining = False
        self._services = services
        self._key = key
        self._address = address
        self._batcher = WriteBatcher()
        self._open: dict[Connection, Session | None] = {}
        services.metrics.gauge("sockets", "Open WebSockets", self._open.__len__)
        services.metrics.gauge("rooms", "Rooms that this node's sockets watch", self._rooms)

    def __len__(self) -> int:
        return len(self._open)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        client, transport = request[CLIENT_ADDRESS], request.transport
        if transport is None or self.draining:
            return self._refuse_handshake(Refusal("storage_unavailable", "this node is stopping"))
        if len(self._open) >= limits.SOCKETS:
            return self._refuse_handshake(Refusal("too_many", "the server is full"))
        # An address is capped only when the server is nearly full: it may be an untrusted proxy.
        nearly_full = len(self._open) >= limits.SOCKETS - limits.ADDRESS_SOCKETS
        if nearly_full and client.sockets >= limits.ADDRESS_SOCKETS and not client.local:
            client.log_limit("sockets")
            return self._refuse_handshake(
                Refusal("too_many", "your address has too many sockets"), 429
            )
        connection, session = Connection(transport, self._batcher), None
        socket = _Socket(connection)
        await socket.prepare(request)
        self._open[connection] = None
        client.sockets += 1
        try:
            socket_limits = SocketLimits(client)
            session = self._open[connection] = await self._greet(socket, connection, socket_limits)
            if session:  # in its own task, or each message would resume every middleware
                await asyncio.create_task(self._listen(socket, connection, socket_limits, session))
        finally:
            client.sockets -= 1
            del self._open[connection]
            if session:
                session.close()
            connection.finish()
        return socket

    async def drain(self) -> None:
        """Answers the commands already taken, then closes every socket.

        Later commands are ignored, and their clients send them again to another node.
        """
        self.draining = True
        await _until(
            lambda: not any(each and each.unanswered for each in self._open.values()),
            ANSWERING_SECONDS,
        )
        for connection in self._open:
            connection.go_away()
        # Cutting a connection at once could destroy answers that its client has not read yet.
        await _until(lambda: not self._open, CLOSING_SECONDS)
        for connection in self._open:
            connection.abort()

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """Drains, and takes no socket until the block ends."""
        await self.drain()
        try:
            yield
        finally:
            self.draining = self._services.hub.retired

    def _refuse_handshake(self, refusal: Refusal, status: int = 503) -> web.Response:
        """Refuses with 503 by default, which makes a proxy try its next node."""
        self._services.metrics.refused(refusal.code)
        return responses.refused(refusal, status)

    def _rooms(self) -> int:
        watched = {name for each in self._open.values() if each for name in each.watched}
        return sum(name.startswith("r-") for name in watched)

    async def _greet(
        self, socket: web.WebSocketResponse, connection: Connection, socket_limits: SocketLimits
    ) -> Session | None:
        """Waits for `hello` and answers it. None means that the socket is to be closed."""
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                while (frame := await socket.receive()).type in _CONTROLS:
                    await _handle_control(frame, connection, socket_limits)
            if frame.type not in _MESSAGES:
                return None
            hello = decoding.greeting(frame.data)
        except TimeoutError:
            return None
        except Refusal as refusal:
            self._services.metrics.refused(refusal.code)
            connection.send(pack(decoding.refused(refusal, {})))
            return None
        actor, hub = identify(hello.token, hello.key, self._key), self._services.hub
        welcome = Welcome(
            VERSION,
            actor.organiser,
            self._address,
            hub.store.now(),
            hub.store.hold(),
            hub.missing_games,
            hub.store.failing,
            hub.epoch,
            hub.store.restored,
            self._services.public.url,
        )
        connection.send(pack(welcome))
        return Session(actor, connection, socket_limits, self._services, hello.pings)

    async def _listen(
        self,
        socket: web.WebSocketResponse,
        connection: Connection,
        socket_limits: SocketLimits,
        session: Session,
    ) -> None:
        read, heartbeat = 0, Heartbeat(connection, quick=session.pings)
        heard, counts = 0.0, True
        try:
            while True:
                heartbeat.silent_since = heard = time.monotonic() if counts else heard
                frame = await socket.receive()
                counts = not session.strict or frame.type in _MESSAGES
                heartbeat.silent_since = None
                if frame.type in _MESSAGES:
                    allowed = socket_limits.allows_message()
                    if not self.draining:
                        await session.receive(frame.data, allowed)
                    # Buffered frames arrive without a wait, so yield to the other sockets.
                    read += 1
                    if not allowed or read % _FRAMES_A_TURN == 0:
                        await asyncio.sleep(0 if allowed else limits.PAUSE_SECONDS)
                elif frame.type in _CONTROLS:
                    await _handle_control(frame, connection, socket_limits)
                else:
                    return
        finally:
            heartbeat.stop()


async def _handle_control(
    frame: WSMessage, connection: Connection, socket_limits: SocketLimits
) -> None:
    if frame.type is WSMsgType.PING:
        connection.pong(frame.data)
    await asyncio.sleep(0 if socket_limits.allows_message() else limits.PAUSE_SECONDS)


async def _until(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)
