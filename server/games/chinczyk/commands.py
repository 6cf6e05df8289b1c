"""`plansza chinczyk`: solving the game, and asking for exact chances."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engine.chinczyk.chances import movers_chance
from engine.chinczyk.notation import PositionError, read_position
from engine.chinczyk.positions import READINGS, Six, Table, column_of, row_of
from server.errors import UserError
from server.games.chinczyk.table import MappedTable, Unusable, cache_path, open_whole
from server.system.stdin import input_lines


@contextmanager
def _progress(six: Six) -> Iterator[Callable[[float], None]]:
    from tqdm import tqdm

    shape = "{l_bar}{bar}| {elapsed}"
    with tqdm(total=100, desc=f"Solving {six}", bar_format=shape, file=sys.stderr) as bar:

        def report(done: float) -> None:
            bar.update(max(0, round(100 * done) - bar.n))

        yield report
        report(1)


def _cached(six: Six) -> Table:
    path = cache_path(six)
    if table := open_whole(path, six):
        return table
    from server.games.chinczyk.build import build

    try:
        with _progress(six) as report:
            build(path, six, report)
        return MappedTable(path, six)
    except (OSError, Unusable) as error:
        raise UserError(
            f"cannot write to the cache folder {path.parent} ({error}); PLANSZA_CACHE names another"
        ) from error


def _in_memory(six: Six) -> Table:
    from engine.chinczyk.solver import solve

    with _progress(six) as report:
        chances = solve(six, report)
    return lambda at: float(chances[row_of(six, at.mover, at.bound), column_of(at.other)])


def solve_all(readings: Sequence[Six]) -> None:
    for six in readings:
        _cached(six)
        print(f"{six}: {cache_path(six)}")


def _table(six: Six) -> Table:
    try:
        return _cached(six)
    except UserError as error:
        print(f"plansza: {error}. Solving for this run only", file=sys.stderr)
        return _in_memory(six)


def print_odds(six: Six) -> None:
    """A bad line is named and answered with an empty one, so the answers stay in step."""
    table, bad = _table(six), 0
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
            chance = movers_chance(position, table)
        except Unusable:  # damaged since the start
            table = _table(six)
            chance = movers_chance(position, table)
        print(f"{chance:.6f}", flush=True)
    if bad:
        raise UserError(f"{bad} of the lines could not be read")


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    solve = commands.add_parser("solve", help="compute and cache the chance of every position")
    solve.add_argument("--six", choices=READINGS, help="default: both")
    solve.set_defaults(run=lambda a: solve_all([a.six] if a.six else READINGS))
    odds = commands.add_parser(
        "odds",
        help="the mover's chance for each position on standard input",
        description="Reads lines `a b c d bound`: the mover's pawns, the other's (0 in the base, "
        "1–40 on the track, 41–44 at home), and 1 if a six has bound the roll to pawn a, or 0.",
    )
    odds.add_argument("--six", choices=READINGS, default="same-pawn")
    odds.set_defaults(run=lambda a: print_odds(a.six))
