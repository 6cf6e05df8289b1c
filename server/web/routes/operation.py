"""The console's questions about the server itself, and its button that stops it."""

import logging

from aiohttp import web

from engine.refusal import Refusal
from server.live.hub import Hub
from server.protocol.http_answers import Health, ServerState, WhyNoStop
from server.web import origins, responses
from server.web.identity import require_organiser
from server.web.options import Options
from server.web.public_address import PublicAddress
from server.web.routes.network import reached_at

log = logging.getLogger(__name__)

_REASONS: dict[WhyNoStop, str] = {
    "managed": "other nodes may share this server's data, or a program runs it; stop it there",
    "remote": "only its own computer may stop the server, since only that can start it again",
}


def routes(hub: Hub, key: str, options: Options, public: PublicAddress) -> list[web.RouteDef]:
    def why_no_stop(request: web.Request) -> WhyNoStop | None:
        if hub.store.peers or not options.stop:
            return "managed"
        own = (request.remote or "").removeprefix("::ffff:") == reached_at(request)[0]
        return None if own and not origins.is_forwarded(request, public.url) else "remote"

    async def state(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        await public.refresh()
        sample = (await hub.settings()).sample
        return responses.json(ServerState(public.url, public.fixed, why_no_stop(request), sample))

    async def stop(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        if why := why_no_stop(request):
            raise Refusal("not_offered_here", _REASONS[why])
        assert options.stop
        log.info("the console asks the server to stop")
        options.stop()
        return responses.json(Health("draining"), 202)

    return [web.get("/api/server", state), web.post("/api/server/stop", stop)]
