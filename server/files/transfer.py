"""A whole tournament as one JSON file: the logs of its stream and of its rooms."""

import contextlib
import time
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from engine.kinds import kind_of
from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Context, Posted, Tick
from engine.structs import Struct
from engine.tournament.commands import Desk
from engine.tournament.events import Drawn
from engine.tournament.state import Tournament
from engine.tournament.views import desk
from server.codec import pack, unpack
from server.files.results import Results
from server.files.text import NOTEPAD, NotText, decode
from server.live.snapshot import Snapshot
from server.store.interface import Append, Row

VERSION = 1
"""Of the file, which does not depend on how a store lays out its rows."""
MOST_BYTES = 200 * 1024 * 1024
WARNING = "This file holds secrets: ages, private notes, cards' codes and unrevealed seeds."
_LATEST = 2**53


class _Header(msgspec.Struct):
    plansza: int


class Transfer(Struct):
    plansza: int
    warning: str
    tournament: str
    time: int
    """The game time at the export."""
    streams: dict[str, list[tuple[str | None, dict[str, Any]]]]
    """Each event with the key of its command."""


def write_transfer(tournament: str, logs: Mapping[str, Sequence[Row]], now: int) -> bytes:
    streams = {
        stream: [(row.command, unpack(row.data, dict)) for row in rows]
        for stream, rows in logs.items()
        if rows
    }
    return msgspec.json.encode(Transfer(VERSION, WARNING, tournament, now, streams))


def read_transfer(data: bytes, now: int) -> list[Append]:
    """The tournament's append comes first. Every event is applied before any is stored."""
    try:
        text = decode(data, NOTEPAD).text
        if msgspec.json.decode(text, type=_Header).plansza > VERSION:
            raise Refusal("unsupported_version", "the file is from a newer Plansza")
        transfer = msgspec.json.decode(text, type=Transfer)
    except NotText:
        raise Refusal("bad_file", "not an exported tournament: it is binary data") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("bad_file", f"not an exported tournament: {error}"[:200]) from None
    if transfer.tournament not in transfer.streams:
        raise Refusal("bad_file", "the tournament's own log is missing")

    snapshot, append = _load(transfer, transfer.tournament, now)
    tournament, appends = snapshot.state, [append]
    if not isinstance(tournament, Tournament) or tournament.deleted:
        raise Refusal("bad_file", "the file holds no tournament")
    awaited = {outgoing.letter.to for outgoing in snapshot.outbox}
    if missing := set(tournament.rooms) - set(transfer.streams) - awaited:
        raise Refusal("bad_file", f"the log of {min(missing)} is missing")
    for stream in sorted(transfer.streams.keys() - {tournament.id}):
        snapshot, append = _load(transfer, stream, now)
        origin = snapshot.state.setup.origin if stream in tournament.rooms else None
        if origin is None or origin.tournament != tournament.id:
            raise Refusal("bad_file", f"{stream[:40]} is no room of this tournament")
        appends.append(append)
    return appends


def _load(transfer: Transfer, stream: str, now: int) -> tuple[Snapshot, Append]:
    rows: list[Row] = []
    try:
        snapshot = Snapshot(kind_of(stream))
        shape = snapshot.kind.events | Posted
        for seq, (command, fields) in enumerate(transfer.streams[stream], 1):
            if "at" in fields:  # clocks go on from where they stood, in this store's game time
                fields["at"] += now - transfer.time
            event = msgspec.convert(fields, shape)
            snapshot = snapshot.after(event, seq)
            if isinstance(event, Drawn):
                _require_layout_of_entrants(snapshot.state, event)
            rows.append(Row(seq, command, pack(event)))
        append = snapshot.to_append(stream, rows, now)
        if snapshot.state.id != stream or abs(append.wake or 0) > _LATEST:
            raise ValueError("the log is another stream's, or its clock is beyond any store")
        _dry_run(snapshot, now)
        return snapshot, append
    except Exception as error:  # the engine trusts its log, so an altered one can fail anywhere
        raise Refusal("bad_file", f"{stream[:40]} is damaged near event {len(rows) + 1}") from error


def _require_layout_of_entrants(tournament: Tournament, draw: Drawn) -> None:
    """The cup is built from the event's matches, so nothing else would notice a damaged layout."""
    if {entry for group in draw.layout for entry in group} != set(
        tournament.cups[draw.cup].entrants
    ):
        raise ValueError("the layout does not hold the cup's entrants")


def _dry_run(snapshot: Snapshot, now: int) -> None:
    """Does what the server will soon do with the stream, so that it fails before it is stored."""
    state, wall = snapshot.state, int(time.time() * 1000)
    pack([snapshot.kind.view(state), snapshot.kind.you(state, SERVER)])
    with contextlib.suppress(Refusal):
        snapshot.kind.decide(
            state, Tick(), Context(state.id, SERVER, now, wall, lambda: "0" * 64, ())
        )
    if isinstance(state, Tournament):
        Results(state, "en", True).sheets()
        pack(desk.answer(state, Desk(), Actor("", organiser=True), wall))
