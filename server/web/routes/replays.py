"""A game's positions, a page at a time, for stepping through it."""

import asyncio
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from server.live.hub import Hub
from server.protocol.http_answers import Replay
from server.web import fetching, responses
from server.web.single_flight import SingleFlight

PAGE_BYTES = 512 * 1024
"""A page ends with the position that takes it past this size."""
SHORT_GAME = 20
"""A game of up to this many plays takes less time than handing it to a thread would."""
KEPT_PAGES = 64
MOST_AT_ONCE = 32


def _states(room: Room) -> Iterator[object]:
    state = room.game.start(room.setup.rules, room.setup.deciding)
    yield state
    for played in room.history:
        state = room.game.apply(state, played.play, played.spent)
        yield state


def _encode_page(room: Room, first: int) -> bytes:
    positions, size = [], 0
    for state in islice(_states(room), first, None):
        positions.append(msgspec.Raw(msgspec.json.encode(room.game.view(state))))
        size += len(positions[-1])
        if size > PAGE_BYTES:
            break
    return msgspec.json.encode(Replay(first, len(room.history), positions))


async def _page(room: Room, first: int) -> bytes:
    if len(room.history) <= SHORT_GAME:
        return _encode_page(room, first)
    return await asyncio.to_thread(_encode_page, room, first)


def routes(hub: Hub) -> list[web.RouteDef]:
    pages = SingleFlight[bytes](
        keep=KEPT_PAGES,
        most=MOST_AT_ONCE,
        too_many=f"{MOST_AT_ONCE} games are being worked through",
    )

    async def replay(request: web.Request) -> web.Response:
        given = request.query.get("from", "0")
        if not re.fullmatch("[0-9]{1,9}", given):
            raise Refusal("malformed", "`from` is a number of plays, from 0")
        room, first = await fetching.room(hub, request.match_info["id"]), int(given)
        key = fetching.fingerprint(room), first
        return responses.compressed_json(await pages.run(key, partial(_page, room, first)))

    return [web.get("/api/rooms/{id}/replay", replay)]
