"""Fills in the cells that say "as above"."""

import re
from dataclasses import replace

from server.files.roster.grid import Row

_DITTO = re.compile(r'[-–]? ?(["„”〃]|//|\|\||,,) ?[-–]?|j\.? ?w\.?|jak wyżej|ditto')


def without_dittos(rows: list[Row]) -> list[Row]:
    filled: list[Row] = []
    for row in rows:
        above = filled[-1].cells if filled else {}
        same = {x: above[x] for x, c in row.cells.items() if x in above and _DITTO.fullmatch(c)}
        # A row of nothing else is no second copy of the person above.
        filled.append(
            replace(row, cells=row.cells | same) if 0 < len(same) < len(row.cells) else row
        )
    return filled
