"""How often Chińczyk's bots beat each other: `python bench/chinczyk_bots.py [--games N]`."""

import argparse
import math
from collections.abc import Callable, Sequence
from random import Random

from engine.chinczyk.bots import gentle_move, sensible_move
from engine.chinczyk.chances import best_move
from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import PawnMoved, Roll, Rules, State
from engine.chinczyk.options import legal_moves
from engine.chinczyk.positions import SIX_RULES, SixRule
from server.arguments import between
from server.games.chinczyk.build import build
from server.games.chinczyk.tablebase import MappedTablebase, cache_path

Player = Callable[[State, Random], PawnMoved]

PAIRS = (
    ("perfect", "easy"),
    ("perfect", "random"),
    ("perfect", "rule of thumb"),
    ("random", "easy"),
)


def players(six: SixRule) -> dict[str, Player]:
    build(cache_path(six), six)
    tablebase = MappedTablebase(cache_path(six), six)
    return {
        "perfect": lambda state, _: best_move(state, tablebase),
        "rule of thumb": lambda state, _: sensible_move(state),
        "random": lambda state, random: random.choice(legal_moves(state)),
        "easy": gentle_move,
    }


def winner(six: SixRule, seats: Sequence[Player], random: Random) -> int | None:
    state = State(Rules(six))
    while not (outcome := CHINCZYK.outcome(state)):
        if state.die is None:
            play = CHINCZYK.decide(state, Roll(), lambda faces, _: random.randrange(faces))
        else:
            moves = legal_moves(state)
            play = moves[0] if len(moves) == 1 else seats[state.turn](state, random)
        state = CHINCZYK.apply(state, play, 0)
    return outcome.winner


def score(six: SixRule, player: Player, opponent: Player, games: int, random: Random) -> float:
    """The two take turns to roll first."""
    seatings = ((player, opponent), (opponent, player))
    return sum(winner(six, seatings[n % 2], random) == n % 2 for n in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=between(2, 1_000_000), default=5_000, help="for each pair")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    for six in SIX_RULES:
        named = players(six)
        for player, opponent in PAIRS:
            won = score(six, named[player], named[opponent], arguments.games, random)
            margin = 1.96 * math.sqrt(won * (1 - won) / arguments.games)
            print(f"{six}: {player} beats {opponent} in {won:.1%} ± {margin:.1%}", flush=True)


if __name__ == "__main__":
    main()
