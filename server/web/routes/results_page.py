"""A tournament's results as one HTML file, which anyone may download with short names."""

import asyncio

from aiohttp import web

from server.files.results import Language
from server.files.results_page.page import ResultsPage
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.routes.results import REST
from server.web.single_flight import SingleFlight


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    files = SingleFlight[bytes](one_at_a_time=True, rest=REST)

    async def download(request: web.Request) -> web.Response:
        if full := request.query.get("names") == "full":
            require_organiser(request.headers, key)
        stream = request.match_info["id"]
        title = (await fetching.tournament(hub, stream)).settings.name
        language: Language = "en" if request.query.get("lang") == "en" else "pl"

        async def write() -> bytes:
            page = ResultsPage(await fetching.tournament(hub, stream), language, full)
            return await asyncio.to_thread(page.write)

        body = await files.run((stream, language, full), write)
        return responses.download(body, "text/html; charset=utf-8", title, ".html")

    return [web.get("/api/tournaments/{id}/results.html", download)]
