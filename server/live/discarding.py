"""Deletes a stream that is too damaged to take a command."""

import asyncio

from engine.refusal import Refusal
from engine.room.state import Room
from engine.tournament.state import Tournament
from server.live.hub import Hub
from server.live.salvage import rebuild
from server.live.snapshot import Snapshot
from server.live.stream import Refresh
from server.store.interface import Append, Log


async def is_damaged(hub: Hub, stream: str) -> bool:
    """Whether it refuses commands. A copy in memory from before the damage still takes them."""
    result = await hub.execute(stream, Refresh())
    return isinstance(result, Refusal) and result.code == "damaged"


async def before_damage(hub: Hub, stream: str) -> Snapshot | None:
    """Reads a stream again, and reports its damage. None if it is sound."""
    log = (await hub.store.salvage([stream]))[stream]
    snapshot, damage = await asyncio.to_thread(rebuild, stream, log)
    if damage is None:
        hub.damage.forget([stream])
        return None
    hub.damage.report(damage)
    return snapshot


async def discard(hub: Hub, stream: str) -> None:
    """A tournament goes with all its rooms. A queue, or the server's settings, begins again."""
    if (snapshot := await before_damage(hub, stream)) is None:
        raise Refusal("not_found", "no such damaged stream")
    rooms = await rooms_of(hub, stream, snapshot.state) if stream.startswith("t-") else []
    await hub.erase([stream, *rooms])
    if not stream.startswith(("t-", "r-")):
        await hub.store.restore([Append(stream, 0, [])])  # lifts the tombstone


async def rooms_of(hub: Hub, stream: str, before: Tournament | None) -> list[str]:
    """A damaged tournament's rooms. Those opened after the damage name it in their first events."""
    rooms = set(before.rooms if before else ())
    for room in set(await hub.store.mentioning("r-", stream)) - rooms:
        log = (await hub.store.salvage([room]))[room]
        opened: Room | None = rebuild(room, Log(log.rows[:1], 1, None))[0].state
        if opened is None or (opened.setup.origin and opened.setup.origin.tournament == stream):
            rooms.add(room)
    return sorted(rooms)
