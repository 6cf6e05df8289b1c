"""Finds a list's header among the title rows."""

from server.files.roster.cells.words import folded
from server.files.roster.grid import Row
from server.files.roster.layout.columns import NAME_MEANINGS, Layout
from server.files.roster.layout.labels import label_of, labels_of, names_people

_SEARCHED_ROWS = 50
_SEARCHED_CELLS = 600


def find_header(rows: list[Row]) -> int | None:
    """The first row with a name column and another known one or, failing that, a name column."""
    lone, searched = None, 0
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        if (searched := searched + len(row.cells)) > _SEARCHED_CELLS:
            break
        labels = labels_of(row.cells)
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
    # A pupil who typed "Imię Nazwisko" into a form has not started a new section.
    if any(cell[0].isdigit() for cell in row.cells.values()):
        return False
    leading = {*list(row.cells)[:2], *layout.name_columns} & row.cells.keys()
    if not any(label_of(row.cells[x]) for x in leading):
        return False
    labels = labels_of(row.cells)
    if not names_people(labels.values()):
        return False
    if len(labels) == 1 and len(layout.used) > 1:
        return False
    same = all(folded(layout.headers.get(x, "")) == folded(row.cells[x]) for x in labels)
    return same or any(label.sure and label.meaning in NAME_MEANINGS for label in labels.values())


def header_cells(rows: list[Row], index: int) -> tuple[dict[int, str], int]:
    """The header at `index`, joined with its other half if it has two rows, and where it ends."""
    row = rows[index]
    if index + 1 < len(rows) and _is_lower_half(row, rows[index + 1]):
        return row.cells | rows[index + 1].cells, index + 2
    if index and rows[index - 1].number == row.number - 1:
        above = rows[index - 1].cells
        labelled = {x: above[x] for x in labels_of(above) if len(above) > 1 and above[x][-1] != ":"}
        return labelled | row.merged | row.cells, index + 1
    return row.cells, index + 1


def _is_lower_half(upper: Row, lower: Row) -> bool:
    """Whether the lower row is the second line of a two-row header."""
    if lower.number != upper.number + 1:
        return False
    labels = labels_of(lower.cells)
    name_columns = [
        x for x, label in labels_of(upper.cells).items() if label.meaning in NAME_MEANINGS
    ]
    if any(x in lower.cells and not (x in labels and labels[x].sure) for x in name_columns):
        return False
    return len(labels) > 1 and not any(cell[0].isdigit() for cell in lower.cells.values())
