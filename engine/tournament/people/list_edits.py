"""Undoing an import, a removal or a change to many entries. None is on the public record."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import asdict, replace

from engine.ids import CupId, EntryId
from engine.names import unnumbered
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.people import entries
from engine.tournament.state import Entry, ListEdit, ListEditKind, Tournament


@contextmanager
def undoable(draft: Draft, kind: ListEditKind) -> Iterator[None]:
    tournament, first = draft.tournament, len(draft.events)
    draft.emit(e.ListEditBegun(kind))
    yield
    events = draft.events[first:]
    people = {x.entry for x in events if isinstance(x, e.Registered | e.Entered | e.Left)}
    if people:
        draft.emit(e.ListEditEnded(len(people)))
    else:  # an edit that changed nothing must not become the one that "undo" takes back
        draft.tournament, draft.events = tournament, draft.events[:first]


def note_renaming(draft: Draft, entry: EntryId, signature: Signature) -> None:
    """A name that this decision has changed in a drawn cup goes on the public record."""
    old = draft.before.entries.get(entry)
    if old and old.name != draft.entry(entry).name and entries.is_drawn(draft.tournament, entry):
        draft.note(Note("rename", None, signature, entries=(entry,)))


def undo(draft: Draft, number: int, signature: Signature) -> None:
    """Whatever has been changed again since stays as it is."""
    edit = next((each for each in draft.tournament.list_edits if each.number == number), None)
    if edit is None:
        raise Refusal("cannot_undo", "that change has been undone, or is too old")
    before, after = edit.before.entries, edit.after.entries
    changed = [(n, before.get(n), after[n]) for n in sorted(after) if before.get(n) != after[n]]
    for entry, was, _ in changed:  # first, to free their places and their names
        if was is None and not draft.tournament.entries[entry].removed:
            _require_undrawn(draft, entry)
            entries.remove(draft, entry)
    for entry, was, became in changed:
        if was is not None and became.removed:
            _bring_back(draft, entry, was)
        elif was is not None and not draft.tournament.entries[entry].removed:
            _revert(draft, entry, was, became)
            note_renaming(draft, entry, signature)
    _restore_cups(draft, edit)
    draft.emit(e.ListEditUndone(number))


def is_spent(tournament: Tournament, edit: ListEdit) -> bool:
    """Whether a draw has since used a cup whose entrants it changed."""
    cups = zip(tournament.cups, edit.before.entrants, edit.after.entrants, strict=False)
    return any(cup.draw is not None and was != became for cup, was, became in cups)


def _require_undrawn(draft: Draft, entry: EntryId) -> None:
    if entries.is_drawn(draft.tournament, entry):
        raise Refusal("cannot_undo", "the pairs have been drawn since")


def _bring_back(draft: Draft, entry: EntryId, was: Entry) -> None:
    entries.require_room(draft)
    if was.person in draft.tournament.entry_by_person:
        was = replace(was, person="", kept_by=was.person)
    if any(name.casefold() in draft.tournament.entry_by_name for name in (was.name, was.short)):
        was = entries.named(draft.tournament, entry, was, unnumbered(was.name))
    entries.put(draft, entry, was)


def _revert(draft: Draft, entry: EntryId, was: Entry, became: Entry) -> None:
    now = draft.entry(entry)
    untouched = (name for name, value in asdict(became).items() if value == getattr(now, name))
    earlier = replace(now, **{name: getattr(was, name) for name in untouched})
    if not earlier.approved:
        _require_undrawn(draft, entry)
    entries.revise(draft, entry, earlier)


def _restore_cups(draft: Draft, edit: ListEdit) -> None:
    for n, (was, became) in enumerate(zip(edit.before.entrants, edit.after.entrants, strict=True)):
        cup = draft.tournament.cups[CupId(n)]
        for entry in sorted(set(was) ^ set(became)):
            gone = draft.tournament.entries[entry].removed or cup.status == "removed"
            if gone or (entry in was) == (entry in cup.entrants):
                continue
            if cup.status != "entries":
                raise Refusal("cannot_undo", "the pairs have been drawn since")
            draft.emit(e.Entered(cup.id, entry) if entry in was else e.Left(cup.id, entry))
