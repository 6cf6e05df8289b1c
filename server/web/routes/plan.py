"""Works out a day's plan for the form that sets up a tournament."""

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.views.plan import PlannedDay, day_plan
from server.web import fetching, responses

MOST_BYTES = 64 * 1024


def routes() -> list[web.RouteDef]:
    async def plan(request: web.Request) -> web.Response:
        try:
            day = msgspec.json.decode(await fetching.body(request, MOST_BYTES), type=PlannedDay)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Refusal("malformed", str(error)) from None
        return responses.json(day_plan(day))

    return [web.post("/api/plan", plan)]
