"""Works out a day's plan for the form that sets up a tournament."""

from aiohttp import web

from engine.tournament.views.plan import PlannedDay, day_plan
from server.web import fetching, responses

MOST_BYTES = 64 * 1024


def routes() -> list[web.RouteDef]:
    async def plan(request: web.Request) -> web.Response:
        day = await fetching.json_body(request, PlannedDay, MOST_BYTES)
        return responses.json(day_plan(day))

    return [web.post("/api/plan", plan)]
