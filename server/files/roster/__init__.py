"""Lists of people, as organisers paste or save them. See docs/roster.md."""

from server.files.roster.model import (
    MOST_BYTES,
    MOST_PEOPLE,
    Person,
    Problem,
    ProblemCode,
    Roster,
)
from server.files.roster.reader import read_roster

__all__ = ["MOST_BYTES", "MOST_PEOPLE", "Person", "Problem", "ProblemCode", "Roster", "read_roster"]
