"""Squares, moves and FEN as text: by letter and row on 8×8, and by number on 10×10."""

import re
from collections.abc import Iterable, Iterator, Mapping

from engine.checkers.board import Position, Route, new_tuple, squares
from engine.checkers.geometry import LARGE, SMALL, Geometry

_RANGE = re.compile("([0-9]{1,2})-([0-9]{1,2})")
_FEN_GROUP = 8


class FenError(ValueError):
    pass


def lettered(geometry: Geometry) -> dict[str, int]:
    """The dark squares from a1, in the order of their names."""
    size = geometry.size
    found = sorted(squares(geometry.dark), key=lambda square: square % size)
    return {f"{'abcdefghij'[square % size]}{square // size + 1}": square for square in found}


def numbered(geometry: Geometry) -> dict[str, int]:
    """The dark squares from 1, as a page is read with Black at the top."""
    found = sorted(squares(geometry.dark), key=lambda square: -(square // geometry.size))
    return {str(number): square for number, square in enumerate(found, 1)}


def spelled_out(piece: str) -> list[str]:
    """The squares that a FEN's piece stands for: each of a range, as in 31-50, or else its own."""
    run = _RANGE.fullmatch(piece)
    return (run and [str(n) for n in range(int(run[1]), int(run[2]) + 1)]) or [piece]


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = (subset - 1) & bits
    yield 0


class Notation:
    def __init__(
        self, geometry: Geometry, by_name: Mapping[str, int], takes: str, example: str
    ) -> None:
        """Squares are listed in the order of `by_name`. `takes` joins those of a capture."""
        self.squares = by_name
        self.names = {square: name for name, square in by_name.items()}
        self.takes = takes
        self._example = example
        self._most_pieces = geometry.men
        self._order = {square: n for n, square in enumerate(self.names)}
        # Every move of every game is written and read here, so the common texts are made first.
        self._step_texts = {
            route.path: "-".join([self.names[square] for square in route.path])
            for rays in geometry.flying_king_steps
            for ray in rays
            for _, route in ray
        }
        self._step_paths = {text: path for path, text in self._step_texts.items()}
        bits = [1 << square for square in self.names]
        self._groups = [sum(bits[n : n + _FEN_GROUP]) for n in range(0, len(bits), _FEN_GROUP)]
        self._fen_parts = {
            men: "".join(f",{name}" for name in self.write_squares(men))
            for group in self._groups
            for men in _subsets(group)
        }
        """The FEN of every set of men within one group of squares, with a comma before each."""

    def write_squares(self, bits: int) -> tuple[str, ...]:
        if not bits:
            return ()
        return tuple([self.names[n] for n in sorted(squares(bits), key=self._order.__getitem__)])

    def read_squares(self, names: Iterable[str]) -> int:
        return sum([1 << self.squares[name] for name in names])

    def write_move(self, route: Route) -> str:
        if route.taken:
            return self.takes.join([self.names[square] for square in route.path])
        return self._step_texts[route.path]

    def by_text(self, routes: Iterable[Route]) -> dict[str, Route]:
        """Each route under its text. Steps skip `write_move`, which would double the cost."""
        steps = self._step_texts
        return {self.write_move(r) if r.taken else steps[r.path]: r for r in routes}

    def read_route(self, move: str, taken: tuple[str, ...], king: bool) -> Route:
        path = self._step_paths.get(move) or self.read_path(move)
        return new_tuple(Route, (path, self.read_squares(taken) if taken else 0, king))

    def read_path(self, move: str) -> tuple[int, ...]:
        return tuple([self.squares[name] for name in move.replace(self.takes, "-").split("-")])

    def write_fen(self, position: Position) -> str:
        white, black, kings, white_to_move = position
        turn = "W" if white_to_move else "B"
        return f"{turn}:W{self._side(white, kings)}:B{self._side(black, kings)}"

    def _side(self, pieces: int, kings: int) -> str:
        text, parts = "", self._fen_parts
        for group in self._groups:
            text += parts[pieces & group]
        if pieces & kings:
            text += ","
            for square in squares(pieces & kings):
                text = text.replace(f",{self.names[square]},", f",K{self.names[square]},")
            return text[1:-1]
        return text[1:]

    def read_fen(self, text: str) -> Position:
        """Spaces, quotes, a closing dot, letter case and the order of the sides are forgiven."""
        turn, *sides = "".join(text.split()).strip("\"'").rstrip(".").lower().split(":")
        if turn not in ("w", "b") or sorted(side[:1] for side in sides) != ["b", "w"]:
            raise FenError(f"expected the side to move and both sides, as in {self._example}")
        pieces = {"w": 0, "b": 0}
        kings = 0
        for side in sides:
            for piece in filter(None, side[1:].split(",")):
                for name in spelled_out(piece.removeprefix("k")):
                    bit = self._bit(name)
                    if bit & (pieces["w"] | pieces["b"]):
                        raise FenError(f"two pieces stand on {name}")
                    pieces[side[0]] |= bit
                    kings |= bit if piece.startswith("k") else 0
        if max(bits.bit_count() for bits in pieces.values()) > self._most_pieces:
            raise FenError(f"a side has at most {self._most_pieces} pieces")
        return Position(pieces["w"], pieces["b"], kings, turn == "w")

    def _bit(self, name: str) -> int:
        square = self.squares.get(name.removeprefix("0"))
        if square is None:
            first, *_, last = self.squares
            raise FenError(f"{name[:20]!r} is not a dark square from {first} to {last}")
        return 1 << square


ALGEBRAIC = Notation(SMALL, lettered(SMALL), ":", "W:Wc3,Ke1:Bd4,f6")
NUMERIC = Notation(LARGE, numbered(LARGE), "x", "W:W31,K32:B1,2")
