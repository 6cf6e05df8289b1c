"""The three opponents for practice."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from engine.checkers.game import Checkers, Huff, Move, MovePiece, Play, Rules, State, View
from engine.checkers.search import MOST_DEPTH, Hurry, Option, Search

_GAME = Checkers()


class Level(NamedTuple):
    depth: int
    """Steps looked ahead, the bot's own included. Captures are followed beyond it."""
    nodes: int
    noise: int
    """The most that a move is misjudged by, in hundredths of a man."""
    careless: float = 0
    """The share of moves that are made without looking."""
    overlooks: float = 0
    """With huffing, the share of captures that go unseen."""

    def answer(
        self,
        rules: Rules,
        view: View,
        plays: Sequence[Play],
        random: Random,
        hurry: Hurry = lambda: False,
    ) -> Move:
        """The bot's move. It rebuilds the state from the plays, as a view hides repetitions."""
        return self.choose(_GAME.states(rules, plays)[-1], random, hurry)

    def choose(self, state: State, random: Random, hurry: Hurry = lambda: False) -> Move:
        moves = faultless_moves(state)
        if state.rules.capture == "huff" and random.random() < self.overlooks:
            moves = [MovePiece(m) for m in _GAME.view(state).options if "-" in m] or moves
        random.shuffle(moves)
        if len(moves) == 1 or random.random() < self.careless:
            return moves[0]
        options = [option(state, move, random.randint(0, self.noise)) for move in moves]
        search = Search(state.rules.variant, hurry=hurry)
        return moves[search.best(state.position.white_to_move, options, self.nodes, self.depth)[0]]


LEVELS = MappingProxyType(
    {
        "easy": Level(depth=1, nodes=1_000, noise=60, careless=0.5, overlooks=0.15),
        "medium": Level(depth=3, nodes=5_000, noise=25),
        "hard": Level(depth=MOST_DEPTH, nodes=120_000, noise=2),
    }
)


def faultless_moves(state: State) -> list[Move]:
    """The moves that miss no capture, or the huffs to pick from if one is due."""
    if state.offenders:
        return [Huff(square) for square in state.offenders]
    return [MovePiece(move) for move in sorted(state.legal)]


def option(state: State, move: Move, bonus: int = 0) -> Option:
    """The move as a choice for the search."""
    reached = _GAME.apply(state, _GAME.play(state, move), 0)
    return Option(reached.position, reached.reversible, bonus)
