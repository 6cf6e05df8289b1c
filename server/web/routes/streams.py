"""The public view of a stream, or of the lobby, as JSON."""

from aiohttp import web

from server.live.hub import Hub
from server.live.lobby import Lobby
from server.web import responses
from server.web.limits.addresses import CLIENT_ADDRESS


def routes(hub: Hub, lobby: Lobby) -> list[web.RouteDef]:
    async def view(request: web.Request) -> web.Response:
        name, client = request.match_info["id"], request[CLIENT_ADDRESS]
        if name == "lobby":
            return responses.json(await lobby.view(name))
        # The stream is loaded first. With an await between the limit and the charge, all the
        # waiting requests would pass the limit before the first of them was charged.
        snapshot = (await hub.existing(name)).snapshot
        await client.wait_to_view(lambda: request.transport is None)
        with client.charging_view():
            return responses.json(snapshot.kind.view(snapshot.state))

    return [web.get("/api/streams/{id}", view)]
