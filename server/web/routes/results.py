"""A tournament's results as a spreadsheet, which anyone may download."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from server.files import sheets
from server.files.results import Language, Results
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import has_bearer_key
from server.web.single_flight import SingleFlight

REST = 4
"""The pause after a file, in multiples of its writing time: the thread slows the event loop."""

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    files = SingleFlight[bytes](one_at_a_time=True, rest=REST)

    async def download(request: web.Request) -> web.Response:
        stream, ending = request.match_info["id"], request.match_info["format"]
        title = (await fetching.tournament(hub, stream)).settings.name
        language: Language = "en" if request.query.get("lang") == "en" else "pl"
        separator = request.query.get("separator", "semicolon")
        if separator not in ("semicolon", "comma"):
            raise Refusal("malformed", "separator is semicolon or comma")
        commas = separator == "comma"
        full = has_bearer_key(request.headers, key)

        async def write() -> bytes:
            results = Results(await fetching.tournament(hub, stream), language, full)
            if ending == "csv":
                return await asyncio.to_thread(
                    lambda: sheets.write_csv(results.standings(), commas)
                )
            return await asyncio.to_thread(lambda: sheets.write_xlsx(results.sheets()))

        body = await files.run((stream, language, full, ending, commas), write)
        return responses.download(body, _CONTENT_TYPES[ending], title, f".{ending}")

    return [web.get("/api/tournaments/{id}/results.{format:csv|xlsx}", download)]
