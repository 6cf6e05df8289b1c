"""The file that holds a game's or a tournament's record, with a line for each step."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from engine.kinds import kind_of
from engine.room.events import Began, Moved
from engine.seats import Seat
from engine.stream import Posted
from engine.structs import Struct
from server.codec import unpack
from server.files.records.game import Contestant, FirstBy, GameRecord, game_record
from server.files.records.tournament import CupRecord, TournamentRecord, tournament_record
from server.store.interface import Row

VERSION = 1


class RecordFile(Struct, omit_defaults=True):
    plansza_record: int
    game: GameRecord | None = None
    tournament: TournamentRecord | None = None


class Start(Struct):
    """The part of a game's record that the room's view lacks."""

    players: tuple[Contestant, ...]
    first: Seat | None
    first_by: FirstBy | None
    seating: tuple[Seat, ...] | UnsetType = UNSET


def write_game(room: str, rows: Sequence[Row]) -> bytes:
    """The room must have closed."""
    return write(RecordFile(VERSION, game=game_record(events_of(room, rows))))


def start_of(room: str, rows: Sequence[Row]) -> Start:
    """All that a browser needs beside the room's view. A game's log can have megabytes."""
    events = takewhile(lambda event: not isinstance(event, Began | Moved), events_of(room, rows))
    game = game_record(events)
    return Start(game.players, game.first, game.first_by, game.seating)


def write_tournament(tournament: str, logs: Mapping[str, Sequence[Row]]) -> bytes:
    record = tournament_record(events_of(tournament, logs[tournament]))
    rooms = (room for room, rows in logs.items() if rows and room != tournament)
    games = (game_record(events_of(room, logs[room])) for room in rooms)
    of_cups = (game for game in games if game.is_closed and not game.is_extra)
    closed = (_renamed(game, record.entries) for game in of_cups)
    in_order = sorted(closed, key=lambda game: msgspec.structs.astuple(game.origin or Struct()))
    return write(RecordFile(VERSION, tournament=replace(record, games=tuple(in_order))))


def write(file: RecordFile) -> bytes:
    return _laid_out(file, b"\n") + b"\n"


def _renamed(game: GameRecord, entries: Sequence[str]) -> GameRecord:
    """A room hears a moment later than its tournament that a name is to be shortened."""
    players = tuple(replace(each, name=entries[each.entry or 0]) for each in game.players)
    return replace(game, players=players)


def events_of(stream: str, rows: Sequence[Row]) -> Iterator[Any]:
    """A stored log's events, without its marks of delivered letters."""
    shape = kind_of(stream).events | Posted
    events = (unpack(row.data, shape) for row in rows)
    return (event for event in events if not isinstance(event, Posted))


def _laid_out(value: object, newline: bytes) -> bytes:
    deeper = newline + b"  "
    if isinstance(value, RecordFile | TournamentRecord | CupRecord | GameRecord):
        lines = [
            b'"%s": %s' % (name.encode(), _laid_out(field, deeper))
            for name, field in asdict(value).items()
            if field is not UNSET and (field is not None or not isinstance(value, RecordFile))
        ]
        return b"{" + deeper + (b"," + deeper).join(lines) + newline + b"}"
    if isinstance(value, tuple) and value and isinstance(value[0], Struct):
        lines = [_laid_out(item, deeper) for item in value]
        return b"[" + deeper + (b"," + deeper).join(lines) + newline + b"]"
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
