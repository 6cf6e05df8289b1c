"""What Chińczyk adds to the server, and how the demo plays it."""

from random import Random

from server.games.chinczyk import bots, commands, odds
from server.games.extras import Extras, Json, Script


def _demo_choice(position: Json, random: Random) -> Json:
    if position["die"] is None:
        return {"type": "roll"}
    return {"type": "move_pawn", "pawn": random.choice(position["options"])["pawn"]}


def _forced(position: Json) -> Json | None:
    pawn = position.get("classic", {}).get("forced")
    return None if pawn is None else {"type": "move_pawn", "pawn": pawn}


def _demo_moves(history: list[Json]) -> list[Json]:
    rolls: list[Json] = []
    for played in history:
        play = played["play"]
        if play["type"] == "rolled":
            rolls.append({"seat": played["seat"], "die": play["die"], "pawn": None})
        elif play["type"] == "pawn_moved":
            rolls[-1]["pawn"] = play["pawn"]
    return rolls


EXTRAS = Extras(
    script=Script(_demo_choice, _demo_moves, pace=0.6, forced=_forced),
    rule_sets={"classic": {"classic": {}}},
    bots=bots.BOTS,
    commands=commands.add_to,
    commands_help="solve the game, and print exact chances",
    odds=odds.live_odds,
    review=odds.review,
    why_no_review=odds.why_no_review,
)
