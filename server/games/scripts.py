"""How the demo's players play each game, and how its record writes their moves."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

Json = dict[str, Any]


class Script(NamedTuple):
    choose: Callable[[Json, Random], Json]
    """A move, given the room's `position`."""
    record: Callable[[list[Json]], list[Any]]
    """The record's moves, given the room's `history`."""
    pace: float
    """Seconds between decisions, for people watching."""


def _choose_checkers(position: Json, random: Random) -> Json:
    if position["offenders"]:
        return {"type": "huff", "square": random.choice(position["offenders"])}
    return {"type": "move_piece", "move": random.choice(position["options"])}


def _record_checkers(history: list[Json]) -> list[str]:
    return [played["play"]["move"] for played in history]


def _choose_chinczyk(position: Json, random: Random) -> Json:
    if position["die"] is None:
        return {"type": "roll"}
    return {"type": "move_pawn", "pawn": random.choice(position["options"])["pawn"]}


def _record_chinczyk(history: list[Json]) -> list[Json]:
    rolls: list[Json] = []
    for played in history:
        play = played["play"]
        if play["type"] == "rolled":
            rolls.append({"seat": played["seat"], "die": play["die"], "pawn": None})
        else:
            rolls[-1]["pawn"] = play["pawn"]
    return rolls


SCRIPTS = {
    "checkers": Script(_choose_checkers, _record_checkers, pace=0.8),
    "chinczyk": Script(_choose_chinczyk, _record_chinczyk, pace=0.6),
}
