"""Replays and reviews of games."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from server.games.extras import extras_of
from server.live.hub import Hub
from server.protocol.http_answers import Replay
from server.web import fetching, responses

PAGE_BYTES = 512 * 1024
"""An answer ends with the position that takes it past this."""
SHORT_GAME = 20
"""Plays that cost less than a hand-over to a thread."""
KEPT_REPLAYS = 64
KEPT_REVIEWS = 256
MOST_AT_ONCE = 32
"""Replays being worked out, and as many reviews."""


class Shared:
    """Answers that are worked out once for all who ask. None and failures are not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[Hashable, bytes] = OrderedDict()
        self._running: dict[Hashable, asyncio.Task[bytes | None]] = {}

    async def get(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, bytes | None]]
    ) -> bytes | None:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._running:
            if len(self._running) >= MOST_AT_ONCE:
                raise Refusal("too_fast", f"{MOST_AT_ONCE} games are being worked through")
            self._running[key] = asyncio.create_task(self._run(key, work))
        # Not shielded: only a shutdown cancels a request, and that should end the work too.
        return await self._running[key]

    async def _run(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, bytes | None]]
    ) -> bytes | None:
        try:
            answer = await work()
        finally:
            del self._running[key]
        if answer is not None:
            self._kept[key] = answer
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)
        return answer


def _states(room: Room) -> Iterator[object]:
    state = room.game.start(room.setup.rules, room.setup.deciding)
    yield state
    for played in room.history:
        state = room.game.apply(state, played.play, played.spent)
        yield state


def _replayed(room: Room, first: int) -> bytes:
    positions, size = [], 0
    for state in islice(_states(room), first, None):
        positions.append(msgspec.Raw(msgspec.json.encode(room.game.view(state))))
        size += len(positions[-1])
        if size > PAGE_BYTES:
            break
    return msgspec.json.encode(Replay(first, len(room.history), positions))


async def _replay(room: Room, first: int) -> bytes:
    if len(room.history) <= SHORT_GAME:
        return _replayed(room, first)
    return await asyncio.to_thread(_replayed, room, first)


async def _review(hub: Hub, room: Room) -> bytes | None:
    review = extras_of(room.game.name).review
    if review is None:
        raise Refusal("not_offered_here", "this game has no review")
    story = await fetching.worked(hub, review, room.setup.rules, room.history)
    return None if story is None else msgspec.json.encode(story)


def _answer(body: bytes | None) -> web.Response:
    if body is None:
        return responses.json(None, 202)
    response = web.Response(body=body, content_type="application/json")
    response.enable_compression()
    return response


def routes(hub: Hub) -> list[web.RouteDef]:
    replays, reviews = Shared(KEPT_REPLAYS), Shared(KEPT_REVIEWS)

    async def replay(request: web.Request) -> web.Response:
        given = request.query.get("from", "0")
        if not re.fullmatch("[0-9]{1,9}", given):
            raise Refusal("malformed", "`from` is a number of plays, from 0")
        room, first = await fetching.room(hub, request.match_info["id"]), int(given)
        # A decision's number never repeats, so it names the history even after a take-back.
        key = room.id, room.decision, first
        return _answer(await replays.get(key, partial(_replay, room, first)))

    async def review(request: web.Request) -> web.Response:
        room = await fetching.room(hub, request.match_info["id"])
        if room.phase != "over":
            raise Refusal("not_decided", "only a finished game has a review")
        return _answer(await reviews.get(room.id, partial(_review, hub, room)))

    return [web.get("/api/rooms/{id}/replay", replay), web.get("/api/rooms/{id}/review", review)]
