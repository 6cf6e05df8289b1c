"""A cup's waiting matches in order, so that a freed table finds the next without a search."""

from collections.abc import Iterator

from msgspec import field

from engine.structs import Struct


class WaitingList(Struct):
    """Each set of ids is the bits of an integer, which is ordered and cheap to copy."""

    rounds: dict[int, int] = field(default_factory=dict)
    replays: int = 0

    def put(self, match: int, round_: int, waits: bool, replay: bool) -> "WaitingList":
        bit = 1 << match
        in_round = self.rounds.get(round_, 0) & ~bit | bit * waits
        return WaitingList(
            self.rounds | {round_: in_round}, self.replays & ~bit | bit * (waits and replay)
        )

    def in_order(self, last_round: int) -> Iterator[int]:
        for round_ in sorted(self.rounds):
            if round_ <= last_round:
                yield from _ids(self.rounds[round_])

    def to_replay(self) -> Iterator[int]:
        return _ids(self.replays)


def _ids(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
