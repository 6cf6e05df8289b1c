"""Lays the columns out by their header. Where a header is vague, the cells under it decide."""

from datetime import date

from server.files.roster.cells.dates import holds_date, is_born, order_in_header, year_in
from server.files.roster.cells.games import games_listed, is_tick
from server.files.roster.cells.words import folded
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout, Samples, most
from server.files.roster.layout.foreign import header_words
from server.files.roster.layout.labels import (
    LAST_RESORT,
    Label,
    labels_of,
    names_people,
    says_no_more,
)
from server.files.roster.layout.split_class import split_class
from server.files.roster.model import DateOrder, Meaning
from server.files.roster.problems import problem_at

_FORMS_START = ("godzina rozpoczecia", "czas rozpoczecia", "start time")
_FORMS_ACCOUNT = 4  # Microsoft Forms puts the name of the signed-in account in column E
_DETAILS: tuple[Meaning, ...] = ("year", "school", "sex", "category", "no_phone", "has_phone")
_YOUNGEST = 3


def lay_out(headers: dict[int, str], row: Row, samples: Samples, today: date) -> Layout:
    layout = Layout(headers, row.width)
    labels = _confirmed_by_cells(labels_of(headers), headers, samples, today)

    def best(meaning: Meaning, strict: bool = True) -> int | None:
        found = [x for x, label in labels.items() if label.meaning == meaning]
        found = [x for x in found if x in samples] or found[:1]
        found = [x for x in found if labels[x].rank == max(labels[y].rank for y in found)]
        if meaning != "name":
            found = [x for x in found if says_no_more(headers[x])] or found
        if strict and len(found) > 1:
            layout.unclear[found[1]] = problem_at("unclear_columns", headers[found[1]], row.number)
        return found[0] if found else None

    if (born := best("born")) is not None:
        layout.give(born, "born", guess=labels[born].rank == LAST_RESORT)
        layout.date_order = order_in_header(headers[born])
    if pair := split_class(headers, labels, samples):
        for x in pair[:2]:
            layout.give(x, "group", guess=pair[2])
    elif (group := best("group")) is not None:
        layout.give(group, "group")
    _give_names(layout, labels, samples, best("name"), best("first"), best("last"))
    for meaning in _DETAILS:
        if (detail := best(meaning, strict=False)) is not None:
            layout.give(detail, meaning, guess=meaning == "has_phone" and not labels[detail].sure)
    for x, label in labels.items():
        if label.meaning in ("ordinal", "tick", "games"):
            layout.give(x, label.meaning, label.game)
    for x in sorted(samples.keys() - labels.keys() - layout.uses.keys()):
        if x not in headers and all(cell.rstrip(".)").isdecimal() for cell in samples[x]):
            if x < min(headers):
                layout.give(x, "ordinal")
        elif x < (row.width or x + 1) and _names_games(samples[x], headers.get(x, ""), layout):
            layout.give(x, "games", guess=True)
    return layout


def _give_names(
    layout: Layout,
    labels: dict[int, Label],
    samples: Samples,
    name: int | None,
    first: int | None,
    last: int | None,
) -> None:
    if name is not None and (name in samples or not (first in samples or last in samples)):
        label, one_part = labels[name], (first is None) != (last is None)
        if one_part and not label.sure and "name" in header_words(layout.headers[name]):
            # "Name" beside "Surname" is the first name, and beside "First name" the surname.
            first, last = (name, last) if first is None else (first, name)
        elif not (first in samples and last in samples) and (label.rank or not one_part):
            layout.give(name, "name")
            layout.surname_first = label.surname_first
            return
    if first is not None:
        layout.give(first, "first")
    if last is not None:
        layout.give(last, "last")


def _names_games(cells: list[str], header: str, layout: Layout) -> bool:
    """Whether most cells list games. An online form may ask for them in any words."""
    if header and layout.having("games", "tick"):
        return False
    return 2 * sum(bool(games_listed(cell)) for cell in cells) > len(cells)


def _confirmed_by_cells(
    labels: dict[int, Label], headers: dict[int, str], samples: Samples, today: date
) -> dict[int, Label]:
    """Without the labels of columns that only look like a name, a date of birth or a tick."""
    from_forms = folded(headers.get(1, "")) in _FORMS_START
    if from_forms and names_people(label for x, label in labels.items() if x > _FORMS_ACCOUNT):
        labels.pop(_FORMS_ACCOUNT, None)
    earlier = date(max(today.year - _YOUNGEST, 1), 1, 1)
    for x, label in list(labels.items()):
        cells = samples.get(x, [])
        if label.meaning in ("born", "year"):
            order = order_in_header(headers[x])
            if label.sure:
                continue
            if most(cells, lambda cell: year_in(cell, today)):
                labels[x] = Label("year", label.rank)
            elif _holds_births(cells, earlier, order):
                labels[x] = Label("born", label.rank)
            else:
                del labels[x]
        elif label.meaning == "has_phone" and not label.sure and not _holds_answers(cells):
            del labels[x]
    born = [x for x, label in labels.items() if label.meaning == "born"]
    if dated := [x for x in born if any(map(holds_date, samples.get(x, [])))]:
        # Beside a column of dates, one with no digit holds a place or a parent.
        for x in set(born) - set(dated):
            if not any(character.isdigit() for cell in samples.get(x, []) for character in cell):
                del labels[x]
    return labels


def _holds_births(cells: list[str], by: date, order: DateOrder | None) -> bool:
    return most(cells, lambda cell: is_born(cell, by, order))


def _holds_answers(cells: list[str]) -> bool:
    """Whether "Telefon" is answered with yes and no, and not with numbers."""
    return most(cells, is_tick) and not any(len(cell) > 6 for cell in cells)
