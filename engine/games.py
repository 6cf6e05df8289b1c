"""The list of games."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from engine.checkers import game as checkers
from engine.chinczyk import model as chinczyk
from engine.chinczyk.game import CHINCZYK
from engine.game import Game
from engine.jenga import model as jenga
from engine.jenga.game import Jenga
from engine.names import clean_name
from engine.other.game import NAME_LIMIT, OtherGame, OtherRules
from engine.refusal import Refusal
from engine.stream import Context

Rules = OtherRules | checkers.Rules | chinczyk.Rules | jenga.Rules
Move = checkers.Move | chinczyk.Move | jenga.Move
Play = checkers.Play | chinczyk.Play | jenga.Play

_BY_RULES: Mapping[type[Rules], Game[Any, Any, Any, Any]] = MappingProxyType(
    {
        checkers.Rules: checkers.Checkers(),
        chinczyk.Rules: CHINCZYK,
        jenga.Rules: Jenga(),
    }
)
GAMES = tuple(_BY_RULES.values())
"""Those that Plansza plays itself."""


def game_of(rules: Rules) -> Game[Any, Any, Any, Any]:
    return OtherGame(rules) if isinstance(rules, OtherRules) else _BY_RULES[type(rules)]


def cleaned(rules: Rules) -> Rules:
    """The rules as they are stored, with a typed name tidied or refused."""
    if isinstance(rules, OtherRules):
        return replace(rules, name=clean_name(rules.name, NAME_LIMIT))
    return rules


def plays_online(rules: Rules, context: Context) -> bool:
    return type(rules) in _BY_RULES and game_of(rules).name not in context.missing


def require_online(rules: Rules, context: Context) -> None:
    if not plays_online(rules, context):
        raise Refusal("not_offered_here", "this server can run this game at a real table only")
