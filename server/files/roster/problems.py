"""What can be wrong with a roster. `sentences` words each problem in English."""

from typing import Literal

from engine.structs import Struct
from server.files.roster.limits import QUOTE_LIMIT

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
    "bad_date_order",
    "bad_group",
    "unknown_game",
    "bad_tick",
]


class Problem(Struct):
    code: ProblemCode
    row: int | None
    value: str
    """The cell at fault, or the name of a file type that is not read."""


class Unreadable(Exception):
    """Ends the reading of a cell, a sheet or the file."""

    def __init__(self, code: ProblemCode, value: str = "", row: int | None = None) -> None:
        super().__init__(code)
        self.problem = problem_at(code, value, row)


def problem_at(code: ProblemCode, value: str = "", row: int | None = None) -> Problem:
    return Problem(code, row, excerpt(value))


def excerpt(value: str) -> str:
    """The value, cut and cleaned to be quoted on one line of a page or a terminal."""
    spaced = " ".join(value[: 10 * QUOTE_LIMIT].split())
    shown = "".join(filter(str.isprintable, spaced))
    return shown if len(shown) <= QUOTE_LIMIT else shown[: QUOTE_LIMIT - 1] + "…"
