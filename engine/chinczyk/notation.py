"""A position as a line of five numbers: `a b c d bound`."""

import re

from engine.chinczyk.positions import Position, SixRule
from engine.chinczyk.track import LAST, all_home, victim


class PositionError(ValueError):
    pass


def read_position(line: str, six: SixRule) -> Position:
    words = re.findall(r"[^\s,;]+", line)  # a spreadsheet parts them with commas or semicolons
    if len(words) != 5:
        raise PositionError(f"expected five numbers, `a b c d bound`, and found {len(words)}")
    *pawns, bound = words
    for word in pawns:
        if not word.isdecimal() or int(word) > LAST:
            raise PositionError(f"a pawn is a whole number from 0 to {LAST}, not {word!r}")
    if bound not in ("0", "1"):
        raise PositionError(f"bound is 0 or 1, not {bound!r}")
    a, b, c, d = map(int, pawns)
    position = Position((a, b), (c, d), bound == "1")
    _require_possible(position, six)
    return position


def _require_possible(position: Position, six: SixRule) -> None:
    mover, other, bound = position
    for first, second in (mover, other):
        if first == second != 0:
            raise PositionError(f"two pawns of one side cannot both stand on {first}")
    for pawn in mover:
        if pawn and (met := victim(other, pawn)) is not None:
            raise PositionError(f"the mover's {pawn} and the other's {other[met]} are one square")
    if all_home(mover) and all_home(other):
        raise PositionError("both sides cannot have finished")
    if bound and six != "same-pawn":
        raise PositionError(f"no pawn is ever bound under {six}")
    if bound and mover[0] == 0:
        raise PositionError("the bound pawn is the first, and cannot be in the base")
