"""Moves a match's room to another table's device, or to one from its players' phones."""

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.devices.joining import person_at
from engine.tournament.devices.links import clear
from engine.tournament.draft import Draft
from engine.tournament.matches.device_tables import seated_at


def move(draft: Draft, command: c.MoveToDevice, signature: Signature) -> None:
    """A pair that has only been called to that table gives way. A spare becomes a full table."""
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    table, devices = command.table, draft.tournament.devices
    person = person_at(draft, table)
    if not match.in_room or match.attempt != command.attempt:
        raise Refusal("stale", "that game is not being played on a screen now")
    if match.device and match.device.table == table:
        raise Refusal("stale", "the game is at that table already")
    if all(draft.entry(entry).marks.remote for entry in cup.players(match)):
        raise Refusal("not_offered_here", "neither player is in the hall")
    clear(draft, table)
    if devices[table].link == "offline" or table in draft.tournament.devices_in_use:
        raise Refusal("table_busy", "that table is offline, or a game is being played at it")
    if match.device and not devices[table].games:
        draft.emit(e.DeviceSet(table, person, devices[match.device.table].games))
    device = seated_at(draft.tournament, table, cup.players(match))
    draft.emit(e.MovedToDevice(cup.id, match.id, device))
    draft.note(Note("moved", cup.id, signature, match=match.id, text=str(table)))
