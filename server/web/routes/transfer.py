"""Exports a whole tournament as one file, and imports such a file."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from engine.stream import Actor
from engine.tournament.commands import SetBreak
from engine.tournament.state import Tournament
from server.files import transfer
from server.live.hub import Hub
from server.protocol.http_answers import TournamentId
from server.store.interface import Conflict
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.limits.capacity import Capacity

_ORGANISER = Actor("", organiser=True)


def routes(hub: Hub, capacity: Capacity, key: str) -> list[web.RouteDef]:
    async def export(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        tournament = await fetching.tournament(hub, request.match_info["id"])
        logs, now = await fetching.logs(hub, tournament.id), hub.store.now()
        body = await asyncio.to_thread(transfer.write_transfer, tournament.id, logs, now)
        return responses.download(
            body, "application/json", tournament.settings.name, ".plansza.json"
        )

    async def import_(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        await capacity.require_tournament()
        data = await fetching.body(request, transfer.MOST_BYTES)
        appends = await asyncio.to_thread(transfer.read_transfer, data, hub.store.now())
        try:
            await hub.store.restore(appends)
        except Conflict:
            raise Refusal("already_here", "delete this server's copy first") from None
        await hub.reload([append.stream for append in appends])
        tournament: Tournament = (await hub.existing(appends[0].stream)).snapshot.state
        # Its players are not here yet, so no clock may run.
        for cup in sorted({cup for cup, _ in tournament.called_to.values()}):
            await hub.execute(
                tournament.id, SetBreak(cup, True, reason="technical"), None, _ORGANISER
            )
        return responses.json(TournamentId(tournament.id), 201)

    return [web.get("/api/tournaments/{id}/export", export), web.post("/api/tournaments", import_)]
