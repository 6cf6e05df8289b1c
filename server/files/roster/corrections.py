"""What the organiser may say about a list, in place of the reader's guesses."""

from msgspec import field

from engine.structs import Struct
from server.files.roster.model import ColumnUse, DateOrder


class Corrections(Struct):
    """Lines and columns go by their `key`. One that the list does not have is passed over."""

    sheets: tuple[str, ...] | None = None
    """The titles of those to read."""
    columns: dict[str, ColumnUse] = field(default_factory=dict)
    surname_first: bool | None = None
    date_order: DateOrder | None = None
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    """All the cells of each edited line."""
    left_out: tuple[int, ...] = ()
    accepted: tuple[int, ...] = ()
    """Lines that are people, though they were skipped, doubted or guessed at."""


NO_CORRECTIONS = Corrections()
