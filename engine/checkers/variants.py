"""The rule sets, and what tells them apart."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from engine.checkers.board import Position
from engine.checkers.geometry import LARGE, SMALL, Geometry
from engine.checkers.notation import ALGEBRAIC, NUMERIC, Notation
from engine.structs import Struct

RuleSet = Literal["russian", "brazilian", "english", "international"]


class Variant(Struct):
    white_starts: bool
    kings_fly: bool
    men_capture_back: bool
    majority: bool
    """Whether a capture must take the most pieces possible."""
    crown_in_passing: bool
    """Whether a man that touches the last row during a capture goes on as a king."""
    quiet_moves: int
    """Moves each by kings alone, with no capture, that tie the game."""
    geometry: Geometry = SMALL
    notation: Notation = ALGEBRAIC
    lone_king_moves: tuple[int, ...] = ()
    """Moves each that tie the game when a lone king faces one, two… pieces, a king among them."""

    def opening(self) -> Position:
        return self.geometry.opening(self.white_starts)

    def lone_king_limit(self, position: Position) -> int:
        """The moves each that this ending may last, or 0 if it is none that has a limit."""
        white, black, kings, _ = position
        fewer, more = sorted((white.bit_count(), black.bit_count()))
        limited = fewer == 1 and more <= len(self.lone_king_moves)
        return self.lone_king_moves[more - 1] if limited and white & kings and black & kings else 0


VARIANTS: Mapping[RuleSet, Variant] = MappingProxyType(
    {
        "russian": Variant(
            white_starts=True,
            kings_fly=True,
            men_capture_back=True,
            majority=False,
            crown_in_passing=True,
            quiet_moves=15,
        ),
        "brazilian": Variant(
            white_starts=True,
            kings_fly=True,
            men_capture_back=True,
            majority=True,
            crown_in_passing=False,
            quiet_moves=15,
        ),
        "english": Variant(
            white_starts=False,
            kings_fly=False,
            men_capture_back=False,
            majority=False,
            crown_in_passing=False,
            quiet_moves=40,
        ),
        "international": Variant(
            white_starts=True,
            kings_fly=True,
            men_capture_back=True,
            majority=True,
            crown_in_passing=False,
            quiet_moves=25,
            geometry=LARGE,
            notation=NUMERIC,
            lone_king_moves=(5, 5, 16),
        ),
    }
)
