"""What a quiet position is worth to the side to move, in hundredths of a man."""

from types import MappingProxyType

from engine.checkers.board import squares
from engine.checkers.geometry import LARGE, SMALL, Geometry
from engine.checkers.notation import ALGEBRAIC, NUMERIC

MAN = 100
_FLYING_KING = 290
_SHORT_KING = 140


class Evaluation:
    def __init__(self, geometry: Geometry, centre: int, most_for_a_tie: int) -> None:
        """`centre` is White's. Up to `most_for_a_tie` pieces cannot catch a flying king."""
        size, last, rows, where = geometry.size, geometry.size - 1, geometry.rows, geometry.where

        def by_colour(bits: int) -> tuple[int, int]:
            """The squares mirrored for Black, then as given, so that `white` is the index."""
            return sum(1 << size**2 - 1 - square for square in squares(bits)), bits

        self._size = size
        self._most_for_a_tie = most_for_a_tie
        self._all_pieces = 2 * geometry.men
        self._endgame_pieces = self._all_pieces * 5 // 12
        """With this many or fewer, racing for a king matters more than guarding against one."""
        self._back_row_guards = by_colour(where(lambda row, column: row == 0 and column > 0))
        self._centre = by_colour(centre)
        self._past_home = by_colour(rows(2, last))
        self._far_half = by_colour(rows(size // 2, last))
        self._near_crown = by_colour(rows(last - 2, last))
        self._last_step = by_colour(rows(last - 1, last))
        self._edge_columns = where(lambda _, column: column in (0, last))
        self._rim = self._edge_columns | sum(geometry.last_row)
        self._long_diagonal = where(lambda row, column: row == column)
        self._double_corners = where(lambda row, column: abs(row - column) == last - 1)

    def value(self, own: int, enemy: int, kings: int, white: bool, flying: bool) -> int:
        mine, theirs = own.bit_count(), enemy.bit_count()
        pieces, full = mine + theirs, self._all_pieces
        value = MAN * (mine - theirs)
        if kings:
            more_kings = (own & kings).bit_count() - (enemy & kings).bit_count()
            value += ((_FLYING_KING if flying else _SHORT_KING) - MAN) * more_kings
        value += value * (full - pieces) // (2 * full)  # so the side that is ahead likes exchanges
        is_endgame = pieces <= self._endgame_pieces
        value += self._men(own & ~kings, white, is_endgame, flying)
        value -= self._men(enemy & ~kings, not white, is_endgame, flying)
        if not kings:
            return value
        adjust = self._with_flying_kings if flying else self._with_short_kings
        return adjust(value, own, enemy, kings) if value > 0 else -adjust(-value, enemy, own, kings)

    def _men(self, men: int, white: bool, is_endgame: bool, flying: bool) -> int:
        if is_endgame:
            return (
                4 * (men & self._past_home[white]).bit_count()
                + 7 * (men & self._far_half[white]).bit_count()
                + (25 if flying else 7) * (men & self._near_crown[white]).bit_count()
                + (40 if flying else 7) * (men & self._last_step[white]).bit_count()
                + 3 * (men & self._centre[white]).bit_count()
            )
        return (
            9 * (men & self._back_row_guards[white]).bit_count()
            + 6 * (men & self._centre[white]).bit_count()
            - 4 * (men & self._edge_columns).bit_count()
            + (15 if flying else 2) * (men & self._near_crown[white]).bit_count()
        )

    def _with_flying_kings(self, lead: int, ahead: int, behind: int, kings: int) -> int:
        """Discounts a lead that cannot win. The fewest pieces that can need the long diagonal."""
        holds_diagonal = bool(ahead & kings & self._long_diagonal)
        if not behind & kings:
            return lead + 20 * holds_diagonal
        spare = ahead.bit_count() - self._most_for_a_tie
        if spare <= 0 or (spare == 1 and behind & kings & self._long_diagonal):
            return lead // 16
        return (lead // 2 if spare == 1 else lead) + 40 * holds_diagonal

    def _with_short_kings(self, lead: int, ahead: int, behind: int, kings: int) -> int:
        """Rewards the leader's kings for closing in: from afar, a win is too deep to search."""
        on_rim = kings & self._rim
        lead += 4 * ((behind & on_rim).bit_count() - (ahead & on_rim).bit_count())
        more, fewer = ahead.bit_count(), behind.bit_count()
        if more <= fewer:
            return lead
        lead += 300 * (more - fewer) // (more + fewer)  # such endings are won by forcing exchanges
        prey = [divmod(square, self._size) for square in squares(behind & kings or behind)]
        for hunter in squares(ahead & kings):
            row, column = divmod(hunter, self._size)
            lead += 6 - 3 * min([max(abs(row - y), abs(column - x)) for y, x in prey], default=0)
        return lead - 10 * (behind & kings & self._double_corners).bit_count()


EVALUATIONS = MappingProxyType(
    {
        SMALL: Evaluation(SMALL, ALGEBRAIC.read_squares(("c3", "e3", "d4", "f4", "c5")), 2),
        LARGE: Evaluation(
            LARGE, NUMERIC.read_squares(("23", "27", "28", "29", "32", "33", "38")), 3
        ),
    }
)
