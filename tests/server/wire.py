"""A socket that sends whatever a test tells it to."""

from contextlib import asynccontextmanager

import msgpack
from websockets.asyncio.client import connect


class Raw:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, message):
        await self.socket.send(msgpack.packb(message))

    async def receive(self, *types):
        while True:
            message = msgpack.unpackb(await self.socket.recv())
            if message["type"] in types:
                return message

    async def do(self, stream, command, id="1"):
        await self.send({"type": "do", "id": id, "stream": stream, "command": command})
        return await self.receive("ack", "refused")


def dial(server, **options):
    return connect(server.local_address.replace("http", "ws") + "/ws", proxy=None, **options)


@asynccontextmanager
async def greeted(server, token="t" * 16, key=None, **options):
    async with dial(server, **options) as socket:
        raw = Raw(socket)
        await raw.send({"type": "hello", "version": 1, "token": token, "key": key})
        raw.welcome = await raw.receive("welcome")
        yield raw
