"""The public records that anyone can check."""

import asyncio
from functools import partial

from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from server.files.records import record_file
from server.live.hub import Hub
from server.store.interface import Row
from server.web import fetching, responses
from server.web.single_flight import SingleFlight

MOST_TOURNAMENTS_WAITING = 16
ENDING = ".record.json"


def routes(hub: Hub) -> list[web.RouteDef]:
    tournaments = SingleFlight[bytes](
        one_at_a_time=True,
        most=MOST_TOURNAMENTS_WAITING,
        too_many="too many records are being written",
    )

    async def game(request: web.Request) -> web.Response:
        room, rows = await _closed_room(hub, request.match_info["id"])
        body = await asyncio.to_thread(record_file.write_game, room.id, rows)
        return _download(body, f"{room.game.name} {room.id.removeprefix('r-')}")

    async def start(request: web.Request) -> web.Response:
        room, rows = await _closed_room(hub, request.match_info["id"])
        return responses.json(record_file.start_of(room.id, rows))

    async def tournament(request: web.Request) -> web.Response:
        state = await fetching.tournament(hub, request.match_info["id"])
        body = await tournaments.run(state.id, partial(_write_tournament, hub, state.id))
        return _download(body, state.settings.name)

    return [
        web.get("/api/rooms/{id}/record", game),
        web.get("/api/rooms/{id}/start", start),
        web.get("/api/tournaments/{id}/record", tournament),
    ]


async def _closed_room(hub: Hub, stream: str) -> tuple[Room, list[Row]]:
    room = await fetching.room(hub, stream)
    if room.is_open:
        raise Refusal("not_decided", "the seed stays secret until the room has closed")
    rows = await hub.store.read(room.id, 0)
    if not rows:
        raise Refusal("not_found", "it has been deleted")
    return room, rows


async def _write_tournament(hub: Hub, stream: str) -> bytes:
    logs = await fetching.logs(hub, stream)
    return await fetching.in_worker(hub, record_file.write_tournament, stream, logs)


def _download(body: bytes, title: str) -> web.Response:
    response = responses.download(body, "application/json", title, ENDING)
    response.enable_compression()
    return response
