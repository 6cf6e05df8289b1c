"""Squares, moves and FEN in both of PDN's notations. Square 1 is b8, and 32 is g1."""

import re
from functools import lru_cache

from engine.checkers.board import DARK, Position, squares
from engine.checkers.notation import NAMES, SQUARES, FenError, read_fen
from server.games.checkers.pdn.model import Unplayable

_NUMBERS = {
    square: number
    for number, square in enumerate(sorted(squares(DARK), key=lambda s: (-(s // 8), s)), 1)
}
_KNOWN = SQUARES | {form: s for s, n in _NUMBERS.items() for form in (str(n), f"{n:02}")}
_LATIN = str.maketrans("асех", "acex")
_SQUARE = re.compile("[a-j](?:10|[1-9])|[0-9]{1,2}")
_SHORT = re.compile(r"([a-h])[\W\sx]*[a-h]")
_RANGE = re.compile("([0-9]{1,2})-([0-9]{1,2})")
_BEYOND = re.compile("3[3-9]|4[0-9]|50|[ij][0-9]+|.9|[a-h]10")
MOST_FEN_LENGTH = 500


def _names(text: str) -> list[str]:
    return _SQUARE.findall(text.lower().translate(_LATIN))


def is_numeric(move: str) -> bool:
    return move[:1].isdigit()


def beyond_the_board(text: str) -> bool:
    """Whether it names a square that only 10×10 has."""
    return any(name not in _KNOWN and _BEYOND.fullmatch(name) for name in _names(text))


def write_path(path: tuple[int, ...], captures: bool, numeric: bool) -> str:
    return ("x" if captures else "-").join(str(_NUMBERS[s]) if numeric else NAMES[s] for s in path)


@lru_cache(maxsize=8192)
def read_move(text: str) -> tuple[int, tuple[int, ...]]:
    """The squares that it may start from, as bits, and those that it lands on. The short form of
    Russian books, `cd4`, gives only the column of its start."""
    path = []
    for name in _names(text):
        if name not in _KNOWN:
            raise Unplayable("illegal_move", f"{name} is not a playing square of the 8×8 board")
        path.append(_KNOWN[name])
    if short := _SHORT.match(text.lower().translate(_LATIN)):
        return sum(1 << s for name, s in SQUARES.items() if name[0] == short[1]), tuple(path)
    if not path:
        raise Unplayable("unreadable", "it names no square")
    return 1 << path[0], tuple(path[1:])


def read_setup(fen: str, white_if_unsaid: bool) -> Position:
    if len(fen) > MOST_FEN_LENGTH:
        raise Unplayable("bad_setup", "it is too long to be a position", fen)
    plain = "".join(fen.split()).strip("\"'").rstrip(".").lower().translate(_LATIN)
    fields = plain.split(":")
    # Some sites add counters of moves, as in :H0:F1.
    fields = [field for field in fields if not re.fullmatch("[hf][0-9]+", field)] or [""]
    turns = {fields.pop(0) if len(fields[0]) <= 1 else "?"}
    # Some programs write the side to move twice. If the two differ, the first move decides.
    while len(fields) > 2 and len(fields[0]) <= 1:
        turns.add(fields.pop(0))
    turns -= {"?", ""}
    turn = turns.pop() if len(turns) == 1 else "w" if white_if_unsaid else "b"
    sides: dict[str, list[str]] = {}
    for field in filter(None, fields):
        sides.setdefault(field[0], []).extend(_algebraic(field))
    try:
        return read_fen(":".join([turn, *(side + ",".join(on) for side, on in sides.items())]))
    except FenError as error:
        raise Unplayable("bad_setup", str(error), fen) from None


def _algebraic(side: str) -> list[str]:
    """The pieces of one side. Its letter may be repeated before any of them, as in WW21,W22."""
    pieces: list[str] = []
    for written in filter(None, side[1:].rstrip(".").split(",")):
        # In "Bb4,b6" the letter is a square's own.
        piece = written[1:] if written[0] == side[0] and written not in _KNOWN else written
        name = piece.removeprefix("k")
        run = _RANGE.fullmatch(name)
        names = [str(n) for n in range(int(run[1]), int(run[2]) + 1)] if run else []
        crown = "k" if name != piece else ""
        pieces += [crown + (NAMES[_KNOWN[n]] if n in _KNOWN else n) for n in names or [name]]
    return pieces
