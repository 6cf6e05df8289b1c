"""Reads a roster: from the bytes of a file to its one list of people."""

import re
from datetime import date

from msgspec.structs import replace

from server.files.roster.cells.names import looks_like_person
from server.files.roster.cells.words import folded
from server.files.roster.corrections import NO_CORRECTIONS, Corrections
from server.files.roster.file_types.dispatch import read_sheets
from server.files.roster.grid import Sheet
from server.files.roster.layout.header import find_header
from server.files.roster.model import Roster, SheetUse
from server.files.roster.people import read_people
from server.files.roster.problems import Unreadable, problem_at

_SIDE_SHEET = re.compile(
    r"instru|przyklad|wzor|example|uwagi|notatki|notes|readme|info|regulamin|opis"
)


def read_roster(
    data: bytes, today: date, encoding: str | None = None, corrections: Corrections = NO_CORRECTIONS
) -> Roster:
    """Whatever is wrong with the file comes back as a problem. A workbook ignores `encoding`."""
    try:
        sheets, used = read_sheets(data, encoding)
    except Unreadable as fault:
        return Roster([], [fault.problem], [])
    sheets = [sheet for sheet in sheets if sheet.rows]
    for key, row in enumerate(row for sheet in sheets for row in sheet.rows):
        row.key = key
    if corrections.sheets is None:
        chosen = _sheets_with_people(sheets)
    else:
        chosen = [sheet for sheet in sheets if sheet.title in corrections.sheets]
    try:
        roster = read_people(chosen, today, corrections, None if encoding else used)
    except Unreadable as fault:
        roster = Roster([], [fault.problem], [])
    titles = [sheet.title for sheet in chosen]
    if len(chosen) > 1 and corrections.sheets is None:
        named = ", ".join(title[:31] for title in titles)
        roster = replace(roster, problems=[problem_at("many_sheets", named)])
    elif not roster.people and not roster.problems:
        roster = replace(roster, problems=[problem_at("no_people")])
    uses = tuple(SheetUse(sheet.title, sheet.title in titles) for sheet in sheets)
    return replace(roster, encoding=used, sheets=uses)


def _sheets_with_people(filled: list[Sheet]) -> list[Sheet]:
    if len(filled) < 2:
        return filled
    main = [sheet for sheet in filled if not _SIDE_SHEET.match(folded(sheet.title[:40]))] or filled
    lists = [sheet for sheet in main if _holds_people(sheet)]
    return lists or [sheet for sheet in main if find_header(sheet.rows) is not None][:1] or main


def _holds_people(sheet: Sheet) -> bool:
    header = find_header(sheet.rows)
    if header is not None:
        # A spare copy of the form has only its row numbers.
        cells = (cell for row in sheet.rows[header + 1 :] for cell in row.cells.values())
        return any(cell[0].isalpha() and cell != "FALSE" for cell in cells)
    rows = [list(row.cells.values())[:10] for row in sheet.rows[:50]]
    return 2 * sum(any(map(looks_like_person, cells)) for cells in rows) > len(rows)
