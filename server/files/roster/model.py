"""What reading a roster gives: people, or the problems that stand in the way."""

from engine.structs import Struct
from server.files.roster.problems import Problem


class Person(Struct):
    row: int
    name: str
    born: str | None
    """As YYYY-MM-DD."""
    group: str | None
    games: tuple[str, ...]


class Roster(Struct):
    """With any problem, `people` holds only the sound rows: to preview, never to import."""

    people: list[Person]
    problems: list[Problem]
    ignored: list[str]
    """The headers of the columns that were not used."""
    encoding: str | None = None
    """What the text was read in. None for a workbook, or a file that gave no rows."""
