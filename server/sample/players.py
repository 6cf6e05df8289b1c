"""The sample's players, who move as the demo's do.

Each step reads only what is stored, so the sample goes on after a restart, follows any ruling, and
can be played by several nodes at once.
"""

import asyncio
import logging
from collections.abc import Callable
from random import Random

import msgspec

from engine.games import Move
from engine.refusal import Refusal
from engine.room.commands import Play, Ready
from engine.room.state import Room
from engine.stream import Actor
from server.codec import pack, unpack
from server.games.extras import Json, extras_of
from server.live.hub import Hub

log = logging.getLogger(__name__)

PERSON_PREFIX = "sample-"
"""No token hashes to it. A seat whose card a device has claimed is left to that device."""
STEP_SECONDS = 0.2
IDLE_SECONDS = 1
READY_MS = 5_000
"""Time for the hall screen to show a call."""


class _Device:
    """Keeps a player present in their room, which would otherwise report them as missing."""

    def __init__(self, person: str) -> None:
        self.actor = Actor(person)
        self.send: Callable[[bytes], None] = lambda _: None

    def dismiss(self, stream: str) -> None:
        pass


class SamplePlayers:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._random = Random()
        self._devices: dict[tuple[str, str], _Device] = {}
        """By room and person."""

    async def run(self) -> None:
        while True:
            await asyncio.sleep(STEP_SECONDS if self._devices else IDLE_SECONDS)
            try:
                rooms = [] if self._hub.retired else await self._open_rooms()
                self._attend(rooms)
                await asyncio.gather(*map(self._act, rooms))
            except Refusal:  # the store is away, or a room has just been deleted
                continue
            except Exception:  # a sample must never bring a real tournament's server down
                log.exception("the sample's players have stopped")
                return

    async def _open_rooms(self) -> list[Room]:
        stream = (await self._hub.settings()).sample
        if not (tournament := stream and await self._hub.tournament(stream)):
            return []
        called = (tournament.latest_room(*match) for match in set(tournament.called_to.values()))
        rooms = [(await self._hub.loaded(room)).snapshot.state for room in called]
        return [room for room in rooms if room and room.is_open]

    def _attend(self, rooms: list[Room]) -> None:
        seated = {(room.id, seat.player.person) for room in rooms for seat in room.seats}
        for room, person in self._devices.keys() - seated:
            self._hub.stream(room).audience.leave(self._devices.pop((room, person)))
        for room, person in seated - self._devices.keys():
            if person.startswith(PERSON_PREFIX):
                live, device = self._hub.stream(room), _Device(person)
                self._devices[room, person] = device
                live.audience.join(device, live.snapshot, None)

    async def _act(self, room: Room) -> None:
        """A refusal is ignored: a judge or another node was quicker, and the next step sees it."""
        waited = self._hub.store.now() - room.since
        for number, seat in enumerate(room.seats):
            if not (device := self._devices.get((room.id, seat.player.person))) or room.pause:
                continue
            if room.phase == "waiting":
                if seat.entropy is None and waited >= READY_MS:
                    ready = Ready(self._random.randbytes(16).hex())
                    await self._hub.execute(room.id, ready, actor=device.actor)
            elif number == room.turn and not room.pending and waited >= pace_ms(room):
                await self._hub.execute(room.id, self._play(room), actor=device.actor)

    def _play(self, room: Room) -> Play:
        position: Json = unpack(pack(room.game.view(room.position)), Json)
        move = extras_of(room.game.name).script.choose(position, self._random)
        return Play(room.decision, msgspec.convert(move, Move))


def pace_ms(room: Room) -> float:
    return extras_of(room.game.name).script.pace * 1000
