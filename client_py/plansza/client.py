"""One connection to a server. It reconnects, and resends what was not answered."""

import asyncio
import contextlib
import secrets
from typing import Any, Self
from urllib.parse import urlsplit

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from plansza.watch import Json, Refused, Watch

_VERSION = 1
_MESSAGE_BYTES = 16 * 1024
_PASSING = ("too_fast", "storage_unavailable")
_RETRY_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 2


class Client:
    """Use as `async with Client("http://localhost:8000") as client`.

    `token` is the device's identity: pass an earlier client's to take its seats again.
    `key` is the part of the organiser's link after `#`.
    """

    def __init__(self, url: str, *, token: str | None = None, key: str | None = None) -> None:
        self.token = token or secrets.token_hex(16)
        self._key = key
        self._url = urlsplit(url)
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._pending: dict[str, tuple[Json, asyncio.Future[Json]]] = {}
        self._watches: dict[str, Watch] = {}

    async def __aenter__(self) -> Self:
        self._reader = asyncio.create_task(self._read(await self._connect()))
        return self

    async def __aexit__(self, *_: object) -> None:
        socket, reader, self._reader = self._socket, self._reader, None
        if reader:
            reader.cancel()
            await asyncio.wait([reader])
        self._fail(ConnectionError("the client is closed"))
        if socket:
            await socket.close()

    async def send(self, stream: str | None, type: str, /, **fields: Any) -> str:
        """Give a command, and return its stream's id once it is stored. Raises Refused."""
        return await self.submit(stream, {"type": type, **fields})

    async def submit(self, stream: str | None, command: Json, command_id: str | None = None) -> str:
        """Like `send`. Commands with the same token and `command_id` count once."""
        request = {"type": "do", "stream": stream, "command": command}
        return str((await self._request(request, command_id))["stream"])

    async def play(self, room: Watch, move: Json) -> None:
        """Answer the decision that the room shows now, and wait until it is played out."""
        if room.view["turn"] is None:
            raise Refused("not_playing", "no game is being played here")
        decision = room.view["turn"]["decision"]
        await self.send(room.stream, "play", decision=decision, move=move)
        await room.until(
            lambda view: not view.get("pending") or view["turn"]["decision"] != decision
        )

    async def ask(self, stream: str, type: str, /, **fields: Any) -> Json:
        request = {"type": "ask", "stream": stream, "question": {"type": type, **fields}}
        answer: Json = (await self._request(request, None))["answer"]
        return answer

    async def watch(self, stream: str) -> Watch:
        """Subscribe, and return once the first view has come. Raises Refused."""
        while True:
            watch = self._watches.get(stream)
            if watch is None:
                watch = self._watches[stream] = Watch(stream)
                await self._write({"type": "watch", "stream": stream})
            try:
                await watch.reach(0)
            except Refused as refusal:
                await _wait_if_passing(refusal)
            else:
                return watch

    async def unwatch(self, watch: Watch) -> None:
        self._watches.pop(watch.stream, None)
        await self._write({"type": "unwatch", "stream": watch.stream})

    async def _request(self, request: Json, request_id: str | None) -> Json:
        request_id = request["id"] = request_id or secrets.token_hex(8)
        # The server does not open an oversized message, so its refusal could not name the id.
        if len(msgpack.packb(request)) > _MESSAGE_BYTES:
            raise Refused("too_large", f"a message has at most {_MESSAGE_BYTES} bytes")
        while True:
            if request_id not in self._pending:
                self._pending[request_id] = (request, asyncio.get_running_loop().create_future())
            answered = self._pending[request_id][1]
            try:
                await self._write(request)
                return await answered
            except Refused as refusal:
                passing = refusal
            finally:
                self._pending.pop(request_id, None)
            await _wait_if_passing(passing)

    async def _write(self, message: Json) -> None:
        """What is lost here is sent again after the reconnection."""
        if self._reader is None or self._reader.done():
            raise ConnectionError("the client is closed")
        if self._socket:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(msgpack.packb(message))

    async def _connect(self) -> ClientConnection:
        scheme = "wss" if self._url.scheme in ("https", "wss") else "ws"
        local = self._url.hostname in ("localhost", "127.0.0.1", "::1")
        socket = await connect(
            f"{scheme}://{self._url.netloc}/ws",
            compression=None,
            max_size=None,
            proxy=None if local else True,
        )
        hello = {"type": "hello", "version": _VERSION, "token": self.token, "key": self._key}
        await socket.send(msgpack.packb(hello))
        greeting = msgpack.unpackb(await socket.recv(decode=False))
        if greeting["type"] == "refused":
            await socket.close()
            raise Refused(greeting["code"], greeting["detail"])
        self._socket = socket
        return socket

    async def _read(self, socket: ClientConnection) -> None:
        while True:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    self._receive(msgpack.unpackb(await socket.recv(decode=False)))
            self._socket = None
            try:
                socket = await self._reconnect()
            except Refused as refusal:
                self._fail(refusal)
                return
            for watch in list(self._watches.values()):
                await self._write({"type": "watch", "stream": watch.stream, "seq": watch.seq})
            for request, _ in list(self._pending.values()):
                await self._write(request)

    async def _reconnect(self) -> ClientConnection:
        delay = _RETRY_SECONDS
        while True:
            with contextlib.suppress(OSError, WebSocketException):
                return await self._connect()
            await asyncio.sleep(delay)
            delay = min(delay * 2, _LONGEST_RETRY_SECONDS)

    def _receive(self, message: Json) -> None:
        refusal = Refused(message["code"], message["detail"]) if "code" in message else None
        if message.get("id") is not None:
            _, answered = self._pending.get(message["id"], (None, None))
            if answered and not answered.done():
                if refusal:
                    answered.set_exception(refusal)
                else:
                    answered.set_result(message)
        elif watch := self._watches.get(message.get("stream", "")):
            if refusal:
                self._watches.pop(watch.stream)._fail(refusal)
            elif message["type"] in ("view", "patch", "presence", "odds"):
                watch._receive(message)

    def _fail(self, error: Exception) -> None:
        for watch in self._watches.values():
            watch._fail(error)
        for _, answered in self._pending.values():
            if not answered.done():
                answered.set_exception(error)


async def _wait_if_passing(refusal: Refused) -> None:
    if refusal.code not in _PASSING:
        raise refusal
    await asyncio.sleep(_RETRY_SECONDS)
