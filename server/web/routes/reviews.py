"""The review of a finished game: its blunders, its luck, or whatever its game can tell."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Played, Room
from engine.structs import Struct
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.single_flight import SingleFlight

KEPT_REVIEWS = 256
MOST_AT_ONCE = 32

Reviewer = Callable[[Any, Sequence[Played]], Struct | None]
"""A game's `Extras.review`."""


def routes(hub: Hub, reviewer_of: Callable[[Room], Reviewer]) -> list[web.RouteDef]:
    reviews = SingleFlight[bytes | None](
        keep=KEPT_REVIEWS,
        most=MOST_AT_ONCE,
        too_many=f"{MOST_AT_ONCE} games are being worked through",
    )

    async def write(room: Room) -> bytes | None:
        review = await fetching.in_worker(hub, reviewer_of(room), room.setup.rules, room.history)
        return None if review is None else msgspec.json.encode(review)

    async def answer(request: web.Request) -> web.Response:
        room = await fetching.room(hub, request.match_info["id"])
        if room.phase != "over":
            raise Refusal("not_decided", "only a finished game has a review")
        body = await reviews.run(fetching.fingerprint(room), partial(write, room))
        return responses.json(None, 202) if body is None else responses.compressed_json(body)

    return [web.get("/api/rooms/{id}/review", answer)]
