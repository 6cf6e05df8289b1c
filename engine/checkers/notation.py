"""Squares, moves and FEN as text."""

from collections.abc import Iterable, Iterator
from types import MappingProxyType

from engine.checkers.board import DARK, Position, Route, new_tuple, squares

NAMES = tuple(f"{column}{row}" for row in range(1, 9) for column in "abcdefgh")
SQUARES = MappingProxyType({NAMES[square]: square for square in squares(DARK)})
MOST_PIECES = 12


class FenError(ValueError):
    pass


def write_squares(bits: int) -> tuple[str, ...]:
    return tuple(sorted([NAMES[square] for square in squares(bits)])) if bits else ()


def read_squares(names: tuple[str, ...]) -> int:
    return sum([1 << SQUARES[name] for name in names])


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = (subset - 1) & bits
    yield 0


# Every move of every game is written and read here, so the common texts are made in advance.
_STEP_TEXTS = tuple(tuple(f"{start}-{end}" for end in NAMES) for start in NAMES)
"""The text of a move without a capture, by its first and last square."""
_STEP_PATHS = MappingProxyType(
    {_STEP_TEXTS[start][end]: (start, end) for start in squares(DARK) for end in squares(DARK)}
)
_AB, _CD, _EF, _GH = (DARK & 0x0303030303030303 << shift for shift in (0, 2, 4, 6))
_FEN_PARTS = MappingProxyType(
    {
        pieces: "".join(f",{name}" for name in write_squares(pieces))
        for columns in (_AB, _CD, _EF, _GH)
        for pieces in _subsets(columns)
    }
)
"""The FEN of every set of pieces within one pair of columns, with a comma before each piece."""


def write_move(route: Route) -> str:
    path = route.path
    if route.taken:
        return ":".join([NAMES[square] for square in path])
    return _STEP_TEXTS[path[0]][path[1]]


def by_text(routes: Iterable[Route]) -> dict[str, Route]:
    """Each route under its `write_move` text. Steps skip the call, which would double the cost."""
    found = {}
    for route in routes:
        if route.taken:
            found[write_move(route)] = route
        else:
            start, end = route.path
            found[_STEP_TEXTS[start][end]] = route
    return found


def read_route(move: str, taken: tuple[str, ...], king: bool) -> Route:
    path = _STEP_PATHS.get(move) or read_path(move)
    return new_tuple(Route, (path, read_squares(taken) if taken else 0, king))


def read_path(move: str) -> tuple[int, ...]:
    return tuple([SQUARES[name] for name in move.replace("-", ":").split(":")])


def write_fen(position: Position) -> str:
    white, black, kings, white_to_move = position
    fen = f"{'W' if white_to_move else 'B'}:W{_side(white)}:B{_side(black)}"
    if kings:
        for square in squares(kings):
            fen = fen.replace(NAMES[square], "K" + NAMES[square])
    return fen


def _side(pieces: int) -> str:
    ab, cd = _FEN_PARTS[pieces & _AB], _FEN_PARTS[pieces & _CD]
    ef, gh = _FEN_PARTS[pieces & _EF], _FEN_PARTS[pieces & _GH]
    return f"{ab}{cd}{ef}{gh}"[1:]


def read_fen(text: str) -> Position:
    """Spaces, quotes, a closing dot, letter case and the order of the sides are forgiven."""
    turn, *sides = "".join(text.split()).strip("\"'").rstrip(".").lower().split(":")
    if turn not in ("w", "b") or sorted(side[:1] for side in sides) != ["b", "w"]:
        raise FenError("expected the side to move and both sides, as in W:Wc3,Ke1:Bd4,f6")
    pieces = {"w": 0, "b": 0}
    kings = 0
    for side in sides:
        for piece in filter(None, side[1:].split(",")):
            name = piece.removeprefix("k")
            if name not in SQUARES:
                raise FenError(f"{name[:20]!r} is not a dark square from a1 to h8")
            bit = 1 << SQUARES[name]
            if bit & (pieces["w"] | pieces["b"]):
                raise FenError(f"two pieces stand on {name}")
            pieces[side[0]] |= bit
            kings |= bit if name != piece else 0
    if max(bits.bit_count() for bits in pieces.values()) > MOST_PIECES:
        raise FenError(f"a side has at most {MOST_PIECES} pieces")
    return Position(pieces["w"], pieces["b"], kings, turn == "w")
