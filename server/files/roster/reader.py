"""Reads a roster: from the bytes of a file to its one list of people."""

import re
from datetime import date

from msgspec.structs import replace

from server.files.roster.cells.garbled import is_doubtful
from server.files.roster.cells.names import looks_like_person
from server.files.roster.cells.words import folded
from server.files.roster.file_types.dispatch import read_sheets
from server.files.roster.grid import Sheet
from server.files.roster.layout.header import find_header
from server.files.roster.limits import MOST_PROBLEMS
from server.files.roster.model import Roster
from server.files.roster.people import read_people
from server.files.roster.problems import Problem, Unreadable

_SIDE_SHEET = re.compile(
    r"instru|przyklad|wzor|example|uwagi|notatki|notes|readme|info|regulamin|opis"
)


def read_roster(data: bytes, today: date, encoding: str | None = None) -> Roster:
    """Whatever is wrong with the file comes back as a problem. A workbook ignores `encoding`."""
    used = None
    try:
        sheets, used = read_sheets(data, encoding)
        roster = read_people(_sheet_with_people(sheets).rows, today)
        if not roster.people and not roster.problems:
            raise Unreadable("no_people")
    except Unreadable as fault:
        return Roster([], [fault.problem], [], used)
    if used and not encoding:
        roster = _without_doubtful_letters(roster, used)
    return replace(roster, encoding=used)


def _without_doubtful_letters(roster: Roster, guessed_encoding: str) -> Roster:
    """Turns people whose letters may be misread into problems. Naming the encoding settles it."""
    people, problems = [], list(roster.problems)
    for person in roster.people:
        cells = (person.name, person.group or "")
        if cell := next((cell for cell in cells if is_doubtful(cell, guessed_encoding)), None):
            problems.append(Problem("bad_encoding", person.row, cell))
        else:
            people.append(person)
    problems.sort(key=lambda problem: problem.row or 0)
    return replace(roster, people=people, problems=problems[:MOST_PROBLEMS])


def _sheet_with_people(sheets: list[Sheet]) -> Sheet:
    filled = [sheet for sheet in sheets if sheet.rows]
    if not filled:
        raise Unreadable("no_people")
    if len(filled) == 1:
        return filled[0]
    main = [sheet for sheet in filled if not _SIDE_SHEET.match(folded(sheet.title[:40]))] or filled
    lists = [sheet for sheet in main if _holds_people(sheet)]
    lists = lists or [sheet for sheet in main if find_header(sheet.rows) is not None][:1] or main
    if len(lists) > 1:
        raise Unreadable("many_sheets", ", ".join(sheet.title[:31] for sheet in lists))
    return lists[0]


def _holds_people(sheet: Sheet) -> bool:
    header = find_header(sheet.rows)
    if header is not None:
        # A spare copy of the form has only its row numbers.
        cells = (cell for row in sheet.rows[header + 1 :] for cell in row.cells.values())
        return any(cell[0].isalpha() and cell != "FALSE" for cell in cells)
    rows = [list(row.cells.values())[:10] for row in sheet.rows[:50]]
    return 2 * sum(any(map(looks_like_person, cells)) for cells in rows) > len(rows)
