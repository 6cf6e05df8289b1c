"""Divides a sheet into sections, each under a header of its own, and lays each one out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from server.files.roster.cells.dates import holds_date, order_named
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.groups import is_class
from server.files.roster.cells.names import has_name_hint, looks_like_person
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout, samples_of
from server.files.roster.layout.dittos import without_dittos
from server.files.roster.layout.headed import lay_out
from server.files.roster.layout.header import find_header, header_cells, is_header
from server.files.roster.layout.headless import count_titles, guess_layout, has_unknown_header
from server.files.roster.layout.label_words import is_label
from server.files.roster.layout.pasted import aligned, without_numbering_tab
from server.files.roster.layout.remarks import class_heading, is_divider, is_remark


@dataclass(slots=True)
class Section:
    layout: Layout
    body: list[Row]
    titles: list[Row] = field(default_factory=list)
    strays: list[Row] = field(default_factory=list)
    """People above the header, as when it was sorted in among them."""
    guessed_header: Row | None = None


def sections_of(all_rows: list[Row], today: date) -> Iterator[Section]:
    rows = without_dittos([row for row in all_rows if not is_divider(row)])
    index = find_header(rows)
    if index is None:
        if rows:
            yield _without_known_header(rows, today)
        return
    above = rows[:index]
    while index < len(rows):
        header = rows[index]
        headers, start = header_cells(rows, index)
        # The section's end is found from its header alone. Its cells then settle the layout.
        draft = lay_out(headers, header, {}, today)
        end = next((i for i in range(start, len(rows)) if is_header(rows[i], draft)), len(rows))
        last = end
        while end < len(rows) and last > start and _may_be_title(rows[last - 1], draft):
            last -= 1
        body = [without_numbering_tab(row, draft) for row in rows[start:last]]
        layout = lay_out(headers, header, samples_of(filter(_is_sample_row, body)), today)
        strays = [row for row in above if _is_stray(row, header)]
        titles = [row for row in above if row not in strays and not _is_upper_half(row, headers)]
        _take_date_order(layout, [*titles, header], body[:1])
        yield Section(layout, body, titles, strays)
        above, index = rows[last:end], end


def _without_known_header(rows: list[Row], today: date) -> Section:
    kept = [row for row in rows if not is_remark(row)]
    count = count_titles(kept)
    start = next(
        (n for n, row in enumerate(rows) if kept[count:] and row is kept[count]), len(rows)
    )
    titles, body = rows[:start], aligned(rows[start:])
    telling = list(filter(_is_sample_row, body))
    if not telling:
        layout = Layout()
        layout.give(min((x for row in rows for x in row.cells), default=0), "name")
        return Section(layout, body, titles)
    header = telling.pop(0) if has_unknown_header(telling, today) else None
    layout = guess_layout(telling, today, header)
    _take_date_order(layout, [*titles, *filter(None, [header])], [])
    return Section(layout, [row for row in body if row is not header], titles, [], header)


def _may_be_title(row: Row, layout: Layout) -> bool:
    """Whether a line just above a later header belongs to that header's table."""
    text = row.first
    unlike_a_row = len(layout.used) > 1 and not has_name_hint(text) and not text[0].isdigit()
    return len(row.cells) == 1 and (is_label(text) or unlike_a_row)


def _is_sample_row(row: Row) -> bool:
    """Whether its cells show what their columns hold, as those of a total or a label do not."""
    first = row.first
    return not (is_remark(row) or class_heading(row) or (len(row.cells) == 1 and is_label(first)))


def _take_date_order(layout: Layout, above: list[Row], below: list[Row]) -> None:
    """The order may also stand in a title, or in a row of hints under the header."""
    cells = [cell for row in above if row.cells != layout.headers for cell in row.cells.values()]
    cells += [row.cells.get(x, "") for row in below for x in layout.having("born")]
    layout.date_order = layout.date_order or next(filter(None, map(order_named, cells)), None)


def _is_upper_half(row: Row, headers: dict[int, str]) -> bool:
    return len(row.cells) > 1 and bool(row.cells.items() & headers.items())


def _is_stray(row: Row, header: Row) -> bool:
    cells = list(row.cells.values())
    facts = any(holds_date(cell) or is_class(cell) or games_listed(cell) for cell in cells)
    alike = row.cells.keys() == header.cells.keys() and row.number + 1 >= header.number
    person = any(map(looks_like_person, cells[:3])) and cells[0][-1] != ":"
    return (facts or alike) and person and not is_remark(row)
