"""Jenga in the demo, its bots, and whether this machine has its physics."""

from importlib.util import find_spec
from random import Random

import msgspec

from engine.jenga import bots
from engine.jenga.view import View
from server.games.extras import Extras, Json, Script

_CAREFUL_TURNS = 14
"""After these the demo's players grow rash, which keeps a cup short enough to watch."""


def _demo_choice(position: Json, random: Random) -> Json:
    view = msgspec.convert(position, View)
    is_careful = view.turns < _CAREFUL_TURNS
    move: Json = msgspec.to_builtins(
        (bots.careful if is_careful else bots.careless)(view, (), random)
    )
    return move


def _demo_moves(history: list[Json]) -> list[Json]:
    """One move for each whole turn, named by the block that was taken or that felled the tower."""
    turns: list[Json] = []
    for played in history:
        play = played["play"]
        if play["inherited"]:
            turns[-1]["fell"] = True
        elif play["type"] == "placed" or play["fell"]:
            level, slot = play.get("from_level", play["level"]), play.get("from_slot", play["slot"])
            turns.append(
                {"seat": played["seat"], "level": level, "slot": slot, "fell": play["fell"]}
            )
    return turns


def _missing() -> str | None:
    if find_spec("rapier3d"):
        return None
    return "rapier3d, the physics library, is not installed: it has no build for some computers"


EXTRAS = Extras(
    script=Script(_demo_choice, _demo_moves, pace=1.5),
    bots={
        "careless": lambda rules, view, plays, random: bots.careless(view, plays, random),
        "careful": lambda rules, view, plays, random: bots.careful(view, plays, random),
    },
    missing=_missing,
)
