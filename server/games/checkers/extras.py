"""Checkers in the demo and on the command line."""

from random import Random

from engine.checkers.bots import LEVELS
from server.games.checkers import commands
from server.games.extras import Extras, Json, Script


def _choose(position: Json, random: Random) -> Json:
    if position["offenders"]:
        return {"type": "huff", "square": random.choice(position["offenders"])}
    return {"type": "move_piece", "move": random.choice(position["options"])}


def _record(history: list[Json]) -> list[str]:
    return [played["play"]["move"] for played in history]


EXTRAS = Extras(
    script=Script(_choose, _record, pace=0.8),
    bots={name: level.answer for name, level in LEVELS.items()},
    commands=commands.add_to,
    commands_help="legal moves and perft counts",
)
