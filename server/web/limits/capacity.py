"""Whether the server takes another tournament or friendly game."""

import time

from engine.matchmaking import Seek
from engine.refusal import Refusal
from engine.room.commands import InviteFriend, PlayBot, PlayTogether, Rematch, Sit, StartEarly
from engine.room.state import Room
from engine.structs import Tagged
from engine.tournament.commands import CreateTournament
from server.live.hub import Hub
from server.web.limits import limits

OPENS_A_ROOM = (InviteFriend, PlayBot, PlayTogether, Seek, Rematch, StartEarly)
"""A cup's rooms are opened by its tournament, and are never refused."""
BEGINS_A_FRIENDLY_GAME = (*OPENS_A_ROOM, Sit)
RECOUNT_SECONDS = 1


def _seats_a_bot(command: Tagged) -> bool:
    return isinstance(command, PlayBot | PlayTogether | StartEarly) and command.level is not None


class Capacity:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._open_rooms = 0
        self._recount_at = 0.0

    async def require(self, stream: str, command: Tagged) -> None:
        try:
            if isinstance(command, CreateTournament):
                await self.require_tournament()
            else:
                await self._require_room(with_bot=_seats_a_bot(command))
        except Refusal:
            # A resent command that has already made its stream is owed its `ack`.
            creates_stream = not isinstance(command, Seek | Rematch | StartEarly)
            if not (creates_stream and (await self._hub.loaded(stream)).snapshot.state is not None):
                raise

    async def require_friendly_games(self, stream: str, key: str) -> None:
        if (await self._hub.settings()).friendly_games:
            return
        live = await self._hub.loaded(stream)
        in_a_cup = isinstance(room := live.snapshot.state, Room) and room.setup.origin
        if not (in_a_cup or live.has_stored(key)):  # a resent command is owed its `ack`
            raise Refusal("friendly_closed", "the organiser has closed friendly games")

    async def require_tournament(self) -> None:
        if await self._hub.store.count("t-") >= limits.TOURNAMENTS:
            raise Refusal("too_many", f"a server keeps at most {limits.TOURNAMENTS} tournaments")

    async def _require_room(self, with_bot: bool) -> None:
        if with_bot and self._hub.workers.bot_jobs >= limits.BOT_MOVES_WAITING:
            raise Refusal("too_many", "the bots are all busy")
        if time.monotonic() >= self._recount_at:
            self._recount_at = time.monotonic() + RECOUNT_SECONDS
            self._open_rooms = await self._hub.store.count_waking()
        if self._open_rooms >= limits.OPEN_ROOMS:
            raise Refusal("too_many", f"at most {limits.OPEN_ROOMS} rooms are open at once")
