"""A place is one side of a match. Its source says who takes it."""

from enum import Enum

from engine.ids import EntryId, MatchId
from engine.structs import Struct, Tagged


class Drawn(Tagged):
    """The draw, a reseed or a late entry put this player here."""

    entry: EntryId


class WinnerOf(Tagged):
    match: MatchId


Source = Drawn | WinnerOf


class Place(Struct):
    round: int
    source: Source
    matches: tuple[MatchId, ...] = ()
    """Usually one. In a final, where everybody meets everybody, a place plays several. A Swiss bye
    plays none."""


class Vacancy(Enum):
    """Why a place has no player."""

    UNKNOWN = "unknown"
    """The match that feeds it has not finished."""
    NOBODY = "nobody"
    """The match that feeds it ended in a double walkover."""
