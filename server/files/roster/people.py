"""Turns the rows of one sheet into people."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from server.files.roster.cells.dates import holds_date, read_born
from server.files.roster.cells.games import (
    EVERY_GAME,
    games_listed,
    is_check,
    read_games,
    read_tick,
)
from server.files.roster.cells.groups import is_class, read_group, split_class
from server.files.roster.cells.names import (
    is_prose,
    join_name,
    looks_like_person,
    mostly_surname_first,
    read_name,
)
from server.files.roster.cells.words import is_placeholder
from server.files.roster.grid import Row, column_letter
from server.files.roster.layout.columns import Layout
from server.files.roster.layout.header import find_header, header_cells, is_header, lay_out
from server.files.roster.layout.headless import count_titles, guess_layout
from server.files.roster.layout.remarks import class_heading, is_note, is_remark, is_unfilled
from server.files.roster.limits import MOST_PEOPLE, MOST_PROBLEMS
from server.files.roster.model import Person, Roster
from server.files.roster.problems import Problem, Unreadable, shortened

T = TypeVar("T")

_MOST_SECTIONS = 500


def read_people(rows: list[Row], today: date) -> Roster:
    """A sheet may have several sections, each under a header of its own."""
    rows = [row for row in rows if not is_remark(row)]
    reader, index = _PeopleReader(today), find_header(rows)
    if index is None:
        start = count_titles(rows)
        body = [row for row in rows[start:] if not class_heading(row)]
        if body:
            reader.take_class_from_titles(rows[:start], rows[start:])
            reader.read(rows[start:], guess_layout(body, today))
        return reader.roster()
    reader.take_class_from_titles(rows[:index], rows[index:])
    _refuse_people_above(rows[:index], rows[index])
    sections = 0
    while index < len(rows):
        sections += 1
        if sections > _MOST_SECTIONS:
            raise Unreadable("too_large", row=rows[index].number)
        headers, start = header_cells(rows, index)
        # The section's end is found from its header alone. Its cells then settle the layout.
        draft = lay_out(headers, rows[index], [], today)
        end = next((i for i in range(start, len(rows)) if is_header(rows[i], draft)), len(rows))
        reader.read(rows[start:end], lay_out(headers, rows[index], rows[start:end], today))
        index = end
    return reader.roster()


@dataclass
class _PeopleReader:
    today: date
    people: list[Person] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ignored: dict[str, None] = field(default_factory=dict)
    heading: str | None = None
    """The class of the last heading, for people with no group of their own."""
    offered: set[str] = field(default_factory=set)
    """The games that have a column of ticks."""
    anyone_chose: bool = False

    def take_class_from_titles(self, titles: list[Row], rest: list[Row]) -> None:
        """A heading such as "Klasa 4a" above the list is its first group, if others follow."""
        if titles and any(map(class_heading, rest)):
            self.heading = class_heading(titles[-1])

    def roster(self) -> Roster:
        people = self.people
        if not self.anyone_chose:
            offered = tuple(game for game in EVERY_GAME if game in self.offered) or EVERY_GAME
            people = [replace(person, games=offered) for person in people]
        return Roster(people, self.problems[:MOST_PROBLEMS], list(self.ignored))

    def read(self, rows: list[Row], layout: Layout) -> None:
        if layout.name is not None and layout.surname_first is None:
            column = layout.name
            layout.surname_first = mostly_surname_first(row.cells.get(column, "") for row in rows)
        checks = any(is_check(row.cells.get(x, "")) for row in rows for x in layout.ticks)
        self.offered.update(layout.ticks.values())
        for row in rows:
            if len(self.problems) >= MOST_PROBLEMS:
                break
            if heading := class_heading(row):
                self.heading = heading
            elif not (is_unfilled(row, layout, last=row is rows[-1]) or is_note(row, layout)):
                self._add(row, layout, checks)
        filled = {x for row in rows if not class_heading(row) for x in row.cells}
        beyond = {x for x in filled if layout.width and x >= layout.width}
        for x in sorted((filled - beyond - layout.ordinals | layout.headers.keys()) - layout.used):
            self.ignored[shortened(layout.headers.get(x, "")) or column_letter(x)] = None

    def _add(self, row: Row, layout: Layout, checks: bool) -> None:
        before = len(self.problems)

        def attempt(read: Callable[..., T], *arguments: object) -> T | None:
            try:
                return read(*arguments)
            except Unreadable as fault:
                self.problems.append(replace(fault.problem, row=row.number))
                return None

        overflow = attempt(_overflow, row, layout)
        if overflow is None:
            return  # its cells are shifted, so their own problems would mislead
        cells: dict[int | None, str] = dict([*row.merged.items(), *row.cells.items()])
        name, own_class = attempt(_name, row, layout) or ("", "")
        born = attempt(read_born, cells.get(layout.born, ""), self.today)
        group = attempt(read_group, cells.get(layout.group, own_class)) or self.heading
        games = overflow.union(
            *(attempt(read_games, cells.get(x, "")) or () for x in layout.game_lists)
        )
        for x, game in layout.ticks.items():
            if x in cells and attempt(read_tick, cells[x], game, checks):
                games.add(game)
        if games or any(x in cells for x in (*layout.game_lists, *layout.ticks)):
            self.anyone_chose = True
        if len(self.problems) > before:
            return
        if len(self.people) == MOST_PEOPLE:
            raise Unreadable("too_many_people")
        ordered = tuple(game for game in EVERY_GAME if game in games)
        self.people.append(Person(row.number, name, born, group, ordered))


def _name(row: Row, layout: Layout) -> tuple[str, str]:
    """The name, and the class that a pasted line may end with."""
    cells = {
        x: row.cells[x] for x in layout.name_columns if not is_placeholder(row.cells.get(x, ""))
    }
    if not cells:
        beside = (cell for x, cell in row.cells.items() if x not in layout.ordinals)
        raise Unreadable("missing_name", next(beside, next(iter(row.cells.values()))))
    if len(row.cells) == 1 and is_prose(line := next(iter(cells.values()))):
        raise Unreadable("bad_name", line)
    if layout.name is None:
        first, last = (
            "" if x is None else cells.get(x) or row.merged.get(x, "")
            for x in (layout.first, layout.last)
        )
        return join_name(first, last), ""
    name, own_class = cells[layout.name], ""
    if layout.group not in row.cells and layout.group not in row.merged:
        name, own_class = split_class(name)
    return read_name(name, bool(layout.surname_first)), own_class


def _overflow(row: Row, layout: Layout) -> set[str]:
    """The games in fields past a text file's header: the rest of an unquoted list of games."""
    games: set[str] = set()
    for x, cell in row.cells.items():
        if layout.width and x >= layout.width:
            if layout.width - 1 not in layout.game_lists or not (listed := games_listed(cell)):
                raise Unreadable("broken_row", cell)
            games |= listed
    return games


def _refuse_people_above(titles: list[Row], header: Row) -> None:
    """Refuses a sheet whose header was sorted in among the people, or they would be lost."""
    for row in titles:
        cells = list(row.cells.values())
        facts = any(holds_date(cell) or is_class(cell) or games_listed(cell) for cell in cells)
        alike = row.cells.keys() == header.cells.keys() and row.number + 1 >= header.number
        if (facts or alike) and any(map(looks_like_person, cells[:3])) and cells[0][-1] != ":":
            raise Unreadable("unclear_columns", cells[0], row.number)
