"""From the bytes of a file to its one list of people."""

import re
from datetime import date

from server.files.roster.files import read_sheets
from server.files.roster.grid import Sheet
from server.files.roster.header import find_header
from server.files.roster.model import Roster, Unreadable
from server.files.roster.names import looks_like_person
from server.files.roster.table import read_table
from server.files.roster.words import folded

_ASIDE = re.compile(r"instru|przyklad|wzor|example|uwagi|notatki|notes|readme|info|regulamin|opis")


def read_roster(data: bytes, today: date) -> Roster:
    """Never raises: whatever is wrong with the file comes back as a problem."""
    try:
        roster = read_table(_the_list(read_sheets(data)).rows, today)
        if not roster.people and not roster.problems:
            raise Unreadable("no_people")
    except Unreadable as fault:
        return Roster([], [fault.problem], [])
    return roster


def _the_list(sheets: list[Sheet]) -> Sheet:
    filled = [sheet for sheet in sheets if sheet.rows]
    if not filled:
        raise Unreadable("no_people")
    if len(filled) == 1:
        return filled[0]
    main = [sheet for sheet in filled if not _ASIDE.match(folded(sheet.title[:40]))] or filled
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
