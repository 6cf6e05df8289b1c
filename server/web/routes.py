"""The HTTP routes: health, read-only JSON, join codes, the socket and the built client."""

import re
from pathlib import Path

from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.view import JOIN_CODE_LENGTH
from server.games.extras import all_extras
from server.live.hub import Hub
from server.live.lobby import Lobby
from server.web import limits, records, replays, responses
from server.web.files import Files
from server.web.socket import Sockets

STATIC = Path(__file__).parent / "static"
PAGES = (
    "/",
    "/watch",
    "/play/{game}",
    "/rules/{game}",
    "/j/{code}",
    "/t/{id}",
    "/r/{id}",
    "/replay",
    "/replay/{id}",
    "/hall/{id}",
    "/referee/{id}",
    "/print/{id}/{sheet}",
    "/admin",
    "/admin/{id}",
)

_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Ids have no 0, 1 or 8.
_LOOKALIKES = str.maketrans("018", "oib")


def build_app(hub: Hub, lobby: Lobby, sockets: Sockets, files: Files) -> web.Application:
    lookups = limits.Rate(limits.CODE_LOOKUPS_A_SECOND, limits.CODE_LOOKUP_BURST)

    async def health(request: web.Request) -> web.Response:
        return responses.json({"status": "ok"})

    async def stream(request: web.Request) -> web.Response:
        name = request.match_info["id"]
        if name == "lobby":
            return responses.json(await lobby.view(name))
        fold = (await hub.existing(name)).fold
        return responses.json(fold.kind.view(fold.state))

    async def join_code(request: web.Request) -> web.Response:
        if not lookups.allows():
            raise Refusal("too_fast", "too many codes are being tried")
        code = re.sub(r"[\s-]", "", request.match_info["code"]).lower().translate(_LOOKALIKES)
        found = len(code) == JOIN_CODE_LENGTH and await hub.store.find(f"t-{code}")
        if not found:
            raise Refusal("not_found", "no tournament has that code")
        return responses.json({"id": found})

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    app = web.Application(middlewares=[responses.refusals])
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/healthz", health),
            web.get("/ws", sockets.handle),
            web.get("/api/streams/{id}", stream),
            web.get("/api/codes/{code}", join_code),
            *files.routes(),
            *records.routes(hub),
            *replays.routes(hub),
            *(route for extras in all_extras().values() for route in extras.routes(hub)),
            web.static("/assets", STATIC / "assets"),
            *(web.get(path, page) for path in PAGES),
        ]
    )
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    caching = "no-store" if request.path.startswith("/api/") else "no-cache"
    if request.path.startswith("/assets/") and response.status < 400:
        caching = "max-age=31536000, immutable"  # named by their hash
    response.headers.update(
        {
            "Cache-Control": caching,
            "Content-Security-Policy": _POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    )
