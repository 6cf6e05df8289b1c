"""The routes for whoever operates the server: is it alive, is it ready, and how is it doing."""

from aiohttp import web

from engine.refusal import Refusal
from server.live.hub import Hub
from server.protocol.http_answers import Health
from server.web import responses
from server.web.identity import has_bearer_key
from server.web.metrics import CONTENT_TYPE, Metrics
from server.web.socket.endpoint import Sockets


def routes(hub: Hub, metrics: Metrics, sockets: Sockets, keys: list[str]) -> list[web.RouteDef]:
    async def health(request: web.Request) -> web.Response:
        return responses.json(Health("ok"))

    async def readiness(request: web.Request) -> web.Response:
        if sockets.draining:
            return responses.json(Health("draining"), 503)
        # A full Redis is full for every node, and the console is the way out.
        if hub.store.failing and not hub.store.full:
            return responses.json(Health("storage_unavailable"), 503)
        return responses.json(Health("ok"))

    async def scrape(request: web.Request) -> web.Response:
        # Loopback is not trusted: behind a proxy on this machine, everybody comes from there.
        if not any(has_bearer_key(request.headers, key) for key in keys):
            raise Refusal("forbidden", "send the metrics key as a bearer token")
        body = metrics.exposition()
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})

    return [web.get("/healthz", health), web.get("/readyz", readiness), web.get("/metrics", scrape)]
