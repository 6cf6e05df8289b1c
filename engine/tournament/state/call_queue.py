"""A cup's playable matches in calling order, so that a freed table finds the next at once."""

from collections.abc import Iterator

from msgspec import field

from engine.ids import MatchId
from engine.structs import Struct


class CallQueue(Struct):
    """Each set of matches is a bitset of their ids, which is sorted and cheap to copy."""

    by_round: dict[int, int] = field(default_factory=dict)
    tied: int = 0
    """The matches that wait for another game after a tie."""

    def put(self, match: MatchId, round_: int, playable: bool, tied: bool) -> "CallQueue":
        bit = 1 << match
        in_round = self.by_round.get(round_, 0) & ~bit | bit * playable
        return CallQueue(
            self.by_round | {round_: in_round}, self.tied & ~bit | bit * (playable and tied)
        )

    def in_order(self, last_round: int) -> Iterator[MatchId]:
        for round_ in sorted(self.by_round):
            if round_ <= last_round:
                yield from _ids(self.by_round[round_])

    def after_a_tie(self) -> Iterator[MatchId]:
        return _ids(self.tied)


def _ids(bits: int) -> Iterator[MatchId]:
    while bits:
        yield MatchId((bits & -bits).bit_length() - 1)
        bits &= bits - 1
