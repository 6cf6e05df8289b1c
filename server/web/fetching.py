"""Fetches what a route needs: a stream's state or logs, the body, or a worker's result."""

import hashlib
import logging
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from engine.tournament.state import Tournament
from server.codec import pack
from server.live.hub import Hub
from server.store.interface import Row
from server.work.pool import WorkFailed

T = TypeVar("T")
log = logging.getLogger(__name__)


async def room(hub: Hub, stream: str) -> Room:
    state = (await hub.existing(stream)).snapshot.state
    if not isinstance(state, Room):
        raise Refusal("not_found", "no such room")
    return state


def fingerprint(room: Room) -> bytes:
    """A cache key for what follows from a game's plays.

    A room's id will not do: a take-back, or the import of another copy, changes its plays.
    """
    return hashlib.sha256(pack((room.setup.rules, room.setup.deciding, room.history))).digest()


async def tournament(hub: Hub, stream: str) -> Tournament:
    state = (await hub.existing(stream)).snapshot.state
    if not isinstance(state, Tournament) or state.deleted:
        raise Refusal("not_found", "no such tournament")
    return state


async def logs(hub: Hub, stream: str) -> dict[str, list[Row]]:
    """The logs of a tournament and of all its rooms."""
    while True:
        rooms = (await tournament(hub, stream)).rooms
        read = await hub.store.read_all([stream, *rooms])
        # A room that was opened meanwhile would be in the tournament's log, but not here.
        if len((await tournament(hub, stream)).rooms) == len(rooms):
            return read


async def body(request: web.Request, limit: int) -> bytes:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
    too_large = Refusal("too_large", f"the file has more than {size}")
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None


async def in_worker(hub: Hub, function: Callable[..., T], *arguments: object) -> T:
    """Calls the function in the slow lane, and turns a failed worker into a refusal."""
    try:
        return await hub.workers.slow.run(function, *arguments)
    except WorkFailed as error:
        log.error("%s failed: %s", function.__name__, error)
        raise Refusal("server_error", "the worker failed, or took too long") from None
