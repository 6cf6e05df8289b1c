"""The public records that anyone can check."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from server.files.records import record_file
from server.live.hub import Hub
from server.store.interface import Row
from server.web import fetching, responses

MOST_TOURNAMENTS_WAITING = 16
ENDING = ".record.json"


def routes(hub: Hub) -> list[web.RouteDef]:
    records = _Records(hub)
    return [
        web.get("/api/rooms/{id}/record", records.game),
        web.get("/api/rooms/{id}/start", records.start),
        web.get("/api/tournaments/{id}/record", records.tournament),
    ]


class _Records:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._waiting: dict[str, asyncio.Task[bytes]] = {}
        self._writing = asyncio.Lock()

    async def game(self, request: web.Request) -> web.Response:
        room, rows = await self._closed(request)
        body = await asyncio.to_thread(record_file.write_game, room.id, rows)
        return _download(body, f"{room.game.name} {room.id.removeprefix('r-')}")

    async def start(self, request: web.Request) -> web.Response:
        room, rows = await self._closed(request)
        return responses.json(record_file.start_of(room.id, rows))

    async def _closed(self, request: web.Request) -> tuple[Room, list[Row]]:
        room = await fetching.room(self._hub, request.match_info["id"])
        if room.is_open:
            raise Refusal("not_decided", "the seed stays secret until the room has closed")
        rows = await self._hub.store.read(room.id, 0)
        if not rows:
            raise Refusal("not_found", "it has been deleted")
        return room, rows

    async def tournament(self, request: web.Request) -> web.Response:
        """Anyone may ask, so one is written at a time, and a hall that asks at once shares it."""
        tournament = await fetching.tournament(self._hub, request.match_info["id"])
        if tournament.id not in self._waiting:
            if len(self._waiting) >= MOST_TOURNAMENTS_WAITING:
                raise Refusal("too_fast", "too many records are being written")
            self._waiting[tournament.id] = asyncio.create_task(self._write(tournament.id))
        body = await asyncio.shield(self._waiting[tournament.id])
        return _download(body, tournament.settings.name)

    async def _write(self, stream: str) -> bytes:
        async with self._writing:
            del self._waiting[stream]  # whoever asks from now on may have seen a later result
            logs = await fetching.logs(self._hub, stream)
            return await fetching.worked(self._hub, record_file.write_tournament, stream, logs)


def _download(body: bytes, title: str) -> web.Response:
    response = responses.download(body, "application/json", title, ENDING)
    response.enable_compression()
    return response
