"""One connection to a server. It reconnects, and resends what was not answered."""

import asyncio
import contextlib
import secrets
import time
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
_STALL_SECONDS = 5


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
        self._retries: set[asyncio.Task[None]] = set()
        self._stalled_at: float | None = None
        self._welcome: Json = {}

    async def __aenter__(self) -> Self:
        self._reader = asyncio.create_task(self._read(await self._connect()))
        return self

    async def __aexit__(self, *_: object) -> None:
        socket, reader, self._reader = self._socket, self._reader, None
        if reader:
            tasks = [reader, *self._retries]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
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
        watch = self._watches.get(stream)
        if watch is None:
            watch = self._watches[stream] = Watch(stream)
            await self._write({"type": "watch", "stream": stream})
        await watch.reach(0)
        return watch

    async def unwatch(self, watch: Watch) -> None:
        self._watches.pop(watch.stream, None)
        await self._write({"type": "unwatch", "stream": watch.stream})

    async def _request(self, request: Json, request_id: str | None) -> Json:
        request_id = request["id"] = request_id or secrets.token_hex(8)
        # The server does not open an oversized message, so its refusal could not name the id.
        if len(msgpack.packb(request)) > _MESSAGE_BYTES:
            raise Refused("too_large", f"a message has at most {_MESSAGE_BYTES} bytes")
        restored = self._welcome.get("restored")
        while True:
            # It was meant for games that have since been replaced, where it could mean harm.
            if request["type"] == "do" and self._welcome.get("restored") != restored:
                raise Refused("stale", "a backup has been restored since this was sent")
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
            if passing.code not in _PASSING:
                raise passing
            await self._wait()

    async def _watch_again(self, watch: Watch) -> None:
        await self._wait()
        if self._watches.get(watch.stream) is watch:
            with contextlib.suppress(ConnectionError):
                await self._write(watch._resumption())

    async def _wait(self) -> None:
        """After a passing refusal. A node that long cannot store is left, for another may."""
        stalled_at, socket = self._stalled_at, self._socket
        if socket and stalled_at and time.monotonic() - stalled_at > _STALL_SECONDS:
            self._stalled_at = None
            await socket.close()
        await asyncio.sleep(_RETRY_SECONDS)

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
        if self._welcome.get("restored") != greeting.get("restored"):
            self._withdraw_pending()
        self._socket, self._welcome = socket, greeting
        return socket

    def _withdraw_pending(self) -> None:
        """Hands each unanswered request back to `_request`, which decides whether to resend it."""
        pending, self._pending = self._pending, {}
        for _, answered in pending.values():
            if not answered.done():
                answered.set_exception(Refused("storage_unavailable"))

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
                await self._write(watch._resumption())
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
        refusal = None
        if "code" in message:
            refusal = Refused(message["code"], message["detail"], message.get("advice"))
        if refusal and refusal.code == "storage_unavailable":
            self._stalled_at = self._stalled_at or time.monotonic()
        elif message["type"] in ("ack", "patch"):
            self._stalled_at = None
        if message.get("id") is not None:
            _, answered = self._pending.get(message["id"], (None, None))
            if answered and not answered.done():
                if refusal:
                    answered.set_exception(refusal)
                else:
                    answered.set_result(message)
        elif watch := self._watches.get(message.get("stream", "")):
            if refusal and refusal.code in _PASSING:
                again = asyncio.create_task(self._watch_again(watch))
                self._retries.add(again)
                again.add_done_callback(self._retries.discard)
            elif refusal:
                self._watches.pop(watch.stream)._fail(refusal)
            elif message["type"] in ("view", "patch", "presence", "odds"):
                watch._receive(message, self._welcome.get("epoch", ""))

    def _fail(self, error: Exception) -> None:
        for watch in self._watches.values():
            watch._fail(error)
        for _, answered in self._pending.values():
            if not answered.done():
                answered.set_exception(error)
