"""`plansza chinczyk`: solving the game, and asking for exact chances."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engine.chinczyk.chances import movers_chance
from engine.chinczyk.notation import PositionError, read_position
from engine.chinczyk.positions import SIX_RULES, SixRule, Tablebase, column_of, row_of
from server.errors import UserError
from server.games.chinczyk.tablebase import MappedTablebase, UnusableFile, cache_path, open_checked
from server.system.stdin import input_lines


@contextmanager
def _progress(six: SixRule) -> Iterator[Callable[[float], None]]:
    from tqdm import tqdm

    shape = "{l_bar}{bar}| {elapsed}"
    with tqdm(total=100, desc=f"Solving {six}", bar_format=shape, file=sys.stderr) as bar:

        def report(done: float) -> None:
            bar.update(max(0, round(100 * done) - bar.n))

        yield report
        report(1)


def _cached(six: SixRule) -> Tablebase:
    path = cache_path(six)
    if tablebase := open_checked(path, six):
        return tablebase
    from server.games.chinczyk.build import build

    try:
        with _progress(six) as report:
            build(path, six, report)
        return MappedTablebase(path, six)
    except (OSError, UnusableFile) as error:
        raise UserError(
            f"cannot write to the cache folder {path.parent} ({error}); PLANSZA_CACHE names another"
        ) from error


def _in_memory(six: SixRule) -> Tablebase:
    from engine.chinczyk.solver import solve

    with _progress(six) as report:
        chances = solve(six, report)
    return lambda at: float(chances[row_of(six, at.mover, at.bound), column_of(at.other)])


def solve_all(six_rules: Sequence[SixRule]) -> None:
    for six in six_rules:
        _cached(six)
        print(f"{six}: {cache_path(six)}")


def _cached_or_in_memory(six: SixRule) -> Tablebase:
    try:
        return _cached(six)
    except UserError as error:
        print(f"plansza: {error}. Solving for this run only", file=sys.stderr)
        return _in_memory(six)


def print_odds(six: SixRule) -> None:
    """Answers each line of input. A bad line gets an empty answer, so that they stay in step."""
    tablebase, bad = _cached_or_in_memory(six), 0
    for number, line in enumerate(input_lines(), 1):
        if not line.strip():
            continue
        try:
            position = read_position(line, six)
        except PositionError as error:
            bad += 1
            print(flush=True)
            print(f"line {number}: {error}", file=sys.stderr)
            continue
        try:
            chance = movers_chance(position, tablebase)
        except UnusableFile:  # damaged since the start
            tablebase = _cached_or_in_memory(six)
            chance = movers_chance(position, tablebase)
        print(f"{chance:.6f}", flush=True)
    if bad:
        raise UserError(f"{bad} of the lines could not be read")


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    solve = commands.add_parser("solve", help="compute and cache the chance of every position")
    solve.add_argument("--six", choices=SIX_RULES, help="default: both")
    solve.set_defaults(run=lambda a: solve_all([a.six] if a.six else SIX_RULES))
    odds = commands.add_parser(
        "odds",
        help="the mover's chance for each position on standard input",
        description="Reads lines `a b c d bound`: the mover's pawns, the other's (0 in the base, "
        "1–40 on the track, 41–44 at home), and 1 if a six has bound the roll to pawn a, or 0.",
    )
    odds.add_argument("--six", choices=SIX_RULES, default="same-pawn")
    odds.set_defaults(run=lambda a: print_odds(a.six))
