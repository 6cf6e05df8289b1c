"""The HTTP routes: health, read-only JSON, the socket and the built client."""

from pathlib import Path

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from server.live.hub import Hub
from server.live.lobby import Lobby
from server.web.socket import Sockets

STATIC = Path(__file__).parent / "static"
PAGES = (
    "/",
    "/t/{id}",
    "/r/{id}",
    "/watch",
    "/play/{game}",
    "/rules/{game}",
    "/admin",
    "/admin/{id}",
)

_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def build_app(hub: Hub, lobby: Lobby, sockets: Sockets) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        return _json({"status": "ok"})

    async def stream(request: web.Request) -> web.Response:
        name = request.match_info["id"]
        try:
            if name == "lobby":
                return _json(await lobby.view(name))
            fold = (await hub.existing(name)).fold
        except Refusal as refusal:
            return _json({"code": refusal.code}, 404 if refusal.code == "not_found" else 503)
        return _json(fold.kind.view(fold.state))

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    app = web.Application()
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/healthz", health)
    app.router.add_get("/ws", sockets.handle)
    app.router.add_get("/api/streams/{id}", stream)
    app.router.add_static("/assets", STATIC / "assets")
    for path in PAGES:
        app.router.add_get(path, page)
    return app


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    named_by_hash = request.path.startswith("/assets/") and response.status < 400
    response.headers.update(
        {
            "Cache-Control": "max-age=31536000, immutable" if named_by_hash else "no-cache",
            "Content-Security-Policy": _POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    )
