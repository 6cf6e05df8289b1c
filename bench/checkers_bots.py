"""Plays each checkers bot against the level below: `python bench/checkers_bots.py`."""

import argparse
import sys
import time
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from statistics import mean, median

from engine.checkers.bots import LEVELS, Level, faultless_moves
from engine.checkers.game import Checkers, Rules

GAME = Checkers()
RULES = {
    "russian": Rules(),
    "brazilian": Rules("brazilian"),
    "english": Rules("english"),
    "huffing": Rules(capture="huff"),
    "late crowning": Rules(crowning="at-end"),
    "international": Rules("international"),
}
TARGET = 0.8


def play(rules: Rules, bots: list[Level], seat: int, random: Random) -> tuple[float, list[float]]:
    """That seat's points, and the CPU seconds of each decision in which it had a choice."""
    state, seconds = GAME.start(rules, False), []
    while not (outcome := GAME.outcome(state)):
        turn, began = GAME.turn(state), time.process_time()
        move = bots[turn].choose(state, random)
        if turn == seat and len(faultless_moves(state)) > 1:
            seconds.append(time.process_time() - began)
        state = GAME.apply(state, GAME.play(state, move), 0)
    return 0.5 if outcome.winner is None else float(outcome.winner == seat), seconds


def match(title: str, strong: Level, weak: Level, games: int, seed: int, kinds: list[str]) -> float:
    """The rule sets take turns, each with one game from either side."""
    points: dict[str, list[float]] = defaultdict(list)
    seconds: list[float] = []
    for number in range(games):
        name, seat = kinds[number // 2 % len(kinds)], number % 2
        bots = [weak, strong] if seat else [strong, weak]
        won, spent = play(RULES[name], bots, seat, Random(f"{seed} {number}"))
        points[name].append(won)
        seconds += spent
        print(f"{title}, game {number + 1}, {name}: {won} in {sum(spent):.1f} s", file=sys.stderr)
    points["all"] = [won for each in points.values() for won in each]
    print(f"{title}: CPU-s a choice: median {median(seconds):.3f}, most {max(seconds):.3f}")
    for name, each in points.items():
        count = Counter(each)
        print(f"  {name:14} +{count[1]} ={count[0.5]} -{count[0]}  {mean(each):.1%}", flush=True)
    return mean(points["all"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=list(LEVELS)[1:], help="only this one's match")
    parser.add_argument("--nodes", type=int, help="a smaller budget for the stronger side")
    parser.add_argument("--rules", choices=RULES, help="only this kind of rules")
    given = parser.parse_args()
    scores, kinds = [], [given.rules] if given.rules else list(RULES)
    for below, level in pairwise(LEVELS):
        if given.level in (None, level):
            strong = LEVELS[level]._replace(nodes=given.nodes or LEVELS[level].nodes)
            title = f"{level} against {below}"
            scores.append(match(title, strong, LEVELS[below], given.games, given.seed, kinds))
    return int(min(scores) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
