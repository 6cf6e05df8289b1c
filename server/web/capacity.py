"""Whether the server has room for another tournament or friendly game."""

from engine.matchmaking import Seek
from engine.record import Tagged
from engine.refusal import Refusal
from engine.room.commands import InviteFriend, PlayBot, Rematch
from server.live.hub import Hub
from server.web import limits

OPENS_A_ROOM = (InviteFriend, PlayBot, Seek, Rematch)
"""A cup's rooms are opened by its tournament, and are never refused."""


class Capacity:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def require(self, stream: str, command: Tagged) -> None:
        try:
            await self._require_room(isinstance(command, PlayBot))
        except Refusal:
            # A resent command that has already made its stream is owed its `ack`.
            founds = not isinstance(command, Seek | Rematch)
            if not (founds and (await self._hub.loaded(stream)).fold.state is not None):
                raise

    async def _require_room(self, with_bot: bool) -> None:
        if with_bot and self._hub.workers.slow.waiting >= limits.BOT_MOVES_WAITING:
            raise Refusal("too_many", "the bots are all busy")
