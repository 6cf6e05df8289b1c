"""What Chińczyk adds to the server, and how the demo plays it."""

from random import Random

from server.games.chinczyk import bots, commands, odds
from server.games.extras import Extras, Json, Script


def _demo_choice(position: Json, random: Random) -> Json:
    if position["die"] is None:
        return {"type": "roll"}
    return {"type": "move_pawn", "pawn": random.choice(position["options"])["pawn"]}


def _demo_moves(history: list[Json]) -> list[Json]:
    rolls: list[Json] = []
    for played in history:
        play = played["play"]
        if play["type"] == "rolled":
            rolls.append({"seat": played["seat"], "die": play["die"], "pawn": None})
        else:
            rolls[-1]["pawn"] = play["pawn"]
    return rolls


EXTRAS = Extras(
    script=Script(_demo_choice, _demo_moves, pace=0.6),
    bots=bots.BOTS,
    commands=commands.add_to,
    commands_help="solve the game, and print exact chances",
    odds=odds.live_odds,
    review=odds.review,
    why_no_review=odds.why_no_review,
)
