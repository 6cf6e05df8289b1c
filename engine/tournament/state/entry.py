"""A person in a tournament."""

from datetime import UTC, date, datetime
from typing import Annotated

from msgspec import Meta

from engine.structs import Struct

TableNumber = Annotated[int, Meta(ge=1, le=500)]


class Marks(Struct):
    """A person's needs, which the judges set and nobody else sees."""

    remote: bool = False
    no_phone: bool = False
    table: TableNumber | None = None
    """The only table at which they can play."""
    on_break: bool = False
    more_time: bool = False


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
    """The fingerprint of the roster's row that it came from. Later edits leave it alone."""

    def age_at(self, wall: int) -> int | None:
        if self.born is None:
            return self.age
        born, today = date.fromisoformat(self.born), datetime.fromtimestamp(wall / 1000, UTC)
        return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
