"""A tournament's results, which anyone may download: as a spreadsheet, or as one HTML file."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.state import Tournament
from server.files import sheets
from server.files.results import Language, Results
from server.files.results_page.page import ResultsPage
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import has_bearer_key, require_organiser
from server.web.single_flight import SingleFlight

REST = 4
"""The pause after a file, in multiples of its writing time: the thread slows the event loop."""

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html; charset=utf-8",
}


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    files = SingleFlight[bytes](one_at_a_time=True, rest=REST)

    async def spreadsheet(request: web.Request) -> web.Response:
        full = has_bearer_key(request.headers, key)
        return await download(request, request.match_info["format"], full)

    async def page(request: web.Request) -> web.Response:
        if full := request.query.get("names") == "full":  # it is published, so only on request
            require_organiser(request.headers, key)
        return await download(request, "html", full)

    async def download(request: web.Request, ending: str, full: bool) -> web.Response:
        stream = request.match_info["id"]
        title = (await fetching.tournament(hub, stream)).settings.name
        language: Language = "en" if request.query.get("lang") == "en" else "pl"
        separator = request.query.get("separator", "semicolon")
        if separator not in ("semicolon", "comma"):
            raise Refusal("malformed", "separator is semicolon or comma")
        commas = separator == "comma"

        async def write() -> bytes:
            latest = await fetching.tournament(hub, stream)
            return await asyncio.to_thread(_file, latest, ending, language, full, commas)

        body = await files.run((stream, language, full, ending, commas), write)
        return responses.download(body, _CONTENT_TYPES[ending], title, f".{ending}")

    return [
        web.get("/api/tournaments/{id}/results.{format:csv|xlsx}", spreadsheet),
        web.get("/api/tournaments/{id}/results.html", page),
    ]


def _file(
    tournament: Tournament, ending: str, language: Language, full: bool, commas: bool
) -> bytes:
    if ending == "html":
        return ResultsPage(tournament, language, full).write()
    results = Results(tournament, language, full)
    if ending == "csv":
        return sheets.write_csv(results.standings(), commas)
    return sheets.write_xlsx(results.sheets())
