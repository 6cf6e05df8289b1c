"""The list of games."""

from typing import Any

from engine.checkers import game as checkers
from engine.chinczyk import game as chinczyk
from engine.game import Game

Rules = checkers.Rules | chinczyk.Rules
Move = checkers.Move | chinczyk.Move
Play = checkers.Play | chinczyk.Play

_GAMES: dict[type[Rules], Game[Any, Any, Any, Any]] = {
    checkers.Rules: checkers.Checkers(),
    chinczyk.Rules: chinczyk.Chinczyk(),
}


def game_of(rules: Rules) -> Game[Any, Any, Any, Any]:
    return _GAMES[type(rules)]
