"""Exports a tournament, or all of it that damage has left usable."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from engine.stream import Posted
from engine.tournament.state import Tournament
from server.codec import pack, unpack
from server.files.transfer import Missing, write_transfer
from server.live.salvage import rebuild
from server.live.snapshot import Snapshot
from server.store.interface import DamagedLog, Log, Row


class Export(NamedTuple):
    body: bytes
    whole: bool
    damage: list[DamagedLog]


def export_tournament(tournament: str, logs: Mapping[str, Log], now: int) -> Export:
    """A damaged room is left out. A damaged tournament goes back to before its damage.

    Every log is rebuilt, so a file that is written can be imported.
    """
    own = logs[tournament]
    snapshot, own_damage = rebuild(tournament, own)
    kept, missing, damage = {tournament: own.rows}, [], []
    if own_damage:
        usable = snapshot.state is not None and snapshot.state.cups
        rows = kept[tournament] = _whole_commands(own.rows[: snapshot.seq]) if usable else []
        snapshot, _ = Snapshot(snapshot.kind).after_rows(tournament, rows)
        missing.append(Missing(tournament, len(rows) + 1, own.head, str(own_damage)))
        damage.append(own_damage)
    state: Tournament | None = snapshot.state
    awaited = {outgoing.letter.to for outgoing in snapshot.outbox}
    heard = _last_letters(kept[tournament]) if own_damage else {}
    for room, log in logs.items():
        if room == tournament:
            continue
        if found := rebuild(room, log)[1]:
            missing.append(Missing(room, 1, log.head, str(found)))
            damage.append(found)
        elif state is None or room not in state.rooms:
            missing.append(Missing(room, 1, log.head, "it was opened after the damage"))
        elif not log.rows and room not in awaited:
            missing.append(Missing(room, 1, 0, "it was lost earlier"))
        elif own_damage:
            kept[room] = _rewound(log.rows, snapshot, heard.get(room, 0))
        else:
            kept[room] = log.rows
    aside = {each.stream: logs[each.stream].rows for each in missing}
    if own_damage:
        aside[tournament] = own.rows[len(kept[tournament]) :]
    return Export(write_transfer(tournament, kept, now, missing, aside), not missing, damage)


def _whole_commands(rows: list[Row]) -> list[Row]:
    """Drops the last command's events, since the damaged one may have been among them."""
    earlier = list(dropwhile(lambda row: row.command == rows[-1].command, reversed(rows)))
    return earlier[::-1] or rows


def _letter(row: Row) -> tuple[str, int] | None:
    """The stream and the event that sent the letter behind this row, if it was a letter."""
    sender, _, numbers = (row.command or "").partition("#")
    return (sender, int(numbers.partition(".")[0])) if numbers and ":" not in sender else None


def _last_letters(rows: Sequence[Row]) -> dict[str, int]:
    return dict(filter(None, map(_letter, rows)))


def _rewound(rows: Sequence[Row], tournament: Snapshot, heard: int) -> list[Row]:
    """Rewrites a room's log to match a tournament that has lost its latest events.

    The room will report again all that came after its event `heard`, such as its result. It also
    forgets the keys of the tournament's lost letters, whose numbers will be used again.
    """
    changed = []
    for row in rows:
        fields = unpack(row.data, dict)
        if fields["type"] == Posted.__struct_config__.tag:
            row = row._replace(data=pack(Posted(min(fields["through"], heard))))
        elif (letter := _letter(row)) and letter[1] > tournament.seq:
            row = row._replace(command=None)
        changed.append(row)
    return changed
