"""The load generator's WebSocket: a callback a message, so that it costs little beside a server."""

import asyncio
from collections import deque
from collections.abc import Callable

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


class Socket(WSListener):
    def __init__(self) -> None:
        self.on_message: Callable[[bytes], None] = self._keep
        self._kept: deque[bytes] = deque()
        self._arrived = asyncio.Event()

    @staticmethod
    async def open(url: str) -> "Socket":
        socket = Socket()
        await ws_connect(lambda: socket, url, websocket_handshake_timeout=60)
        return socket

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type in (WSMsgType.BINARY, WSMsgType.TEXT):
            self.on_message(frame.get_payload_as_bytes())

    def send(self, message: bytes, text: bool = False) -> None:
        self._transport.send(WSMsgType.TEXT if text else WSMsgType.BINARY, message)

    async def next(self, wanted: Callable[[bytes], object]) -> bytes:
        """Waits for a wanted message and drops those before it, unless `on_message` is set."""
        async with asyncio.timeout(120):
            while True:
                while self._kept:
                    if wanted(message := self._kept.popleft()):
                        return message
                self._arrived.clear()
                await self._arrived.wait()

    def close(self) -> None:
        self._transport.disconnect(graceful=False)

    def _keep(self, message: bytes) -> None:
        self._kept.append(message)
        self._arrived.set()
