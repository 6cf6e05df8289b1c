"""How often Chińczyk's bots beat each other: `python bench/chinczyk_bots.py [--games N]`."""

import argparse
import math
from collections.abc import Callable, Sequence
from random import Random

from engine.chinczyk.bots import gentle_move, sensible_move
from engine.chinczyk.chances import best_move
from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import Classic, PawnMoved, Roll, Rules, State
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


def winner(rules: Rules, seats: Sequence[Player], random: Random) -> int | None:
    state = CHINCZYK.start(rules, False)
    while not (outcome := CHINCZYK.outcome(state)):
        if state.die is None:
            play = CHINCZYK.decide(state, Roll(), lambda faces, _: random.randrange(faces))
        else:
            moves = legal_moves(state)
            play = moves[0] if len(moves) == 1 else seats[state.turn](state, random)
        state = CHINCZYK.apply(state, play, 0)
    return outcome.winner


def score(rules: Rules, player: Player, opponent: Player, games: int, random: Random) -> float:
    """The player takes each seat in turn, and the opponent has all the others."""
    seats = range(CHINCZYK.seat_count(rules))
    seatings = [[player if seat == own else opponent for seat in seats] for own in seats]
    owns = (game % len(seats) for game in range(games))
    return sum(winner(rules, seatings[own], random) == own for own in owns) / games


def report(what: str, won: float, games: int) -> None:
    print(f"{what} in {won:.1%} ± {1.96 * math.sqrt(won * (1 - won) / games):.1%}", flush=True)


def classic(games: int, random: Random) -> None:
    for count in (2, 3, 4):
        rules = Rules(classic=Classic(count))
        won = score(rules, lambda state, _: sensible_move(state), gentle_move, games, random)
        report(f"classic for {count}: perfect beats easy", won, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=between(2, 1_000_000), default=5_000, help="for each pair")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--classic", action="store_true", help="play that game instead")
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    if arguments.classic:
        classic(arguments.games, random)
        return
    for six in SIX_RULES:
        named = players(six)
        for player, opponent in PAIRS:
            won = score(Rules(six), named[player], named[opponent], arguments.games, random)
            report(f"{six}: {player} beats {opponent}", won, arguments.games)


if __name__ == "__main__":
    main()
