"""Finds a list's header among the title rows, and lays the columns out by it."""

from datetime import date

from server.files.roster.cells.dates import is_born
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.words import folded
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout
from server.files.roster.layout.labels import NAME_ROLES, Label, Role, label_of, names_people
from server.files.roster.problems import Unreadable

_SEARCHED_ROWS = 50
_SEARCHED_CELLS = 600
_FORMS_START = ("godzina rozpoczecia", "czas rozpoczecia", "start time")
_FORMS_ACCOUNT = 4  # Microsoft Forms puts the name of the signed-in account in column E


def find_header(rows: list[Row]) -> int | None:
    """The first row with a name column and another known one or, failing that, a name column."""
    lone, searched = None, 0
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        if (searched := searched + len(row.cells)) > _SEARCHED_CELLS:
            break
        labels = _labels(row.cells)
        if names_people(labels.values()):
            if len(labels) > 1:
                return index
            lone = index if lone is None else lone
    if lone is not None and len(rows[lone].cells) == 1:
        body = rows[lone + 1 :]
        split = lone + 1 < len(rows) and _is_lower_half(rows[lone], rows[lone + 1])
        if not split and 2 * sum(len(row.cells) > 1 for row in body) > len(body):
            return None  # "Uczestnicy" over several columns is its title
    return lone


def is_header(row: Row, layout: Layout) -> bool:
    """Whether a row further down is a header too, which starts a new section."""
    leading = {*list(row.cells)[:2], *layout.name_columns} & row.cells.keys()
    if not any(label_of(row.cells[x]) for x in leading):
        return False
    labels = _labels(row.cells)
    # A pupil who typed "Imię Nazwisko" into a form has not started a new section.
    if not names_people(labels.values()) or any(c[0].isdigit() for c in row.cells.values()):
        return False
    if len(labels) == 1 and len(layout.used) > 1:
        return False
    same = all(folded(layout.headers.get(x, "")) == folded(row.cells[x]) for x in labels)
    return same or any(label.sure and label.role in NAME_ROLES for label in labels.values())


def header_cells(rows: list[Row], index: int) -> tuple[dict[int, str], int]:
    """The header at `index`, joined with its other half if it has two rows, and where it ends."""
    row = rows[index]
    if index + 1 < len(rows) and _is_lower_half(row, rows[index + 1]):
        return row.cells | rows[index + 1].cells, index + 2
    if index and rows[index - 1].number == row.number - 1:
        above = rows[index - 1].cells
        labelled = {x: above[x] for x in _labels(above) if len(above) > 1 and above[x][-1] != ":"}
        return labelled | row.merged | row.cells, index + 1
    return row.cells, index + 1


def lay_out(headers: dict[int, str], row: Row, body: list[Row], today: date) -> Layout:
    columns: dict[int, list[str]] = {}
    for line in body:
        for x, cell in line.cells.items():
            columns.setdefault(x, []).append(cell)
    labels = _labels(headers)
    _drop_misleading(labels, headers, columns, today)

    def only(role: Role) -> int | None:
        found = [x for x, label in labels.items() if label.role == role]
        found = [x for x in found if x in columns] or found[:1]
        found = [x for x in found if labels[x].sure] or found
        if len(found) > 1:
            raise Unreadable("unclear_columns", headers[found[1]], row.number)
        return found[0] if found else None

    layout = Layout(born=only("born"), group=only("group"), headers=headers, width=row.width)
    name, first, last = only("name"), only("first"), only("last")
    if name in columns or not (first in columns or last in columns):
        # "Name" beside "Surname" is the first name, and beside "First name" the surname.
        vague = name is not None and not labels[name].sure
        if vague and (first is None) != (last is None):
            first, last = (name, last) if first is None else (first, name)
        elif name is not None and not (first in columns and last in columns):
            layout.name, layout.surname_first = name, labels[name].surname_first
    if layout.name is None:
        layout.first, layout.last = first, last
    for x, label in labels.items():
        if label.role == "ordinal":
            layout.ordinals.add(x)
        elif label.role == "tick":
            layout.ticks[x] = label.game
        elif label.role == "games":
            layout.game_lists.append(x)
    for x in sorted(columns.keys() - labels.keys()):
        within = x < (row.width or x + 1)
        if x not in headers and all(cell.rstrip(".)").isdecimal() for cell in columns[x]):
            if x < min(headers):
                layout.ordinals.add(x)
        elif within and _names_games(columns[x], headers.get(x, ""), layout):
            layout.game_lists.append(x)
    return layout


def _names_games(cells: list[str], header: str, layout: Layout) -> bool:
    """Whether most cells list games. An online form may ask for them in any words."""
    if header and (layout.game_lists or layout.ticks):
        return False
    return 2 * sum(bool(games_listed(cell)) for cell in cells[:100]) > len(cells[:100])


def _drop_misleading(
    labels: dict[int, Label], headers: dict[int, str], columns: dict[int, list[str]], today: date
) -> None:
    """Removes the labels of columns that only look like a name or a date of birth."""
    from_forms = folded(headers.get(1, "")) in _FORMS_START
    asked = [label for x, label in labels.items() if x > _FORMS_ACCOUNT]
    if from_forms and names_people(asked):
        labels.pop(_FORMS_ACCOUNT, None)
    for x, label in list(labels.items()):
        if label.role == "born" and not label.sure:
            # "Rok urodzenia" and "Data" count only if they hold the dates of birth of players.
            cells, earlier = columns.get(x, [])[:100], date(max(today.year - 3, 1), 1, 1)
            if 2 * sum(is_born(cell, earlier) for cell in cells) <= len(cells):
                del labels[x]


def _labels(cells: dict[int, str]) -> dict[int, Label]:
    return {x: label for x in sorted(cells) if (label := label_of(cells[x]))}


def _is_lower_half(upper: Row, lower: Row) -> bool:
    """Whether the lower row is the second line of a two-row header."""
    if lower.number != upper.number + 1:
        return False
    labels = _labels(lower.cells)
    name_columns = [x for x, label in _labels(upper.cells).items() if label.role in NAME_ROLES]
    if any(x in lower.cells and not (x in labels and labels[x].sure) for x in name_columns):
        return False
    return len(labels) > 1 and not any(cell[0].isdigit() for cell in lower.cells.values())
