"""What reading a roster gives: people, the problems that stand in the way, and how it was read."""

from typing import Literal

from engine.structs import Struct
from server.files.roster.problems import Problem

Meaning = Literal[
    "name",
    "first",
    "last",
    "born",
    "year",
    "group",
    "school",
    "sex",
    "category",
    "no_phone",
    "has_phone",
    "games",
    "tick",
    "ordinal",
    "text",
    "unused",
]
DateOrder = Literal["dmy", "mdy", "ymd", "ydm"]
Skip = Literal["title", "header", "heading", "label", "note", "repeat", "left_out"]


class Person(Struct):
    row: int
    name: str
    born: str | None
    """As YYYY-MM-DD."""
    group: str | None
    games: tuple[str, ...]
    year: int | None
    """Of birth, also where the whole date is given."""
    no_phone: bool | None
    """Null if the list does not say."""
    details: dict[str, str]
    """By "school", "sex" ("f" or "m"), "category", or the header of any other column."""
    key: int
    """Its line. Unlike `row`, it is unique where there are several sheets, or names on a line."""


class Line(Struct):
    """A row as it stands in the list, and what became of it."""

    key: int
    row: int
    section: int
    """Counts the tables of the file, each under a header of its own."""
    cells: dict[int, str]
    skipped: Skip | None = None
    doubtful: bool = False
    """It was read as a person, and may be none."""
    unread: tuple[str, ...] = ()
    """Cells that were not understood, and that the person can do without."""
    problems: tuple[Problem, ...] = ()
    guess: str | None = None
    """The name that it gives once it is accepted, if that alone settles its problems."""


class ColumnUse(Struct):
    meaning: Meaning
    game: str = ""
    """Of a column of ticks."""


class Column(Struct):
    key: str
    """Its letter and header. Sections that repeat a header share its columns."""
    index: int
    header: str
    sample: tuple[str, ...]
    use: ColumnUse
    guess: bool
    """Whether the cells decided, as the header did not say."""
    unclear: bool
    """Whether the guess is too weak to go on with until the organiser confirms it."""
    sections: tuple[int, ...]


class Orders(Struct):
    """How names and dates were read. Each is null if no column needs it."""

    surname_first: bool | None = None
    names_guessed: bool = False
    dates: DateOrder | None = None
    dates_guessed: bool = False


class SheetUse(Struct):
    title: str
    read: bool


class Roster(Struct):
    """With any problem, `people` holds only the sound rows: to preview, never to import."""

    people: list[Person]
    problems: list[Problem]
    ignored: list[str]
    """The headers of the columns that have no meaning of their own."""
    encoding: str | None = None
    """What the text was read in. None for a workbook, or a file that gave no rows."""
    lines: tuple[Line, ...] = ()
    columns: tuple[Column, ...] = ()
    orders: Orders = Orders()
    sheets: tuple[SheetUse, ...] = ()
