"""A running server as people reach it: by named devices, and over HTTP."""

import asyncio
import hashlib
from collections import defaultdict
from contextlib import AsyncExitStack

import aiohttp

from plansza import Client, Refused
from tests.compatibility.documents import parsed

PATIENCE_SECONDS = 60
"""Only a failure waits this long."""


def token_of(device):
    return hashlib.sha256(device.encode()).hexdigest()[:32]


class Site:
    """A device's name gives its token. One whose name ends in "organiser" has the key."""

    def __init__(self, node, key=None):
        self.node = node
        self.key = key or node.key
        self.senders = defaultdict(set)
        """The devices that have given each stream a command."""
        self._clients = {}
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        session = aiohttp.ClientSession(self.node.local_address)
        self._http = await self._stack.enter_async_context(session)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def client(self, device):
        if device not in self._clients:
            key = self.key if device.endswith("organiser") else None
            client = Client(self.node.local_address, token=token_of(device), key=key)
            self._clients[device] = asyncio.create_task(self._stack.enter_async_context(client))
        return await self._clients[device]

    async def do(self, device, stream, type, /, **fields):
        stream = await (await self.client(device)).send(stream, type, **fields)
        self.senders[stream].add(device)
        return stream

    async def you(self, device, stream):
        client = await self.client(device)
        watch = await client.watch(stream)
        await client.unwatch(watch)
        return watch.you

    async def download(self, path, key=False, body=None):
        headers = {"Authorization": f"Bearer {self.key}"} if key else {}
        method = "GET" if body is None else "POST"
        async with self._http.request(method, path, data=body, headers=headers) as response:
            return response.status, response.content_type, await response.read()

    async def fetch(self, path, key=False, body=None):
        status, content_type, body = await self.download(path, key, body)
        return {"status": status, "type": content_type, "body": parsed(content_type, body)}

    async def view(self, stream, condition=bool):
        """Waits until the stream exists, and the condition is true of its view."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                answer = await self.fetch(f"/api/streams/{stream}")
                assert answer["status"] in (200, 404), (stream, answer)
                if answer["status"] == 200 and condition(answer["body"]):
                    return answer["body"]
                await asyncio.sleep(0.01)

    async def erased(self, stream):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (await self.fetch(f"/api/streams/{stream}"))["status"] != 404:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def probe(self, probe):
        """What the server gives for a frozen request."""
        if "get" in probe:
            return await self.fetch(probe["get"], probe.get("key"))
        client = await self.client(probe["as"])
        try:
            if "you" in probe:
                return await self.you(probe["as"], probe["you"])
            if "list" in probe:
                return (await client.watch(probe["list"])).view
            if "ask" in probe:
                return await client.ask(probe["stream"], probe["ask"], **probe["fields"])
            return await client.submit(probe["stream"], probe["resend"], probe["id"])
        except Refused as refusal:
            return {"refused": refusal.code}
