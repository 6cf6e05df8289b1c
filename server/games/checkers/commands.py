"""`plansza checkers`: the move generator and the PDN reader on the command line."""

import argparse
import sys

from engine.checkers.moves import legal_moves, perft
from engine.checkers.notation import FenError
from engine.checkers.variants import VARIANTS, RuleSet
from server.arguments import between
from server.errors import UserError
from server.system.stdin import input_lines

MOST_DEPTH = 12


def print_moves(rules: RuleSet) -> None:
    """Prints each FEN's moves. A bad line gets an empty answer, so the answers stay in step."""
    bad, variant = 0, VARIANTS[rules]
    for number, line in enumerate(input_lines(), 1):
        try:
            if line.strip():
                routes = legal_moves(variant.notation.read_fen(line), variant)
                print(" ".join(sorted(map(variant.notation.write_move, routes))), flush=True)
        except FenError as error:
            bad += 1
            print(flush=True)
            print(f"line {number}: {error}", file=sys.stderr)
    if bad:
        raise UserError(f"{bad} of the lines could not be read")


def print_perft(rules: RuleSet, depth: int) -> None:
    variant = VARIANTS[rules]
    print(perft(variant.opening(), variant, depth))


def _report_pdn(arguments: argparse.Namespace) -> None:
    from server.games.checkers.pdn.command import print_report

    print_report(arguments.file, arguments.rules, arguments.json, arguments.encoding)


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    moves = commands.add_parser("moves", help="the legal moves of each FEN on standard input")
    moves.set_defaults(run=lambda a: print_moves(a.rules))
    perft = commands.add_parser("perft", help="count the move sequences from the start")
    perft.add_argument("--depth", type=between(0, MOST_DEPTH), required=True, metavar="N")
    perft.set_defaults(run=lambda a: print_perft(a.rules, a.depth))
    for command in (moves, perft):
        command.add_argument("--rules", choices=VARIANTS, default="russian")
    pdn = commands.add_parser("pdn", help="check the games of a PDN file")
    pdn.add_argument("file", metavar="FILE", help="- is standard input")
    pdn.add_argument("--rules", choices=VARIANTS, help="default: as the file says, or a guess")
    pdn.add_argument("--encoding", metavar="NAME", help="such as windows-1251; default: detected")
    pdn.add_argument("--json", action="store_true", help="print only the counts, as JSON")
    pdn.set_defaults(run=_report_pdn)
