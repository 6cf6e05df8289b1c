"""The public record: every draw, reseed and ruling, with its author."""

from typing import Literal

from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.structs import Struct, Tagged, Text

Reason = Literal[
    "absent", "own_request", "conduct", "mistake", "technical", "fairness", "schedule", "other"
]
Role = Literal["organiser", "judge", "player", "server", "referee"]
NoteKind = Literal[
    "draw",
    "draw_missed",
    "redraw",
    "swap",
    "reseed_dropped",
    "walkover",
    "award",
    "dispute",
    "replay",
    "correction",
    "venue",
    "withdrawal",
    "disqualification",
    "late_entry",
    "rename",
    "new_card",
    "new_device",
    "break",
    "break_over",
    "announcement",
    "pause",
    "resume",
    "add_time",
    "take_back",
    "match_lot",
    "final_replay",
    "final_lot",
    "round_started",
    "result",
    "time_out",
    "play_on",
    "reinstatement",
    "undo",
    "format_changed",
    "rounds_set",
    "sit_out",
    "back_in",
    "round_dropped",
    "paired_again",
    "no_pairing",
    "rematch_allowed",
    "play_off",
    "podium_lot",
    "moved",
]


Subject = tuple[CupId | None, MatchId | None, tuple[EntryId, ...]]
"""What a line is about: a match, or else some people."""


class Ruling(Tagged, kw_only=True):
    """A command that goes on the public record with its reason. Only judges see the note."""

    reason: Reason = "other"
    note: Text = ""


class Signature(Struct):
    role: Role
    name: str | None
    wall: int
    reason: Reason | None = None
    note: str = ""
    """Private: taken out before the signature is shown."""


UNSIGNED = Signature("server", None, 0)
"""Stands in where the author is not known yet, or does not matter."""


def sign(role: Role, name: str | None, wall: int, command: Tagged) -> Signature:
    if isinstance(command, Ruling):
        return Signature(role, name, wall, command.reason, command.note.strip())
    return Signature(role, name, wall)


class Lot(Struct):
    """`order` is `among`, ids of entries or places, shuffled by the seed salted with the phrase."""

    commitment: str
    seed: str
    phrase: str
    among: tuple[int, ...]
    order: tuple[int, ...]


class Side(Struct):
    """A place at one moment: its entry if known, and the match that feeds it, if any."""

    place: PlaceId
    entry: EntryId | None
    feeder: MatchId | None


class Note(Struct):
    """One line of the public record."""

    kind: NoteKind
    cup: CupId | None
    signature: Signature
    round: int | None = None
    match: MatchId | None = None
    entries: tuple[EntryId, ...] = ()
    """An `award` or `correction` with none is a tie. A `swap` names whoever gets the bye."""
    lot: Lot | None = None
    before: tuple[tuple[Side, Side], ...] = ()
    after: tuple[tuple[Side, Side], ...] = ()
    voided: tuple[MatchId, ...] = ()
    seconds: int | None = None
    text: str = ""
    undoes: int | None = None
    """The line that this one takes back, counted from 0."""
    repeats: int = 0
    """How often the same has happened since, without a line of its own."""

    @property
    def by_visitor(self) -> bool:
        """Whether its author is neither a judge nor the server."""
        return self.signature.role in ("player", "referee")

    @property
    def subject(self) -> Subject:
        return self.cup, self.match, self.entries if self.match is None else ()
