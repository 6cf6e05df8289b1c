"""The public record: every draw, reseed and ruling, with its author."""

from typing import Literal

from engine.record import Record

Reason = Literal["absent", "own_request", "conduct", "mistake", "technical", "fairness", "other"]


class Signature(Record):
    role: Literal["organiser", "judge", "player", "server"]
    name: str | None
    wall: int
    reason: Reason | None = None


class Lot(Record):
    """`order` is `among`, shuffled by the seed with the phrase as its salt."""

    commitment: str
    seed: str
    phrase: str
    among: tuple[int, ...]
    order: tuple[int, ...]


class Side(Record):
    """A place at one moment: its entry if known, and the match that feeds it, if any."""

    place: int
    entry: int | None
    feeder: int | None


class Note(Record):
    kind: Literal[
        "draw",
        "redraw",
        "swap",
        "reseed_dropped",
        "walkover",
        "withdrawal",
        "match_lot",
        "final_replay",
        "final_lot",
    ]
    cup: int
    signature: Signature
    round: int | None = None
    match: int | None = None
    entries: tuple[int, ...] = ()
    lot: Lot | None = None
    before: tuple[tuple[Side, Side], ...] = ()
    after: tuple[tuple[Side, Side], ...] = ()
