"""Writes PDN from rooms' logs: a room's state has no date, and a cup has too many to load."""

from collections.abc import Sequence
from functools import reduce

from engine.room.apply import apply
from server.files.records.record_file import events_of
from server.games.checkers.pdn.in_cup import InCup
from server.games.checkers.pdn.writer import write_room
from server.store.interface import Row

Log = tuple[str, Sequence[Row], InCup | None]
"""A room's id, its log, and its part in a cup."""


def write_logs(logs: Sequence[Log]) -> list[tuple[bool, bytes]]:
    """For each game that has started: whether it has no moves, and its text."""
    games = []
    for stream, rows, cup in (log for log in logs if log[1]):
        opened, *events = events_of(stream, rows)
        room = reduce(apply, events, apply(None, opened))
        if room.position:
            games.append((not room.history, write_room(room, opened.wall, cup).encode()))
    return games
