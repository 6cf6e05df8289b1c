"""Puts the aiohttp application together from its middleware, headers and routes."""

from collections.abc import Sequence

from aiohttp import web

from server.backups.service import Backups
from server.web import origins
from server.web.limits.addresses import ClientAddresses
from server.web.limits.middleware import LimitsMiddleware
from server.web.options import Options
from server.web.routes import (
    hold_again,
    join_codes,
    logo,
    operation,
    pages,
    plan,
    probes,
    records,
    replays,
    results,
    storage,
    streams,
    transfer,
)
from server.web.routes.backups import routes as backup_routes
from server.web.routes.network import NetworkCheck
from server.web.routes.roster.route import Rosters
from server.web.socket.endpoint import Sockets
from server.web.socket.session import SessionServices


def build_app(
    services: SessionServices,
    sockets: Sockets,
    addresses: ClientAddresses,
    key: str,
    options: Options,
    game_routes: Sequence[web.RouteDef],
    backups: Backups | None,
) -> web.Application:
    public = services.public

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Cache-Control"] = _caching(request.path, response.status)
        response.headers.update(origins.headers(request, public.url))

    hub, network = services.hub, NetworkCheck(key, options, public)
    limits = LimitsMiddleware(addresses, services.metrics, hub.damage, key, public)
    app = web.Application(middlewares=[limits.handle, network.count_device])
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            web.get("/ws", sockets.handle),
            *probes.routes(hub, services.metrics, sockets, [key, options.metrics_key or key]),
            *network.routes(),
            *operation.routes(hub, key, options, public),
            *streams.routes(hub, services.lobby),
            *join_codes.routes(hub),
            *plan.routes(),
            *Rosters(hub, key).routes(),
            *results.routes(hub, key),
            *transfer.routes(hub, services.capacity, key),
            *storage.routes(hub, key),
            *backup_routes(backups, sockets, key),
            *hold_again.routes(hub, services.capacity, key),
            *logo.routes(hub, key),
            *records.routes(hub),
            *replays.routes(hub),
            *game_routes,
            *pages.routes(),
        ]
    )
    return app


def _caching(path: str, status: int) -> str:
    if path.startswith("/assets/") and status < 400:
        return "max-age=31536000, immutable"  # named by their hash
    return "no-store" if path.startswith(("/api/", "/metrics")) else "no-cache"
