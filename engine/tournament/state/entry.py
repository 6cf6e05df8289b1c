"""A person in a tournament."""

from datetime import UTC, date, datetime
from typing import Annotated

from msgspec import Meta, field

from engine.ids import CupId
from engine.structs import Struct

MOST_TABLES = 500
TableNumber = Annotated[int, Meta(ge=1, le=MOST_TABLES)]


class Marks(Struct):
    """A person's needs, which the judges set and nobody else sees."""

    remote: bool = False
    no_phone: bool = False
    table: TableNumber | None = None
    """The only table at which they can play, by the number that the hall sees."""
    on_break: bool = False
    more_time: bool = False


class Listed(Struct):
    """What the roster last said of somebody. Only what it says anew overrules a judge's edits."""

    name: str
    group: str | None
    games: tuple[str, ...]
    no_phone: bool | None


class Entry(Struct):
    name: str
    short: str
    card: str
    """The code with which a device claims this entry."""
    person: str = ""
    """The device that has claimed it, as `Actor.person`. Empty until one has."""
    approved: bool = True
    present: bool = False
    removed: bool = False
    born: str | None = None
    age: int | None = None
    group: str | None = None
    marks: Marks = Marks()
    listed_as: str = ""
    """In older logs, in place of `listed`: a hash of the roster's row."""
    listed: Listed | None = None
    year: int | None = None
    """Of birth."""
    details: dict[str, str] = field(default_factory=dict)
    """From the roster: `school`, `sex`, `category`, or any other column by its header."""
    placed_in: tuple[CupId, ...] = ()
    """The cups that a judge chose for them, which need not fit."""
    has_twin: bool = False
    """Whether a namesake is in the same class, so that the class cannot replace the number."""
    kept_by: str = ""
    """The device that has set this entry aside to act for another, and can switch back."""
    entered_at: int | None = None
    """Unix milliseconds at which they entered themselves."""
    own_choice: tuple[CupId, ...] | None = None
    """The cups that they chose among several of one game. With None, any cup counts as chosen."""
    true_namesake: bool = False
    """Whether a judge has said that this is not a second entry of somebody else."""

    @property
    def is_listed(self) -> bool:
        return self.listed is not None or bool(self.listed_as)

    @property
    def device(self) -> str:
        return self.person or self.kept_by

    @property
    def birth_year(self) -> int | None:
        return int(self.born[:4]) if self.born else self.year

    def age_at(self, wall: int) -> int | None:
        if self.born is None:
            return self.age
        born, today = date.fromisoformat(self.born), datetime.fromtimestamp(wall / 1000, UTC)
        return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
