"""The opponents for practice."""

from collections.abc import Callable, Sequence
from random import Random

from engine.chinczyk.bots import gentle_move, sensible_move
from engine.chinczyk.chances import best_move
from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import Move, MovePawn, PawnMoved, Play, Roll, Rules, State, View
from server.games.chinczyk.cache import with_tablebase
from server.games.extras import Bot


def _perfect_move(state: State, _: Random) -> PawnMoved:
    if state.rules.classic:  # too large for a tablebase
        return sensible_move(state)
    return with_tablebase(state.rules.six, lambda t: best_move(state, t)) or sensible_move(state)


def _bot(choose: Callable[[State, Random], PawnMoved]) -> Bot:
    def play(rules: Rules, view: View, plays: Sequence[Play], random: Random) -> Move:
        if view.die is None:
            return Roll()
        state = CHINCZYK.start(rules, False)
        for each in plays:  # the view does not say whose turn it is
            state = CHINCZYK.apply(state, each, 0)
        return MovePawn(choose(state, random).pawn)

    return play


BOTS = {"easy": _bot(gentle_move), "perfect": _bot(_perfect_move)}
