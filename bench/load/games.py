"""Whole games of checkers for the load generator, every one different."""

from collections.abc import Iterator
from itertools import count
from random import Random

from engine.checkers.game import Checkers, MovePiece, Rules

_GAME = Checkers()


def game(seed: object, most: int | None = None) -> list[str]:
    """Random legal moves, to the game's end or until there are that many."""
    random, state, moves = Random(str(seed)), _GAME.start(Rules(), False), list[str]()
    while len(moves) != most and not _GAME.outcome(state):
        moves.append(random.choice(_GAME.view(state).options))
        state = _GAME.apply(state, _GAME.decide(state, MovePiece(moves[-1]), lambda *_: 0), 0)
    return moves


def games(seed: object, plies: int) -> list[list[str]]:
    """Enough whole games to have `plies` moves in all."""
    found: list[list[str]] = []
    while sum(map(len, found)) < plies:
        found.append(game((seed, len(found))))
    return found


def long_game(plies: int) -> list[str]:
    every: Iterator[list[str]] = map(game, count())
    return next(moves for moves in every if len(moves) > plies)
