"""What reading a roster gives: people, or the problems that stand in the way."""

from typing import Literal

from engine.games import GAMES
from engine.names import PERSON_LIMIT
from engine.structs import Struct

MOST_BYTES = 5 * 1024 * 1024
MOST_PEOPLE = 10_000
MOST_PROBLEMS = 50
MOST_COLUMNS = 200
MOST_SHEETS = 50
GROUP_LIMIT = 40
VALUE_LIMIT = 60

ProblemCode = Literal[
    # The file
    "too_large",
    "too_many_people",
    "unsupported_format",
    "damaged_file",
    "bad_encoding",
    "no_people",
    "many_sheets",
    # Its columns
    "no_name_column",
    "unclear_columns",
    "broken_row",
    # One cell
    "missing_name",
    "bad_name",
    "unclear_name",
    "bad_date",
    "bad_group",
    "unknown_game",
    "bad_tick",
]

_SENTENCES: dict[ProblemCode, str] = {
    "too_large": f"the file is over {MOST_BYTES >> 20} MB once unpacked, or has over "
    f"{MOST_COLUMNS} columns or {MOST_SHEETS} sheets. Save only the list, as CSV.",
    "too_many_people": f"the list has more than {MOST_PEOPLE:,} people. Split it.",
    "unsupported_format": "this kind of file ({value}) cannot be read. Save the list as xlsx, ods "
    "or CSV with no password, or paste the names.",
    "damaged_file": "the file is damaged or incomplete. Save it again.",
    "bad_encoding": 'letters are garbled in "{value}". Correct them, and save the list as xlsx or '
    "as CSV UTF-8.",
    "no_people": "the list has no people. Give one person a row.",
    "many_sheets": "several sheets hold lists ({value}). Put everyone on one sheet, and delete or "
    "hide the others.",
    "no_name_column": 'no column holds names. Head one with "Name" or "Imię i nazwisko".',
    "unclear_columns": 'it is unclear what the column with "{value}" holds. Start the list with '
    "one header row that has each of these at most once: Name, Born, Class, Games.",
    "broken_row": 'the row does not fit the header at "{value}". Look for a stray separator or '
    "quotation mark.",
    "missing_name": 'there is no name beside "{value}". Add it, or delete the row.',
    "bad_name": f'"{{value}}" is not one person\'s name of at most {PERSON_LIMIT} characters. '
    "Correct it, or delete the row.",
    "unclear_name": 'it is unclear where the surname ends in "{value}". Put a comma after it.',
    "bad_date": '"{value}" is not a whole, possible date of birth. Write it day first, as '
    "31.01.2015, or leave it empty.",
    "bad_group": f'"{{value}}" is not a class or group of at most {GROUP_LIMIT} characters. '
    "Type it as text, such as 4a.",
    "unknown_game": '"{value}" is not a list of known games. The games are '
    f"{', '.join(game.title.en for game in GAMES)}.",
    "bad_tick": '"{value}" is neither yes nor no. Put x for yes, and nothing for no.',
}


class Person(Struct):
    row: int
    name: str
    born: str | None
    group: str | None
    games: tuple[str, ...]


class Problem(Struct):
    code: ProblemCode
    row: int | None
    value: str

    @property
    def sentence(self) -> str:
        text = _SENTENCES[self.code].format(value=self.value)
        return text[0].upper() + text[1:] if self.row is None else f"Row {self.row}: {text}"


class Roster(Struct):
    """With any problem, `people` holds only the sound rows: to preview, never to import."""

    people: list[Person]
    problems: list[Problem]
    ignored: list[str]


class Unreadable(Exception):
    """Ends the reading of a cell, a sheet or the file."""

    def __init__(self, code: ProblemCode, value: str = "", row: int | None = None) -> None:
        super().__init__(code)
        self.problem = Problem(code, row, shortened(value))


def shortened(value: str) -> str:
    """Fit to quote on one line of a page or a terminal."""
    spaced = " ".join(value[: 10 * VALUE_LIMIT].split())
    shown = "".join(filter(str.isprintable, spaced))
    return shown if len(shown) <= VALUE_LIMIT else shown[: VALUE_LIMIT - 1] + "…"
