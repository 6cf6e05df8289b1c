"""Fetches what a route needs: a stream's state or logs, the body, or a worker's result."""

import hashlib
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, TypeVar

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from engine.room.state import Room
from engine.tournament.state import Tournament
from server.codec import pack
from server.live.hub import Hub
from server.store.interface import Log, Row
from server.store.log_damage import whole
from server.work.pool import WorkFailed

T = TypeVar("T")
log = logging.getLogger(__name__)

MOST_UNSPOOLED_BYTES = 8 * 2**20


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
    if (state := await hub.tournament(stream)) is None:
        raise Refusal("not_found", "no such tournament")
    return state


async def logs(hub: Hub, stream: str) -> dict[str, list[Row]]:
    """The logs of a tournament and of all its rooms."""
    _, found = await salvaged(hub, stream)
    return {each: whole(each, log) for each, log in found.items()}


async def salvaged(hub: Hub, stream: str) -> tuple[Tournament, dict[str, Log]]:
    """A tournament, and what can be read of those logs."""
    while True:
        state = await tournament(hub, stream)
        read = await hub.store.salvage([stream, *state.rooms])
        # A room that was opened meanwhile would be in the tournament's log, but not here.
        if len((await tournament(hub, stream)).rooms) == len(state.rooms):
            return state, read


def require_within(request: web.Request, limit: int) -> None:
    """Refuses a body by its stated length, before any of it is read."""
    if (request.content_length or 0) > limit:
        raise _too_large(limit)


async def body(request: web.Request, limit: int) -> bytes:
    require_within(request, limit)
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise _too_large(limit) from None


async def json_body(request: web.Request, type: type[T], limit: int) -> T:
    try:
        return msgspec.json.decode(await body(request, limit), type=type)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("malformed", str(error)[:200]) from None


@asynccontextmanager
async def spooled_body(request: web.Request, limit: int) -> AsyncIterator[IO[bytes]]:
    """The body as a file, which is on the disk unless it is small."""
    require_within(request, limit)
    with SpooledTemporaryFile(MOST_UNSPOOLED_BYTES) as file:
        async for chunk in request.content.iter_any():
            if file.tell() + len(chunk) > limit:
                raise _too_large(limit)
            try:
                file.write(chunk)
            except OSError as error:
                raise Refusal("storage_unavailable", f"cannot keep it: {error.strerror}") from None
        yield file


def _too_large(limit: int) -> Refusal:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
    return Refusal("too_large", f"the file has more than {size}")


async def in_worker(hub: Hub, function: Callable[..., T], *arguments: object) -> T:
    """Calls the function in the slow lane, and turns a failed worker into a refusal."""
    try:
        return await hub.workers.slow.run(function, *arguments)
    except WorkFailed as error:
        log.error("%s failed: %s", function.__name__, error)
        raise Refusal("server_error", "the worker failed, or took too long") from None
