"""Settles a section's layout with the organiser's corrections, and reports how it was read."""

from dataclasses import dataclass, field
from datetime import date

from msgspec.structs import replace

from server.files.roster.cells.dates import is_born
from server.files.roster.cells.details import as_detail
from server.files.roster.cells.game_names import known_games
from server.files.roster.cells.names import mostly_surname_first
from server.files.roster.corrections import Corrections
from server.files.roster.grid import Row, column_letter
from server.files.roster.layout.columns import PLAIN_MEANINGS, Layout, samples_of
from server.files.roster.model import Column, ColumnUse, Orders
from server.files.roster.problems import Problem, excerpt, problem_at

_SAMPLES_SHOWN = 3


@dataclass
class ColumnReport:
    corrections: Corrections
    today: date
    columns: dict[str, Column] = field(default_factory=dict)
    ignored: dict[str, None] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    orders: Orders = field(default_factory=Orders)

    def settle(self, layout: Layout, rows: list[Row], section: int) -> None:
        """Gives every column of the layout its final meaning."""
        samples = samples_of(rows)
        for x in sorted(samples.keys() | layout.headers.keys() | layout.uses.keys()):
            beyond = layout.width and x >= layout.width
            if chosen := self.corrections.columns.get(layout.key(x)):
                known = chosen.meaning != "tick" or chosen.game in known_games().every
                layout.give(x, chosen.meaning if known else "unused", chosen.game)
                layout.unclear.pop(x, None)
            elif x not in layout.uses and not beyond:
                layout.give(x, "text" if x in layout.headers else "unused")
            self._report(layout, x, samples.get(x, []), section)
        self.problems += list(layout.unclear.values())[:1]
        if not layout.name_columns and not layout.unclear:
            self.problems.append(problem_at("no_name_column"))
        self._settle_orders(layout, rows)

    def _report(self, layout: Layout, x: int, cells: list[str], section: int) -> None:
        header, use = as_detail(layout.headers.get(x, "")), layout.uses.get(x)
        if use and use.meaning in PLAIN_MEANINGS and (header or use.meaning != "ordinal"):
            self.ignored[header or column_letter(x)] = None
        key, unclear = layout.key(x), x in layout.unclear
        sample = tuple(map(excerpt, list(dict.fromkeys(cells))[:_SAMPLES_SHOWN]))
        guess = unclear or x in layout.guessed
        new = Column(key, x, header, sample, use or ColumnUse("unused"), guess, unclear, ())
        old = self.columns.get(key, new)
        shown = new if unclear else old
        self.columns[key] = replace(shown, sections=(*old.sections, section))

    def _settle_orders(self, layout: Layout, rows: list[Row]) -> None:
        chosen, orders = self.corrections, self.orders
        for x in layout.having("name")[:1]:
            if chosen.surname_first is not None:
                layout.surname_first = chosen.surname_first
            # Names that stay as typed are no guess to report.
            turned = layout.surname_first is None and mostly_surname_first(
                row.cells.get(x, "") for row in rows
            )
            layout.surname_first = layout.surname_first or turned
            if orders.surname_first is None or turned:
                orders = replace(orders, surname_first=layout.surname_first, names_guessed=turned)
        for x in layout.having("born")[:1]:
            layout.date_order = chosen.date_order or layout.date_order
            guessed = not layout.date_order and self._may_be_month_first(rows, x)
            if orders.dates is None or guessed:
                orders = replace(orders, dates=layout.date_order or "dmy", dates_guessed=guessed)
        self.orders = orders

    def _may_be_month_first(self, rows: list[Row], x: int) -> bool:
        """Dates with slashes, which American programs write, and none that rules it out."""
        cells = [row.cells[x] for row in rows if "/" in row.cells.get(x, "")[:3]]
        return bool(cells) and all(is_born(cell, self.today, "mdy") for cell in cells)
