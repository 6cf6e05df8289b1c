"""Holding a recorded conversation again, on bare sockets.

A step is a message with its `reply`, or an HTTP request with its own. `leads_to` has, by device and
stream, what the pushes must then add up to: which changes a patch lists is the server's choice.
"""

import asyncio
import hashlib
import json
import re
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from server.node import running
from tests.compatibility.matching import holds, require_held
from tests.compatibility.site import PATIENCE_SECONDS, Site

KEY = "<key>"
"""Stands for the organiser's key, which each store makes up."""


class Socket:
    def __init__(self, socket):
        self.socket = socket
        self.streams = defaultdict(dict)
        """By stream: `view` and `you` as patched, and the last push of each type."""
        self._seqs = {}
        self._replies = asyncio.Queue()
        self._awaited = None

    async def listen(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                self._hear(frame)

    def _hear(self, frame):
        message = msgpack.unpackb(frame)
        kind, stream = message["type"], message.get("stream")
        if kind in ("view", "patch"):
            assert message["seq"] >= self._seqs.get(stream, 0), "seq must not fall"
            self._seqs[stream] = message["seq"]
            held = self.streams[stream]
            held.update({part: message[part] for part in ("view", "you") if part in message})
            for path, value in message.get("changes", ()):
                _put(held, ["view", *path], value)
            if stream == self._awaited:
                self._awaited = None
                self._replies.put_nowait(msgpack.unpackb(frame))  # a copy that no patch changes
        elif kind in ("presence", "odds"):
            self.streams[stream][kind] = message
        elif kind in ("welcome", "pong", "ack", "answer", "refused"):
            if kind == "ack" and stream in self.streams:
                assert self._seqs[stream] >= message["seq"], "an ack must follow its patch"
            self._replies.put_nowait(message)

    async def send(self, message):
        kind, stream = message.get("type"), message.get("stream")
        if message.get("seq") == "<current>":
            message = message | {"seq": self._seqs[stream]}
        self._awaited = stream if kind == "watch" else None
        await self.socket.send(msgpack.packb(message))
        if kind == "unwatch":  # it has no reply, but a ping that follows it has
            reply = await self.send({"type": "ping"})
            del self.streams[stream]
            return reply
        return await self._replies.get()


def _put(parent, path, value):
    for step in path[:-1]:
        parent = parent[step]
    if isinstance(parent, list) and path[-1] == len(parent):
        parent.append(value)
    else:
        parent[path[-1]] = value


def with_lines_of(kinds, value):
    """A later release may put more kinds of line on a public record, which a client passes over."""
    if not isinstance(value, dict):
        return value
    if "record" in value:
        return value | {"record": [line for line in value["record"] if line["kind"] in kinds]}
    return {key: with_lines_of(kinds, each) for key, each in value.items()}


class Conversation:
    def __init__(self, site, stack, tasks):
        self.site = site
        self.sockets = {}
        self._stack = stack
        self._tasks = tasks

    async def take(self, step):
        """Returns the reply."""
        if "path" in step:
            body = step["body"] and step["body"].encode()
            return await self.site.fetch(step["path"], step["key"], body)
        if step["from"] not in self.sockets:
            address = self.site.node.local_address.replace("http", "ws") + "/ws"
            socket = Socket(await self._stack.enter_async_context(connect(address, proxy=None)))
            self.sockets[step["from"]] = socket
            self._tasks.create_task(socket.listen())
        message = step["send"] | ({"key": self.site.key} if step["send"].get("key") == KEY else {})
        if message.get("type") == "watch" and message["stream"].startswith("r-"):
            await self.site.view(message["stream"])  # a watch waits only 3 s for a room to open
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await self.sockets[step["from"]].send(message)

    def held(self):
        return {device: socket.streams for device, socket in self.sockets.items()}

    async def repeat(self, steps, patience=PATIENCE_SECONDS):
        kinds = set(re.findall(r'"kind": "(\w+)"', json.dumps(steps)))
        queues = {}  # a queue's id is whatever the ack says
        for number, frozen in enumerate(steps):
            text = json.dumps(frozen)
            for old, new in queues.items():
                text = text.replace(old, new)
            step = json.loads(text)
            where = f"step {number} ({step.get('path') or step['send']!r:.200})"
            reply, named = await self.take(step), step["reply"].get("stream") or ""
            if named.startswith("q-") and reply["type"] == "ack":
                queues[named] = step["reply"]["stream"] = reply["stream"]
            require_held(with_lines_of(kinds, reply), step["reply"], f"{where}: reply")
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    while not holds(with_lines_of(kinds, self.held()), step["leads_to"]):  # noqa: ASYNC110
                        await asyncio.sleep(0.002)
            require_held(with_lines_of(kinds, self.held()), step["leads_to"], f"{where}: pushes")


@asynccontextmanager
async def conversation(folder):
    """With a new server, whose dice and draws are the same every time."""
    drawn = Counter()

    def seed(stream):
        name = "queue" if stream.startswith("q-") else stream
        drawn[name] += 1
        return hashlib.sha256(f"{name} {drawn[name]}".encode()).hexdigest()

    async with (
        running("127.0.0.1", 0, folder, seed) as node,
        Site(node) as site,
        asyncio.TaskGroup() as tasks,
        AsyncExitStack() as stack,
    ):
        yield Conversation(site, stack, tasks)
