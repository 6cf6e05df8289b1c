"""Is Jenga a good game? Bots play it over many seeds: python -m bench.jenga [PAIRING…]."""

import argparse
import json
import os
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Dice
from engine.jenga import bots, simulation, tower
from engine.jenga.game import Jenga, snapshot_of
from engine.jenga.model import GentleStroke, Move, Place, Placed, PushBack, Rules, Stroke, TryBlock
from engine.jenga.state import State
from engine.jenga.tower import SLOTS
from engine.jenga.view import Shown, View, shown
from server.games.jenga.extras import EXTRAS

GAME = Jenga()


class Result(NamedTuple):
    loser: int | None
    """The seat in whose turn the tower fell; None if the game was cut short."""
    costs: list[float]
    """CPU seconds of each move: its trials, its strokes and its placing."""
    dearest: float
    """CPU seconds of one stroke or placing."""
    dropped: int
    was_falling: bool
    """Whether it would have fallen without a touch, which turns the result round."""
    touches: int
    """Tries and strokes."""
    forced: bool
    """Whether it came to a turn in which the screen had no advice left."""


def dice_of(seed: int) -> Dice:
    return Chance(sha256(str(seed).encode()).hexdigest(), "").below


def falls_untouched(state: State, dice: Dice) -> bool:
    return simulation.falls_untouched(snapshot_of(state, tower.thin_blocks(dice)))


def fresh_tower_falls(seed: int) -> bool:
    return falls_untouched(State(Rules()), dice_of(seed))


def newcomer(view: View, plays: Sequence[Shown], random: Random) -> Move:
    """Touches any block at random, and does only what the screen advises."""
    if view.landing:
        return Place(SLOTS[random.choice(view.landing.slots)])
    if view.advice == "push_back":
        return PushBack()
    way = bots.outwards(view, random)
    if view.advice == "pull":
        last = view.held or view.felt[-1]
        return GentleStroke(last.level, SLOTS[last.slot], way, 100)
    spots = bots.open_spots(view)
    if view.advice == "none_left":  # with no advice to follow, it has to force some block
        return Stroke(*random.choice(spots), way, 100, 70, 40)
    marked = {(each.level, each.slot) for each in view.felt if each.feel == "stuck"}
    return TryBlock(*random.choice([spot for spot in spots if spot not in marked]))


def wild(view: View, plays: Sequence[Shown], random: Random) -> Move:
    """Plays long enough to build a lopsided tower, with strokes at the ends of their ranges."""
    move = bots.careful(view, plays, random)
    if isinstance(move, Place):
        return replace(move, offset=random.choice((12, 12, 6)), angle=random.choice((-6, 6)))
    if isinstance(move, PushBack) or random.random() < 0.7:
        return move
    distance, speed, force = map(random.choice, ((1, 36, 100), (10, 400), (1, 40)))
    return Stroke(move.level, move.slot, random.choice((-1, 1)), distance, speed, force)


def demo(view: View, plays: Sequence[Shown], random: Random) -> Move:
    move: Move = msgspec.convert(EXTRAS.script.choose(msgspec.to_builtins(view), random), Move)
    return move


BOTS = {bot.__name__: bot for bot in (bots.careful, bots.careless, wild, newcomer, demo)}
PAIRINGS = ("careful,careful", "careful,careless", "wild,wild", "newcomer,newcomer", "demo,demo")


def play(levels: Sequence[str], most_moves: int | None, seed: int) -> Result:
    """The first level named moves first on even seeds."""
    dice, random = dice_of(seed), Random(seed)
    state = State(Rules())
    plays: list[Shown] = []
    costs, dearest, forced = [0.0], 0.0, False
    while not (outcome := GAME.outcome(state)) and len(costs) != most_moves:
        view = GAME.view(state)
        forced = forced or view.advice == "none_left"
        bot = BOTS[levels[(state.turn + seed) % 2]]
        task = GAME.decide(state, bot(view, plays, random), dice)
        began = time.process_time()
        done = task.function(*task.arguments)
        cost = time.process_time() - began
        costs[-1], dearest = costs[-1] + cost, max(dearest, cost)
        state = GAME.apply(state, done, 0)
        plays.append(shown(done))
        if isinstance(done, Placed) and not state.fell:
            costs.append(0)
    loser, touches = state.turn if outcome else None, len(plays) - state.turns
    return Result(loser, costs, dearest, state.fallen, done.aftermath.inherited, touches, forced)


def summary(results: list[Result]) -> dict[str, object]:
    lengths = [len(result.costs) for result in results]
    costs = [cost for result in results for cost in result.costs if cost]
    return {
        "moves": {"least": min(lengths), "median": median(lengths), "most": max(lengths)},
        "cut_short": sum(result.loser is None for result in results),
        "lost_before_a_third_turn": sum(length < 5 for length in lengths),
        "ended_before_move_8": sum(length < 8 for length in lengths),
        "first_seat_won": sum(result.loser == 1 for result in results),
        "first_named_won": sum(r.loser == 1 - seed % 2 for seed, r in enumerate(results)),
        "touches_a_move": round(sum(result.touches for result in results) / len(costs), 1),
        "ran_out_of_advice": sum(result.forced for result in results),
        "cpu_a_move": {
            "median": round(median(costs), 3),
            "p95": round(quantiles(costs, n=20)[-1], 3),
        },
        "cpu_of_dearest_stroke": round(max(result.dearest for result in results), 1),
        "played_on_after_a_block_fell": sum(result.dropped > 0 for result in results),
        "handed_over_falling": sum(result.was_falling for result in results),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", help=f"default: {' '.join(PAIRINGS)}")
    parser.add_argument("--most-moves", type=int, help="cut a game short as this move begins")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    seeds = range(arguments.seeds)
    with ProcessPoolExecutor(arguments.processes) as pool:
        for pairing in arguments.pairings or PAIRINGS:
            pair = pairing.split(",")
            results = list(pool.map(partial(play, pair, arguments.most_moves), seeds))
            print(json.dumps({"bots": pair, "games": len(results), **summary(results)}), flush=True)
        if not arguments.pairings:
            print(json.dumps({"fresh_towers_fallen": sum(pool.map(fresh_tower_falls, seeds))}))


if __name__ == "__main__":
    main()
