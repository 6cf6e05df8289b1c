"""Classic Chińczyk: rooms of more than two seats."""

from contextlib import suppress

from plansza import Refused
from tests.compatibility.recorder.games import Game
from tests.compatibility.recorder.stage import CHINCZYK

PEOPLE = [f"classic/{name}" for name in ("Ala", "Bartek", "Celina", "Darek")]
ALA = PEOPLE[0]


def _rules(players, pawns=4):
    return CHINCZYK | {"classic": {"players": players, "pawns": pawns}}


async def _invite(stage, rules, guests):
    room = await stage.do(ALA, None, "invite_friend", name="Ala", rules=rules)
    for guest in guests:
        await stage.do(guest, room, "sit", name=guest.partition("/")[2])
    return room


async def _play(game, plays):
    """Stops at a decision that the server will not make by itself."""
    while (view := await game.ready_view())["turn"]:
        if len(view["history"]) >= plays and view["position"]["classic"]["forced"] is None:
            break
        with suppress(Refused):  # the server may have made a forced move first
            await game.move()


async def classic(stage):
    room = await _invite(stage, _rules(4, pawns=2), PEOPLE[1:])
    await stage.do(PEOPLE[3], room, "abandon")
    await stage.do(ALA, room, "start_early")
    await _play(await Game.started(stage, room, *PEOPLE[:3]), 10_000)

    game = await Game.started(stage, await _invite(stage, _rules(4), PEOPLE[1:]), *PEOPLE)
    await _play(game, 40)
    await game.do(((await game.ready_view())["turn"]["seat"] + 1) % 4, "resign")
    await _play(game, 60)

    room = await _invite(stage, _rules(3), ())
    await stage.do(ALA, room, "start_early", level="easy")
    await stage.do(ALA, room, "ready")
    await stage.do(ALA, room, "resign")
    yield
