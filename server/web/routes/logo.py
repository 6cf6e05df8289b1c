"""The school's logo, which the organiser uploads and the hall screen and the papers fetch."""

from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.logo import SetLogo
from engine.tournament.state import MOST_LOGO_BYTES
from server.files.logo import read_logo
from server.live.hub import Hub
from server.protocol.http_answers import TournamentId
from server.web import fetching, responses
from server.web.identity import require_organiser


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    async def show(request: web.Request) -> web.Response:
        logo = (await fetching.tournament(hub, request.match_info["id"])).logo
        if logo is None:
            raise Refusal("not_found", "this tournament has no logo")
        return web.Response(body=logo.png, content_type="image/png")

    async def upload(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        logo = read_logo(await fetching.body(request, MOST_LOGO_BYTES))
        tournament = await fetching.tournament(hub, request.match_info["id"])
        await hub.require(tournament.id, SetLogo(logo))
        return responses.json(TournamentId(tournament.id))

    path = "/api/tournaments/{id}/logo"
    return [web.get(path, show), web.post(path, upload)]
