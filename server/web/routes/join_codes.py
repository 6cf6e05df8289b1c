"""Finds the tournament that a join code names."""

import re

from aiohttp import web

from engine.refusal import Refusal
from engine.tournament.views.view import JOIN_CODE_LENGTH
from server.live.hub import Hub
from server.protocol.http_answers import TournamentId
from server.web import responses
from server.web.limits import limits
from server.web.limits.addresses import CLIENT_ADDRESS
from server.web.limits.guesses import GuessLimiter

# Ids have no 0, 1 or 8, so whoever types one means the letter that looks like it.
_LOOKALIKES = str.maketrans("018", "oib")


def routes(hub: Hub) -> list[web.RouteDef]:
    guesses = GuessLimiter(limits.WRONG_JOIN_CODES)

    async def look_up(request: web.Request) -> web.Response:
        await guesses.acquire(request[CLIENT_ADDRESS].address, lambda: request.transport is None)
        code = re.sub(r"[\s-]", "", request.match_info["code"]).lower().translate(_LOOKALIKES)
        found = len(code) == JOIN_CODE_LENGTH and await hub.store.find(f"t-{code}")
        if not found:
            raise Refusal("not_found", "no tournament has that code")
        guesses.refund()
        return responses.json(TournamentId(found))

    return [web.get("/api/codes/{code}", look_up)]
