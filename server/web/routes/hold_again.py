"""The route that makes a new tournament from an earlier one."""

from typing import Annotated

import msgspec
from aiohttp import web

from engine.stream import stream_id
from engine.structs import Struct, Text
from engine.tournament.hold_again import HoldAgain
from server.live.hub import Hub
from server.protocol.client_messages import ID_LENGTH
from server.protocol.http_answers import TournamentId
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.limits.capacity import Capacity
from server.web.limits.limits import MESSAGE_BYTES


class _Order(Struct):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=ID_LENGTH)]
    """The new tournament's id derives from it, so an order that is sent twice counts once."""
    name: Text | None = None
    people: bool = False


def routes(hub: Hub, capacity: Capacity, key: str) -> list[web.RouteDef]:
    async def again(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        order = await fetching.json_body(request, _Order, MESSAGE_BYTES)
        earlier = await fetching.tournament(hub, request.match_info["id"])
        # The key is mixed in, since whoever can work out a tournament's id can open it.
        stream = stream_id("t", key, earlier.id, order.id)
        if (await hub.loaded(stream)).snapshot.state is None:
            await capacity.require_tournament()
        name = earlier.settings.name if order.name is None else order.name
        await hub.require(stream, HoldAgain(earlier, name, order.people), "again")
        return responses.json(TournamentId(stream), 201)

    return [web.post("/api/tournaments/{id}/again", again)]
