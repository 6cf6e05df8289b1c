"""A socket that sends whatever a test tells it to, and plain HTTP requests."""

import asyncio
import io
import json
import secrets
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp
import msgpack
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import connect

from server.web import site


class Raw:
    """A WebSocket that, unlike the Python client, checks nothing and retries nothing."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    async def send(self, message):
        await self.socket.send(msgpack.packb(message))

    async def receive(self, *types):
        while True:
            self.heard.append(message := msgpack.unpackb(await self.socket.recv()))
            if message["type"] in types:
                return message

    async def do(self, stream, command, id="1"):
        await self.send({"type": "do", "id": id, "stream": stream, "command": command})
        return await self.receive("ack", "refused")

    async def give(self, stream, type, /, **fields):
        """Sends a new command, which must be accepted. Returns its stream."""
        answer = await self.do(stream, {"type": type, **fields}, secrets.token_hex(8))
        assert answer["type"] == "ack", (type, answer)
        return answer["stream"]

    async def ask(self, stream, question):
        await self.send({"type": "ask", "id": "?", "stream": stream, "question": question})
        return await self.receive("answer", "refused")

    async def ping(self):
        await self.send({"type": "ping"})
        return await self.receive("pong")


def dial(server, **options):
    return connect(server.local_address.replace("http", "ws") + "/ws", proxy=None, **options)


@asynccontextmanager
async def greeted(server, token="t" * 16, key=None, **options):
    async with dial(server, **options) as socket:
        raw = Raw(socket)
        raw.token = token
        await raw.send({"type": "hello", "version": 1, "token": token, "key": key})
        raw.welcome = await raw.receive("welcome")
        yield raw


class Fetched(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


async def fetch(server, path, body=None, key=None, headers=None):
    headers = (headers or {}) | ({"Authorization": f"Bearer {key}"} if key else {})
    async with aiohttp.ClientSession(server.local_address, headers=headers) as session:
        response = await (
            session.get(path) if body is None else session.post(path, data=io.BytesIO(body))
        )
        return Fetched(response.status, await response.read(), response.headers)


async def eventually(condition, every=0.002):
    while not (found := condition()):  # noqa: ASYNC110
        await asyncio.sleep(every)
    return found


async def settled(node, *streams):
    """Waits until those streams' outboxes are empty."""
    live = [node.hub.stream(stream) for stream in streams if stream]
    await eventually(lambda: not any(each.snapshot.outbox for each in live))


def spy_on_routes(monkeypatch):
    """A set that will hold the routes of the next server to start, as "GET /path/{id}"."""
    routes, build_app = set(), site.build_app

    def spying(*arguments):
        app = build_app(*arguments)
        served = (route for route in app.router.routes() if route.method != "HEAD")
        routes.update(f"{route.method} {route.resource.canonical}" for route in served)
        return app

    monkeypatch.setattr(site, "build_app", spying)
    return routes


async def http(server, path, body=None, organiser=True):
    """The status and the body of an answer, by default to the organiser."""
    status, body, _ = await fetch(server, path, body, server.key if organiser else None)
    return status, body


async def scrape(server, key):
    text = (await fetch(server, "/metrics", key=key)).body.decode()
    return {
        " ".join([sample.name.removeprefix("plansza_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
