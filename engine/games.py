"""The list of games."""

from typing import Any

from engine.checkers import game as checkers
from engine.chinczyk import game as chinczyk
from engine.game import Game, Rulebook
from engine.jenga import rulebook as jenga
from engine.refusal import Refusal
from engine.stream import Context

Rules = checkers.Rules | chinczyk.Rules | jenga.Rules
Move = checkers.Move | chinczyk.Move
Play = checkers.Play | chinczyk.Play

_ONLINE: dict[type[Rules], Game[Any, Any, Any, Any]] = {
    checkers.Rules: checkers.Checkers(),
    chinczyk.Rules: chinczyk.Chinczyk(),
}
_ALL: dict[type[Rules], Rulebook[Any]] = {**_ONLINE, jenga.Rules: jenga.Jenga()}
GAMES = tuple(_ONLINE.values())


def rulebook_of(rules: Rules) -> Rulebook[Any]:
    return _ALL[type(rules)]


def plays_online(rules: Rules) -> bool:
    return type(rules) in _ONLINE


def game_of(rules: Rules) -> Game[Any, Any, Any, Any]:
    try:
        return _ONLINE[type(rules)]
    except KeyError:
        raise Refusal("not_offered_here", "this game is played at a real table only") from None


def require_online(rules: Rules, context: Context) -> None:
    if game_of(rules).name in context.missing:
        raise Refusal("not_offered_here", "this server can run this game at a real table only")
