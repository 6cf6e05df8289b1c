"""Letting somebody into a cup after its draw. The format says whom they meet."""

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.people import entries


def admit(draft: Draft, command: c.LateEntry, signature: Signature) -> None:
    cup = draft.settled_cup(command.cup)
    format_of(cup).require_late_entries_open(cup)
    entry = entries.add(draft, command.name) if command.entry is None else command.entry
    entries.change(draft, entry, approved=True, present=True)
    if entry in cup.entrants:
        raise Refusal("already_drawn", "they are in this cup's bracket already")
    lot = format_of(cup).admit(draft, cup, entry)
    draft.note(Note("late_entry", cup.id, signature, entries=(entry,), lot=lot))
