"""What the judges do with the list of people."""

import hashlib

from msgspec import UNSET

from engine.names import clean_name
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.people import entries
from engine.tournament.state import Entry


def manage(draft: Draft, command: c.DeskCommand, signature: Signature) -> None:
    match command:
        case c.AddEntries(people):
            _add(draft, people)
        case c.UpdateEntry():
            _update(draft, command, signature)
        case c.MarkPresent(present, chosen):
            everybody = (n for n, entry in draft.tournament.entries.items() if not entry.removed)
            for entry in sorted(everybody if chosen is None else chosen):
                entries.change(draft, entry, present=present)
        case c.RemoveEntry(entry):
            draft.entry(entry)
            if entries.is_drawn(draft, entry):
                raise Refusal("already_drawn", "withdraw them instead")
            entries.set_cups(draft, entry, ())
            draft.emit(e.Registered(entry, Entry("", "", "", removed=True)))
        case c.NewCard():
            entries.change(draft, command.entry, card=entries.fresh_card(draft), person="")
            draft.note(Note("new_card", None, signature, entries=(command.entry,)))


def row_fingerprint(name: str, born: str | None, group: str | None) -> str:
    """A hash by which a roster's row is recognised when the roster is uploaded again."""
    return hashlib.sha256(f"{name}|{born}|{group}".casefold().encode()).hexdigest()[:16]


def _add(draft: Draft, people: tuple[c.NewEntry, ...]) -> None:
    for person in people:
        entries.require_undrawn(draft, person.cups)
        group = clean_name(person.group) if person.group else None
        born = person.born.isoformat() if person.born else None
        row = row_fingerprint(person.name, born, person.group)
        if not any(draft.cup(cup).game.youngest_starts for cup in person.cups):
            born = None
        entry = entries.add(
            draft, person.name, born=born, group=group, present=person.present, listed_as=row
        )
        entries.set_cups(draft, entry, person.cups)


def _update(draft: Draft, command: c.UpdateEntry, signature: Signature) -> None:
    entry, old = command.entry, draft.entry(command.entry)
    drawn = entries.is_drawn(draft, entry)
    if command.name is not None and command.name != old.name:
        entries.change(draft, entry, **entries.names_for(draft, command.name, old))
        if drawn:
            draft.note(Note("rename", None, signature, entries=(entry,)))
    if command.approved is not None:
        if drawn and not command.approved:
            raise Refusal("already_drawn", "withdraw them instead")
        entries.change(draft, entry, approved=command.approved)
    if command.age is not UNSET:
        entries.change(draft, entry, age=command.age, born=None)
    if command.cups is not None:
        entries.require_undrawn(
            draft, (n for n in command.cups if entry not in draft.cup(n).entrants)
        )
        entries.set_cups(draft, entry, command.cups)
    if command.marks is not None:
        entries.change(draft, entry, marks=command.marks)
