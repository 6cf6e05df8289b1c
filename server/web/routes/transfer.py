"""Exports a whole tournament as one file, and imports such a file."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from server.files.export import export_tournament
from server.files.importing import read_transfer
from server.files.transfer import MOST_BYTES
from server.live.arrival import held
from server.live.discarding import before_damage, is_damaged, rooms_of
from server.live.hub import Hub
from server.protocol.http_answers import Imported
from server.store.interface import Conflict, Log
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.limits.capacity import Capacity


def routes(hub: Hub, capacity: Capacity, key: str) -> list[web.RouteDef]:
    one_at_a_time = asyncio.Lock()

    async def export(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        stream = request.match_info["id"]
        name, logs = await _logs(hub, stream)
        file = await asyncio.to_thread(export_tournament, stream, logs, hub.store.now())
        for damage in file.damage:
            hub.damage.report(damage)
        ending = ".plansza.json" if file.whole else ".incomplete.plansza.json"
        return responses.download(file.body, "application/json", name, ending)

    async def import_(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        await capacity.require_tournament()
        async with fetching.spooled_body(request, MOST_BYTES) as file, one_at_a_time:
            now = hub.store.now()
            appends, missing = await asyncio.to_thread(read_transfer, file, now)
            appends = await asyncio.to_thread(lambda: [held(each, now) for each in appends])
        try:
            await hub.store.restore(appends)
        except Conflict:
            raise Refusal("already_here", "delete this server's copy first") from None
        await hub.reload([append.stream for append in appends])
        return responses.json(Imported(appends[0].stream, missing), 201)

    return [web.get("/api/tournaments/{id}/export", export), web.post("/api/tournaments", import_)]


async def _logs(hub: Hub, stream: str) -> tuple[str, dict[str, Log]]:
    """A tournament's name, and what can be read of its logs and its rooms', as of one moment."""
    damaged = stream.startswith("t-") and await is_damaged(hub, stream)
    if damaged and (before := await before_damage(hub, stream)):
        name = before.state.settings.name if before.state else stream
        return name, await hub.store.salvage([stream, *await rooms_of(hub, stream, before.state)])
    tournament, logs = await fetching.salvaged(hub, stream)
    return tournament.settings.name, logs
