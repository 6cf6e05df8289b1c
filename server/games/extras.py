"""What a game adds to the server. If anything, it is `EXTRAS` in server/games/NAME/extras.py."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.games import GAMES
from engine.job import Choice
from engine.refusal import Refusal
from engine.room.state import Played, Room
from engine.structs import Struct, Tagged

if TYPE_CHECKING:  # workers import this module, and have no use for a web server
    from argparse import ArgumentParser

    from aiohttp.web import RouteDef

    from server.live.hub import Hub

Json = dict[str, Any]

Bot = Callable[[Any, Any, Sequence[Any], Random], Tagged]
"""A move, given the rules, the position's view and the plays so far. It runs in a worker."""
HurriedBot = Callable[[Any, Any, Sequence[Any], Random, Callable[[], bool]], Tagged]
"""A bot that also gets a function to ask, every few milliseconds, whether its time has run out."""


def _any_option(position: Json, random: Random) -> Json:
    options: list[Json] = position["options"]
    return random.choice(options)


def _plays(history: list[Json]) -> list[Json]:
    return [played["play"] for played in history]


class Script(NamedTuple):
    """How the demo's players play, and how its JSON output writes their moves."""

    choose: Callable[[Json, Random], Json] = _any_option
    """A move, given the room's `position`. The default needs `options` that are whole moves."""
    transcribe: Callable[[list[Json]], list[Any]] = _plays
    """The moves for that output, given the room's `history`."""
    pace: float = 0.8
    """Seconds between decisions, for people watching."""
    forced: Callable[[Json], Json | None] = lambda _: None
    """The move that the server is about to make by itself, given the `position`."""


@dataclass(frozen=True, kw_only=True)
class Extras:
    script: Script = field(default_factory=Script)
    rule_sets: Mapping[str, Json] = field(default_factory=dict)
    """What the demo's `--rules` may name, each with its fields of the rules."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """One for each level that the game names."""
    hurried_bots: Mapping[str, HurriedBot] = field(default_factory=dict)
    """One for each of the game's `searching_bots`. A server uses it in place of the plain one."""
    commands: Callable[[ArgumentParser], None] | None = None
    """Fills the parser of `plansza NAME`."""
    commands_help: str = ""
    routes: Callable[[Hub], list[RouteDef]] = lambda _: []
    http_answers: Mapping[str, Sequence[type[Struct]]] = field(default_factory=dict)
    """What its JSON routes may answer, by method and path, for the client's generated types."""
    odds: Callable[[Room], float | None] = lambda _: None
    """The first mover's chance of winning, as observers may see it now. It never waits."""
    review: Callable[[Any, Sequence[Played]], Struct | None] | None = None
    """A finished game's review, given its rules. It runs in a worker; None means "not yet"."""
    why_no_review: Callable[[Any], str | None] = lambda _: None
    """Why games by these rules have none."""
    missing: Callable[[], str | None] = lambda: None
    """Why the game cannot be played online on this machine."""


@cache
def extras_of(game: str) -> Extras:
    package = f"{__package__}.{game}"
    if find_spec(package) is None:
        return Extras()
    extras: Extras = import_module(f"{package}.extras").EXTRAS
    return extras


def all_extras() -> dict[str, Extras]:
    return {game.name: extras_of(game.name) for game in GAMES}


def missing_games() -> dict[str, str]:
    return {name: why for name, extras in all_extras().items() if (why := extras.missing())}


def odds_in(state: object) -> float | None:
    return extras_of(state.game.name).odds(state) if isinstance(state, Room) else None


def reviewer_of(room: Room) -> Callable[[Any, Sequence[Played]], Struct | None]:
    extras = extras_of(room.game.name)
    why_not = extras.why_no_review(room.setup.rules)
    if extras.review is None or why_not:
        raise Refusal("not_offered_here", why_not or "this game has no review")
    return extras.review


def choose(choice: Choice, hurry: Callable[[], bool] | None = None) -> Tagged:
    """A bot's move. Only a searching bot can be given `hurry`."""
    extras = extras_of(choice.game)
    given = choice.rules, choice.position, choice.plays, Random(choice.seed)
    if hurry is None:
        return extras.bots[choice.level](*given)
    return extras.hurried_bots[choice.level](*given, hurry)
