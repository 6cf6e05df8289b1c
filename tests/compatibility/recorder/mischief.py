"""A flood of entries, a card claimed by turns, and friendly games that the organiser stops."""

from unittest.mock import patch

from engine.tournament.people import flood
from tests.compatibility.recorder.games import Game
from tests.compatibility.recorder.stage import CHECKERS, Tournament

ORGANISER = "mischief/organiser"


async def mischief(stage):
    day = Tournament(stage, "mischief")
    cup = await day.add_cup("flooded", 2)
    with patch.object(flood, "FLOOD_IN_AN_HOUR", 3):
        await day.do("enter", who=2, name="Psotnik 2")
    await day.do("dismiss_flood")
    await day.do("edit_entries", entries=[2], remove=True)
    card = (await day.desk())["people"][0]["card"]
    for device in ("tab", 0, "tab", 0):
        await day.do("claim_card", who=device, code=card)
    await cup.do("draw")

    for command in ("hide_game", "end_game"):
        game = await Game.friendly(stage, CHECKERS)
        await game.play(2)
        await stage.do(ORGANISER, game.room, command)
    for open in (False, True):
        await stage.do(ORGANISER, None, "set_friendly_games", open=open)
    yield
