"""Squares, moves and FEN in both of PDN's notations, on either board."""

import re
from functools import cache, lru_cache

from engine.checkers.board import Position
from engine.checkers.geometry import SMALL, Geometry
from engine.checkers.notation import FenError, lettered, numbered, spelled_out
from engine.checkers.variants import Variant
from server.games.checkers.pdn.model import Unplayable

_LATIN = str.maketrans("асех", "acex")
_SQUARE = re.compile("[a-j](?:10|[1-9])|[0-9]{1,2}")
_SHORT = re.compile(r"([a-j])[\W\sx]*[a-j]")
_BEYOND = re.compile("3[3-9]|4[0-9]|50|[ij][0-9]+|.9|[a-h]10")
MOST_FEN_LENGTH = 500


@cache
def _known(geometry: Geometry) -> dict[str, int]:
    numbers = numbered(geometry)
    return lettered(geometry) | numbers | {n.zfill(2): square for n, square in numbers.items()}


@cache
def _written(geometry: Geometry, numeric: bool) -> dict[int, str]:
    return {square: name for name, square in (numbered if numeric else lettered)(geometry).items()}


def _names(text: str) -> list[str]:
    return _SQUARE.findall(text.lower().translate(_LATIN))


def is_numeric(move: str) -> bool:
    return move[:1].isdigit()


def needs_large_board(text: str) -> bool:
    """Whether it names a square that only 10×10 has."""
    return any(name not in _known(SMALL) and _BEYOND.fullmatch(name) for name in _names(text))


def write_path(path: tuple[int, ...], captures: bool, numeric: bool, geometry: Geometry) -> str:
    return ("x" if captures else "-").join(_written(geometry, numeric)[square] for square in path)


@lru_cache(maxsize=8192)
def read_move(text: str, geometry: Geometry) -> tuple[int, tuple[int, ...]]:
    """The squares that it may start from, as bits, and those that it lands on. The short form of
    Russian books, `cd4`, gives only the column of its start."""
    path, known = [], _known(geometry)
    for name in _names(text):
        if name not in known:
            board = f"{geometry.size}×{geometry.size}"
            raise Unplayable("illegal_move", f"{name} is not a playing square of the {board} board")
        path.append(known[name])
    if short := _SHORT.match(text.lower().translate(_LATIN)):
        return sum(1 << s for name, s in known.items() if name[0] == short[1]), tuple(path)
    if not path:
        raise Unplayable("unreadable", "it names no square")
    return 1 << path[0], tuple(path[1:])


def read_setup(fen: str, white_if_unsaid: bool, variant: Variant) -> Position:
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
        sides.setdefault(field[0], []).extend(_pieces(field, variant))
    tidy = ":".join([turn, *(side + ",".join(on) for side, on in sides.items())])
    try:
        return variant.notation.read_fen(tidy)
    except FenError as error:
        raise Unplayable("bad_setup", str(error), fen) from None


def _pieces(side: str, variant: Variant) -> list[str]:
    """The pieces of one side. Its letter may be repeated before any of them, as in WW21,W22."""
    pieces: list[str] = []
    known, names = _known(variant.geometry), variant.notation.names
    for written in filter(None, side[1:].rstrip(".").split(",")):
        # In "Bb4,b6" the letter is a square's own.
        piece = written[1:] if written[0] == side[0] and written not in known else written
        name = piece.removeprefix("k")
        crown = "k" if name != piece else ""
        pieces += [crown + (names[known[n]] if n in known else n) for n in spelled_out(name)]
    return pieces
