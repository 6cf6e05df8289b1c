"""The HTTP routes: read-only JSON, join codes, the socket and the built client."""

import re
from pathlib import Path

from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.views.view import JOIN_CODE_LENGTH
from server.games.extras import all_extras
from server.protocol.http_answers import TournamentId
from server.web import origins, responses
from server.web.limits import limits
from server.web.limits.guard import Guard
from server.web.limits.guesses import Guesses
from server.web.limits.visitors import VISITOR
from server.web.options import Options
from server.web.routes import probes, records, replays
from server.web.routes.files import Files
from server.web.routes.reach import Reach
from server.web.routes.roster import Rosters
from server.web.socket.endpoint import Sockets
from server.web.socket.session import Shared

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

# Ids have no 0, 1 or 8.
_LOOKALIKES = str.maketrans("018", "oib")


def build_app(
    shared: Shared, sockets: Sockets, guard: Guard, key: str, options: Options
) -> web.Application:
    hub, lobby, guesses = shared.hub, shared.lobby, Guesses(limits.WRONG_JOIN_CODES)

    async def stream(request: web.Request) -> web.Response:
        name, visitor = request.match_info["id"], request[VISITOR]
        if name == "lobby":
            return responses.json(await lobby.view(name))
        # Loaded first: with a wait after its turn, a whole queue would pass before any is charged.
        fold = (await hub.existing(name)).fold
        await visitor.turn_to_view(lambda: request.transport is None)
        with visitor.viewing():
            return responses.json(fold.kind.view(fold.state))

    async def join_code(request: web.Request) -> web.Response:
        await guesses.turn(request[VISITOR].address, lambda: request.transport is None)
        code = re.sub(r"[\s-]", "", request.match_info["code"]).lower().translate(_LOOKALIKES)
        found = len(code) == JOIN_CODE_LENGTH and await hub.store.find(f"t-{code}")
        if not found:
            raise Refusal("not_found", "no tournament has that code")
        guesses.was_right()
        return responses.json(TournamentId(found))

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Cache-Control"] = _caching(request.path, response.status)
        response.headers.update(origins.headers(request, options.public_url))

    reach = Reach(key, options)
    app = web.Application(middlewares=[guard.admit, reach.note])
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            *probes.routes(shared, sockets, [key, options.metrics_key or key]),
            web.get("/ws", sockets.handle),
            web.get("/api/streams/{id}", stream),
            web.get("/api/codes/{code}", join_code),
            web.get("/api/network", reach.report),
            *Files(hub, shared.capacity, key).routes(),
            *Rosters(hub, key).routes(),
            *records.routes(hub),
            *replays.routes(hub),
            *(route for extras in all_extras().values() for route in extras.routes(hub)),
            web.static("/assets", STATIC / "assets"),
            *(web.get(path, page) for path in PAGES),
        ]
    )
    return app


def _caching(path: str, status: int) -> str:
    if path.startswith("/assets/") and status < 400:
        return "max-age=31536000, immutable"  # named by their hash
    return "no-store" if path.startswith(("/api/", "/metrics")) else "no-cache"
