"""A whole tournament as one JSON file: the logs of its stream and of its rooms."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from engine.structs import Struct
from server.codec import unpack
from server.store.interface import Row

VERSION = 1
"""Of the file, which does not depend on how a store lays out its rows."""
MOST_BYTES = 200 * 1024 * 1024
WARNING = "This file holds secrets: ages, private notes, cards' codes and unrevealed seeds."
INCOMPLETE = " It is incomplete, because stored data was damaged: see `missing`."

Logs = dict[str, list[tuple[str | None, dict[str, Any]]]]
"""By stream: each event with the key of its command."""


class Missing(Struct):
    """Events that a file lacks."""

    stream: str
    first: int
    last: int
    why: str


class Transfer(Struct, omit_defaults=True, kw_only=True):
    plansza: int
    warning: str
    missing: Sequence[Missing] = ()
    tournament: str
    time: int
    """The game time at the export."""
    streams: Logs
    set_aside: Logs | None = None
    """Those of the missing events that could be read. An import ignores them."""


def write_transfer(
    tournament: str,
    logs: Mapping[str, Sequence[Row]],
    now: int,
    missing: Sequence[Missing] = (),
    set_aside: Mapping[str, Sequence[Row]] | None = None,
) -> bytes:
    transfer = Transfer(
        plansza=VERSION,
        warning=WARNING + (INCOMPLETE if missing else ""),
        missing=missing or (),
        tournament=tournament,
        time=now,
        streams={stream: list(map(_pair, rows)) for stream, rows in logs.items() if rows},
        set_aside={s: list(_readable(rows)) for s, rows in set_aside.items()}
        if set_aside
        else None,
    )
    return msgspec.json.encode(transfer)


def _pair(row: Row) -> tuple[str | None, dict[str, Any]]:
    return row.command, unpack(row.data, dict)


def _readable(rows: Sequence[Row]) -> Iterator[tuple[str | None, dict[str, Any]]]:
    for row in rows:
        with contextlib.suppress(ValueError, TypeError):  # damaged before it had a checksum
            msgspec.json.encode(pair := _pair(row))
            yield pair
