"""What checkers adds to the server: its bots, review, PDN routes, commands and demo players."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, get_args

from engine.checkers.bots import LEVELS
from engine.checkers.game import Checkers, Play, Rules
from engine.checkers.review import Review, review
from engine.checkers.variants import RuleSet
from engine.room.state import Played
from server.games.checkers import commands
from server.games.checkers.pdn.model import PdnGame, PdnListing
from server.games.extras import Extras, Json, Script

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

    from server.live.hub import Hub


def _demo_choice(position: Json, random: Random) -> Json:
    if position["offenders"]:
        return {"type": "huff", "square": random.choice(position["offenders"])}
    return {"type": "move_piece", "move": random.choice(position["options"])}


def _demo_moves(history: list[Json]) -> list[str]:
    return [played["play"]["move"] for played in history]


def _review(rules: Rules, history: Sequence[Played]) -> Review:
    plays = [played.play for played in history if isinstance(played.play, Play)]
    return review(Checkers().states(rules, plays), plays)


def _routes(hub: Hub) -> list[RouteDef]:
    from server.games.checkers.routes import Pdn  # workers and commands need no web server

    return Pdn(hub).routes()


EXTRAS = Extras(
    script=Script(_demo_choice, _demo_moves, pace=0.8),
    rule_sets={name: {"moves": name} for name in get_args(RuleSet)},
    bots={name: level.answer for name, level in LEVELS.items()},
    hurried_bots={name: LEVELS[name].answer for name in Checkers.searching_bots},
    commands=commands.add_to,
    commands_help="legal moves, perft counts and PDN files",
    routes=_routes,
    http_answers={"POST /api/pdn": [PdnListing], "POST /api/pdn?game={number}": [PdnGame]},
    review=_review,
)
