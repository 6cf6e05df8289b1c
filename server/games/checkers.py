"""`plansza checkers`: the move generator on the command line."""

import codecs
import io
import sys
from collections.abc import Iterator

from engine.checkers.board import opening
from engine.checkers.moves import VARIANTS, RuleSet, legal_moves, perft
from engine.checkers.notation import FenError, read_fen, write_move
from server.errors import UserError

LINE_LENGTH = 1_000
MOST_DEPTH = 12


def print_moves(rules: RuleSet) -> None:
    """A bad line is named and answered with an empty one, so the answers stay in step."""
    bad = 0
    for number, line in enumerate(_input_lines(), 1):
        try:
            if line.strip():
                routes = legal_moves(read_fen(line), VARIANTS[rules])
                print(" ".join(sorted(map(write_move, routes))), flush=True)
        except FenError as error:
            bad += 1
            print(flush=True)
            print(f"line {number}: {error}", file=sys.stderr)
    if bad:
        raise UserError(f"{bad} of the lines could not be read")


def print_perft(rules: RuleSet, depth: int) -> None:
    variant = VARIANTS[rules]
    print(perft(opening(variant.white_starts), variant, depth))


def _input_lines() -> Iterator[str]:
    # Windows saves text with a byte-order mark, and PowerShell as UTF-16.
    buffered = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(buffered, "utf-16" if wide else "utf-8-sig", errors="replace")
    while line := text.readline(LINE_LENGTH + 2):
        if len(line.rstrip("\n")) > LINE_LENGTH:
            raise UserError(f"a line has at most {LINE_LENGTH} characters")
        yield line
