"""A socket for every role, and tournaments and rooms in the states that access is tested in."""

from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from tests.playing import CHECKERS, CHINCZYK
from tests.server.wire import greeted, settled

ROLES = (
    "organiser",
    "judge",
    "other_games_judge",
    "referee",
    "player",
    "opponent",
    "other_player",
    "observer",
    # Those who had a right, or have it elsewhere
    "dismissed_judge",
    "judges_old_phone",
    "other_tournaments_judge",
    "dismissed_referee",
    "players_old_phone",
    "wrong_key",
)
ONLINE, AT_TABLE, UNDRAWN, OTHER_GAME = range(4)
"""The cups."""
PLAYER, OPPONENT, OTHER_PLAYER = range(3)
"""The entries."""


class Scene(NamedTuple):
    tournament: str | None = None
    room: str | None = None


class Cast(dict):
    def __init__(self, node, sockets):
        super().__init__(sockets)
        self.node = node

    def state(self, stream):
        return self.node.hub.stream(stream).snapshot.state

    async def entries(self):
        organiser, jenga = self["organiser"], {"rules": {"game": "jenga"}, "venue": "table"}
        cups = [{"rules": CHECKERS}, jenga, {"rules": CHECKERS}, {"rules": CHINCZYK}]
        stream = await organiser.give(None, "create_tournament", name="Turniej", cups=cups)
        await self["players_old_phone"].give(stream, "enter", name="Ala", cups=[0, 1, 2])
        await self["opponent"].give(stream, "enter", name="Bartek", cups=[0, 1, 2])
        await self["other_player"].give(stream, "enter", name="Celina", cups=[OTHER_GAME])
        await organiser.give(stream, "new_card", entry=PLAYER)
        card = self.state(stream).entries[PLAYER].card
        await self["player"].give(stream, "claim_card", code=card)
        await self.appoint(stream, "chinczyk", "other_games_judge")
        for role in ("dismissed_referee", "referee"):
            await organiser.give(stream, "dismiss_referees")
            await self[role].give(stream, "accept_invitation", code=self.state(stream).referee_code)
        await self.appoint(stream, "jenga", "judges_old_phone", "judge")
        await self.appoint(stream, "checkers", "dismissed_judge")
        return stream

    async def appoint(self, stream, game, *roles):
        await self["organiser"].give(stream, "invite_judge", game=game, name="Sędzia")
        for role in roles:
            code = self.state(stream).judges[game].code
            await self[role].give(stream, "accept_invitation", code=code)

    async def called(self, cup=ONLINE):
        """The judge is replaced after the draw, so that an open room must learn of it."""
        stream = await self.entries()
        await self["organiser"].give(stream, "draw", cup=cup)
        if self.state(stream).cups[cup].matches[0].status == "pending":
            next_round = self.state(stream).cups[cup].next_round
            await self["organiser"].give(stream, "start_round", cup=cup, round=next_round)
        await self["organiser"].give(stream, "dismiss_judge", game="checkers")
        await self.appoint(stream, "checkers", "judges_old_phone", "judge")
        await settled(self.node, stream)
        return Scene(stream, next(iter(self.state(stream).rooms), None))

    async def at_table(self):
        return await self.called(AT_TABLE)

    async def playing(self):
        """A game in which it is the player's turn, and a move can be taken back."""
        scene = await self.called()
        for role in ("player", "opponent"):
            await self[role].give(scene.room, "ready")
        first = self.state(scene.room).seats[0].player.entry == PLAYER
        opening = [("player", "a3-b4"), ("opponent", "h6-g5")] if first else [("opponent", "a3-b4")]
        for decision, (role, move) in enumerate(opening):
            move = {"type": "move_piece", "move": move}
            await self[role].give(scene.room, "play", decision=decision, move=move)
        await settled(self.node, scene.room)
        return scene

    async def calling(self):
        scene = await self.playing()
        await self["player"].give(scene.room, "call_judge")
        await settled(self.node, scene.room)
        return scene

    async def invited(self, rules=CHECKERS):
        return Scene(room=await self["player"].give(None, "invite_friend", name="A", rules=rules))

    async def seated(self, rules=CHECKERS):
        scene = await self.invited(rules)
        await self["opponent"].give(scene.room, "sit", name="B")
        return scene

    async def friendly(self, rules=CHECKERS):
        scene = await self.seated(rules)
        for role in ("player", "opponent"):
            await self[role].give(scene.room, "ready")
        return scene

    async def over(self):
        scene = await self.friendly()
        await self["player"].give(scene.room, "resign")
        return scene


@asynccontextmanager
async def assembled(node):
    keys = {"organiser": node.key, "wrong_key": node.key[:-1]}
    async with AsyncExitStack() as stack:
        sockets = {
            role: await stack.enter_async_context(
                greeted(node, f"the token of {role}", keys.get(role), max_queue=None)
            )
            for role in ROLES
        }
        cast = Cast(node, sockets)
        await cast.appoint(await cast.entries(), "checkers", "other_tournaments_judge")
        yield cast
