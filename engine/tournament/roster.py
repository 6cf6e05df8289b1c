"""What the judges do with the list of people."""

from collections import Counter
from datetime import UTC, date, datetime

from msgspec import UNSET

from engine.names import PERSON_LIMIT, clean_name
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import entries
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Entry, Marks


def age_of(entry: Entry, wall: int) -> int | None:
    if entry.born is None:
        return entry.age
    born, today = date.fromisoformat(entry.born), datetime.fromtimestamp(wall / 1000, UTC)
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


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


def _add(draft: Draft, people: tuple[c.NewEntry, ...]) -> None:
    """Namesakes are told apart by their groups where that works, and otherwise by a number."""
    names = Counter(person.name.casefold() for person in people)
    for person in people:
        entries.require_undrawn(draft, person.cups)
        group = clean_name(person.group) if person.group else None
        name, with_group = person.name, f"{person.name} ({group})"
        shared = names[name.casefold()] > 1 or name.casefold() in draft.tournament.names
        if shared and group and len(with_group) <= PERSON_LIMIT:
            name = with_group
        born = person.born and person.born.isoformat()
        entry = entries.add(draft, name, born=born, group=group, present=person.present)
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
    if command.marks is not None and command.marks != old.marks:
        _mark(draft, entry, command.marks)


def _mark(draft: Draft, entry: int, marks: Marks) -> None:
    """A call that has not been taken up is made afresh, to suit the new marks."""
    entries.change(draft, entry, marks=marks)
    if where := draft.tournament.busy.get(entry):
        match = draft.match(*where)
        if match.status == "called":
            draft.emit(e.CallCancelled(*where, closes_room=match.in_room))
