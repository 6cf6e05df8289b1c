"""Reads one row as a person, by the layout of its section."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from engine.tournament.state import MOST_DETAILS
from server.files.roster.cells.dates import is_born, read_born, year_in
from server.files.roster.cells.details import as_detail, sex_of
from server.files.roster.cells.game_names import known_games
from server.files.roster.cells.games import (
    games_listed,
    read_games,
    read_tick,
    yes_or_no,
)
from server.files.roster.cells.groups import joined_class, name_and_class, read_group
from server.files.roster.cells.names import is_prose, join_name, read_name
from server.files.roster.cells.words import is_placeholder
from server.files.roster.grid import Row, column_letter
from server.files.roster.layout.columns import Layout
from server.files.roster.model import Meaning, Person
from server.files.roster.problems import Problem, Unreadable, excerpt

T = TypeVar("T")


@dataclass(slots=True)
class Reading:
    person: Person | None = None
    """None if there are problems."""
    problems: list[Problem] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    chose_games: bool = False


class PersonReader:
    def __init__(self, layout: Layout, rows: list[Row], today: date, checks: bool) -> None:
        """`checks`: the list ticks with ✓, so that ✗ means no."""
        self._layout, self._today, self._checks = layout, today, checks
        self._details = detail_keys(layout)
        # Where only those with a phone are ticked, an empty cell says no.
        answers = [yes_or_no(r.cells.get(x, "")) for x in layout.having("has_phone") for r in rows]
        self._empty_is_no = True in answers and False not in answers

    def read(self, row: Row, headings: dict[str, str], guess: bool) -> Reading:
        """`headings` fills in what the row leaves out. With `guess`, an unclear name is taken."""
        layout, reading = self._layout, Reading()

        def attempt(read: Callable[..., T], *arguments: object) -> T | None:
            try:
                return read(*arguments)
            except Unreadable as fault:
                reading.problems.append(replace(fault.problem, row=row.number))
                return None

        games = attempt(_overflow, row, layout)
        if games is None:
            return reading  # its cells are shifted, so their own problems would mislead
        cells = row.merged | row.cells
        name, own_class = attempt(_name, row, layout, guess) or ("", "")
        born, year = attempt(self._birth, cells, reading) or (None, None)
        classes = [cells[x] for x in layout.having("group") if x in cells]
        group = attempt(read_group, joined_class(classes) or own_class) or headings.get("group")
        for x in layout.having("games"):
            games |= attempt(read_games, cells.get(x, "")) or set()
        for x in layout.having("tick"):
            if x in cells and attempt(read_tick, cells[x], layout.uses[x].game, self._checks):
                games.add(layout.uses[x].game)
        games = games or set(games_listed(headings.get("games", "")) or ())
        reading.chose_games = bool(games) or any(x in cells for x in layout.having("games", "tick"))
        details = {k: v for k, v in headings.items() if k not in ("group", "games")}
        details |= self._read_details(cells, reading)
        no_phone = self._no_phone(cells, reading)
        if not reading.problems:
            ordered = tuple(game for game in known_games().every if game in games)
            reading.person = Person(
                row.number, name, born, group, ordered, year, no_phone, details, row.key
            )
        return reading

    def _birth(self, cells: dict[int, str], reading: Reading) -> tuple[str | None, int | None]:
        today, order = self._today, self._layout.date_order
        for x in self._layout.having("born", "year"):
            if is_placeholder(cell := cells.get(x, "")):
                continue
            if year := year_in(cell, today):
                return None, year
            if self._layout.uses[x].meaning == "year" and not is_born(cell, today, order):
                reading.unread.append(excerpt(cell))
            elif born := read_born(cell, today, order):
                return born, int(born[:4])
        return None, None

    def _read_details(self, cells: dict[int, str], reading: Reading) -> dict[str, str]:
        details = {}
        for x, key in self._details.items():
            if x in cells and not is_placeholder(cells[x]) and (text := as_detail(cells[x])):
                if value := sex_of(text) if self._layout.uses[x].meaning == "sex" else text:
                    details[key] = value
                else:
                    reading.unread.append(text)
        return details

    def _no_phone(self, cells: dict[int, str], reading: Reading) -> bool | None:
        for x in self._layout.having("no_phone", "has_phone"):
            inverse = self._layout.uses[x].meaning == "has_phone"
            if x not in cells:
                return (self._empty_is_no or None) if inverse else False
            if (answer := yes_or_no(cells[x])) is not None:
                return answer != inverse
            reading.unread.append(excerpt(cells[x]))
        return None


def detail_keys(layout: Layout) -> dict[int, str]:
    """The key in `Person.details` of each column that gives one."""
    meanings: tuple[Meaning, ...] = ("school", "sex", "category", "text")
    columns: dict[str, int] = {}
    for x in layout.having(*meanings):
        meaning = layout.uses[x].meaning
        header = as_detail(layout.headers.get(x, "")) or column_letter(x)
        columns.setdefault(header if meaning == "text" else meaning, x)
    return {x: key for key, x in list(columns.items())[:MOST_DETAILS]}


def _name(row: Row, layout: Layout, guess: bool) -> tuple[str, str]:
    """The name, and the class that a pasted line may end with."""
    cells = {
        x: row.cells[x] for x in layout.name_columns if not is_placeholder(row.cells.get(x, ""))
    }
    if not cells:
        beside = (cell for x, cell in row.cells.items() if x not in layout.having("ordinal"))
        raise Unreadable("missing_name", next(beside, next(iter(row.cells.values()), "")))
    line = next(iter(cells.values()))
    if len(row.cells) == 1 and not guess and is_prose(name_and_class(line)[0]):
        raise Unreadable("bad_name", line)
    whole = next((cells[x] for x in layout.having("name") if x in cells), None)
    if whole is None:
        first, last = (
            " ".join(filter(None, (cells.get(x) or row.merged.get(x) for x in layout.having(part))))
            for part in ("first", "last")
        )
        return join_name(first, last), ""
    own_class = ""
    if not any(x in row.cells or x in row.merged for x in layout.having("group")):
        whole, own_class = name_and_class(whole)
    return read_name(whole, bool(layout.surname_first), guess), own_class


def _overflow(row: Row, layout: Layout) -> set[str]:
    """The games in fields past a text file's header: the rest of an unquoted list of games."""
    if row.unclosed:
        raise Unreadable("broken_row", row.unclosed)
    games: set[str] = set()
    for x, cell in row.cells.items():
        if layout.width and x >= layout.width and x not in layout.uses:
            if layout.width - 1 not in layout.having("games") or not (listed := games_listed(cell)):
                raise Unreadable("broken_row", cell)
            games |= listed
    return games
