"""What a quiet position is worth to the side to move, in hundredths of a man."""

from engine.checkers.board import DARK, squares
from engine.checkers.notation import read_squares

MAN = 100
_FLYING_KING = 290
_SHORT_KING = 140


def _by_colour(names: str) -> tuple[int, int]:
    """The squares mirrored for Black, then as given for White, so that `white` is the index."""
    bits = read_squares(tuple(names.split()))
    return sum(1 << 63 - square for square in squares(bits)), bits


_BACK_ROW_GUARDS = _by_colour("c1 e1 g1")
_CENTRE = _by_colour("c3 e3 d4 f4 c5")
_FAR_HALF = _by_colour("a5 c5 e5 g5 b6 d6 f6 h6 a7 c7 e7 g7")
_NEAR_CROWN = _by_colour("b6 d6 f6 h6 a7 c7 e7 g7")
_LAST_STEP = _by_colour("a7 c7 e7 g7")
_PAST_HOME = _by_colour("a3 c3 e3 g3 b4 d4 f4 h4 a5 c5 e5 g5 b6 d6 f6 h6 a7 c7 e7 g7")
_EDGE_COLUMNS = read_squares(("a1", "a3", "a5", "a7", "h2", "h4", "h6", "h8"))
_RIM = DARK & 0xFF818181818181FF
_LONG_DIAGONAL = DARK & 0x8040201008040201
_DOUBLE_CORNERS = read_squares(("a7", "b8", "g1", "h2"))
_DISTANCE = tuple(
    tuple(max(abs(a // 8 - b // 8), abs(a % 8 - b % 8)) for b in range(64)) for a in range(64)
)
_ENDGAME_PIECES = 10
"""With this many pieces or fewer, racing for a king matters more than guarding against one."""


def evaluate(own: int, enemy: int, kings: int, white: bool, flying: bool) -> int:
    mine, theirs = own.bit_count(), enemy.bit_count()
    pieces = mine + theirs
    value = MAN * (mine - theirs)
    if kings:
        more_kings = (own & kings).bit_count() - (enemy & kings).bit_count()
        value += ((_FLYING_KING if flying else _SHORT_KING) - MAN) * more_kings
    value += value * (24 - pieces) // 48  # so the side that is ahead likes exchanges
    is_endgame = pieces <= _ENDGAME_PIECES
    value += _men(own & ~kings, white, is_endgame, flying)
    value -= _men(enemy & ~kings, not white, is_endgame, flying)
    if not kings:
        return value
    adjust = _with_flying_kings if flying else _with_short_kings
    return adjust(value, own, enemy, kings) if value > 0 else -adjust(-value, enemy, own, kings)


def _men(men: int, white: bool, is_endgame: bool, flying: bool) -> int:
    if is_endgame:
        return (
            4 * (men & _PAST_HOME[white]).bit_count()
            + 7 * (men & _FAR_HALF[white]).bit_count()
            + (25 if flying else 7) * (men & _NEAR_CROWN[white]).bit_count()
            + (40 if flying else 7) * (men & _LAST_STEP[white]).bit_count()
            + 3 * (men & _CENTRE[white]).bit_count()
        )
    return (
        9 * (men & _BACK_ROW_GUARDS[white]).bit_count()
        + 6 * (men & _CENTRE[white]).bit_count()
        - 4 * (men & _EDGE_COLUMNS).bit_count()
        + (15 if flying else 2) * (men & _NEAR_CROWN[white]).bit_count()
    )


def _with_flying_kings(lead: int, ahead: int, behind: int, kings: int) -> int:
    """Discounts a lead that cannot win.

    Two pieces cannot catch a flying king, and three only if they hold the long diagonal.
    """
    holds_diagonal = bool(ahead & kings & _LONG_DIAGONAL)
    if not behind & kings:
        return lead + 20 * holds_diagonal
    count = ahead.bit_count()
    if count <= 2 or (count == 3 and behind & kings & _LONG_DIAGONAL):
        return lead // 16
    return (lead // 2 if count == 3 else lead) + 40 * holds_diagonal


def _with_short_kings(lead: int, ahead: int, behind: int, kings: int) -> int:
    """Rewards the leader's kings for closing in: from afar, a win is too deep to search."""
    lead += 4 * ((behind & kings & _RIM).bit_count() - (ahead & kings & _RIM).bit_count())
    more, fewer = ahead.bit_count(), behind.bit_count()
    if more <= fewer:
        return lead
    lead += 300 * (more - fewer) // (more + fewer)  # such endings are won by forcing exchanges
    prey = list(squares(behind & kings or behind))
    for hunter in squares(ahead & kings):
        distances = _DISTANCE[hunter]
        lead += 6 - 3 * min([distances[square] for square in prey], default=0)
    return lead - 10 * (behind & kings & _DOUBLE_CORNERS).bit_count()
