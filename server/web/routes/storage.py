"""What the organiser must know of the store: damage, and how full it is."""

from itertools import islice
from weakref import WeakKeyDictionary

from aiohttp import web

from engine.room.state import Room
from engine.tournament.state import Tournament
from server.live.discarding import before_damage, discard, is_damaged
from server.live.hub import Hub
from server.protocol.http_answers import DamagedStream, Storage
from server.store.interface import DamagedLog
from server.web import responses
from server.web.identity import require_organiser

NEARLY_FULL = 0.8
MOST_LISTED = 20


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    described = WeakKeyDictionary[DamagedLog, DamagedStream]()

    async def describe(damage: DamagedLog) -> DamagedStream | None:
        if damage not in described and (before := await before_damage(hub, damage.stream)):
            described[damage] = _described(damage, before.state)
        return described.get(damage)

    async def status(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        if stream := request.query.get("check"):  # another node may have been the one to find it
            await is_damaged(hub, stream)
        found = list(islice(reversed(hub.damage.found.values()), MOST_LISTED))
        damaged = [line for each in found if (line := await describe(each))]
        used, limit = await hub.store.memory() or (None, None)
        nearly_full = hub.store.full or bool(used and limit and used >= NEARLY_FULL * limit)
        return responses.json(Storage(damaged, used, limit, nearly_full, hub.store.full))

    async def delete(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        await discard(hub, request.match_info["id"])
        return await status(request)

    return [web.get("/api/storage", status), web.post("/api/damaged/{id}/delete", delete)]


def _described(damage: DamagedLog, state: object) -> DamagedStream:
    stream, name = damage.stream, None
    tournament = stream if stream.startswith("t-") else None
    if isinstance(state, Tournament):
        name = state.settings.name
    elif isinstance(state, Room):
        name = " – ".join(seated.player.name for seated in state.seats)
        tournament = state.setup.origin.tournament if state.setup.origin else None
    return DamagedStream(stream, damage.event, name, tournament)
