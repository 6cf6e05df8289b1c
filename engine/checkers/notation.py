"""Squares, moves and FEN as text."""

from functools import cache, lru_cache

from engine.checkers.board import DARK, Position, Route, squares

NAMES = [f"{column}{row}" for row in range(1, 9) for column in "abcdefgh"]
SQUARES = {NAMES[square]: square for square in squares(DARK)}
MOST_PIECES = 12
_PAIRS_OF_COLUMNS = [0x0303030303030303 << shift for shift in (0, 2, 4, 6)]


class FenError(ValueError):
    pass


# Every move of every game passes here, and the same few thousand moves recur.


@lru_cache(maxsize=16_384)
def write_move(route: Route) -> str:
    return (":" if route.taken else "-").join(NAMES[square] for square in route.path)


@lru_cache(maxsize=16_384)
def read_route(move: str, taken: tuple[str, ...], king: bool) -> Route:
    return Route(read_path(move), read_squares(taken), king)


def read_path(move: str) -> tuple[int, ...]:
    return tuple(SQUARES[name] for name in move.replace("-", ":").split(":"))


def write_squares(bits: int) -> tuple[str, ...]:
    return tuple(sorted(NAMES[square] for square in squares(bits))) if bits else ()


def read_squares(names: tuple[str, ...]) -> int:
    return sum(1 << SQUARES[name] for name in names)


def write_fen(position: Position) -> str:
    white, black, kings, white_to_move = position
    return f"{'W' if white_to_move else 'B'}:W{_side(white, kings)}:B{_side(black, kings)}"


def _side(bits: int, kings: int) -> str:
    kings &= bits
    text = ""
    for columns in _PAIRS_OF_COLUMNS:
        text += _part(bits & columns, kings & columns)
    return text[1:]


@cache
def _part(bits: int, kings: int) -> str:
    """Each piece after a comma. Two columns have few enough arrangements to remember all."""
    crowned = write_squares(kings)
    return "".join(f",K{name}" if name in crowned else f",{name}" for name in write_squares(bits))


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
