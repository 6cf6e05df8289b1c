"""Writes PDN from rooms' logs: a room's state has no date, and a cup has too many to load."""

from collections.abc import Sequence

from engine.room.events import Opened
from engine.room.kind import ROOM
from engine.room.state import Room
from engine.stream import Posted
from server.codec import unpack
from server.games.checkers.pdn.in_cup import InCup
from server.games.checkers.pdn.writer import write_room
from server.store.interface import Row


def write_logs(logs: Sequence[tuple[Sequence[Row], InCup | None]]) -> list[tuple[bool, bytes]]:
    """Given each log with its part in a cup: whether the game has no moves, and its text."""
    games, shape = [], ROOM.events | Posted
    for rows, cup in logs:
        room: Room | None = None
        wall = 0
        for row in rows:
            event = unpack(row.data, shape)
            if isinstance(event, Opened):
                wall = event.wall
            if not isinstance(event, Posted):
                room = ROOM.apply(room, event)
        if room and room.position:
            games.append((not room.history, write_room(room, wall, cup).encode()))
    return games
