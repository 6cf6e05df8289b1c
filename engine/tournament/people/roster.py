"""What the judges do with the list of people."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from msgspec import UNSET
from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament.draft import Draft
from engine.tournament.people import entries, list_edits, rows
from engine.tournament.people.categories import Sorter


def manage(draft: Draft, command: c.DeskCommand, signature: Signature) -> None:
    match command:
        case c.AddEntries():
            with list_edits.undoable(draft, "import"):
                _import(draft, command, signature)
        case c.EditEntries():
            with list_edits.undoable(draft, "removal" if command.remove else "edit"):
                sorter = Sorter(draft.tournament)
                for entry in _chosen(command.entries, command.mask):
                    _edit(draft, entry, _with_misfits_moved(draft, sorter, entry, command))
        case c.RemoveEntry(entry):
            with list_edits.undoable(draft, "removal"):
                entries.remove(draft, entry)
        case c.UndoListEdit(edit):
            list_edits.undo(draft, edit, signature)
        case c.UpdateEntry():
            _update(draft, command)
            list_edits.note_renaming(draft, command.entry, signature)
        case c.MarkPresent(present, chosen, mask):
            everybody = (n for n, entry in draft.tournament.entries.items() if not entry.removed)
            for entry in _chosen(everybody if chosen is None else chosen, mask):
                entries.change(draft, entry, present=present)
        case c.NewCard():
            card = entries.fresh_card(draft)
            entries.change(draft, command.entry, card=card, person="", kept_by="")
            draft.note(Note("new_card", None, signature, entries=(command.entry,)))


def _chosen(listed: Iterable[EntryId], mask: str) -> list[EntryId]:
    bits = reversed(f"{int(mask, 16):b}")
    return sorted({*listed, *(EntryId(n) for n, bit in enumerate(bits) if bit == "1")})


def _import(draft: Draft, command: c.AddEntries, signature: Signature) -> None:
    sorter = Sorter(draft.tournament)
    for entry in sorted(set(command.remove)):  # first, to free their places and their names
        entries.remove(draft, entry)
    for row in command.people:
        old = None if row.entry is None else draft.entry(row.entry)
        _require_open(draft, row.entry, row.cups)
        person = rows.as_stored(draft.tournament, sorter, row, old)
        if row.entry is None:
            entry = entries.add(draft, person)
        else:
            entries.revise(draft, entry := row.entry, person)
            list_edits.note_renaming(draft, entry, signature)
        entries.set_cups(draft, entry, row.cups)


def _require_open(draft: Draft, entry: EntryId | None, cups: Collection[CupId]) -> None:
    entries.require_undrawn(draft, (n for n in cups if entry not in draft.cup(n).entrants))


def _with_misfits_moved(
    draft: Draft, sorter: Sorter, entry: EntryId, command: c.EditEntries
) -> c.EditEntries:
    if not command.place_in:
        return command
    draft.entry(entry)
    games = {misfit.game for misfit in sorter.misfits(entry)}
    cups = (cup for cup in command.place_in if draft.cup(cup).game.name in games)
    return replace(command, move_to=(*command.move_to, *cups))


def _edit(draft: Draft, entry: EntryId, command: c.EditEntries) -> None:
    if command.remove:
        entries.remove(draft, entry)
        return
    old = draft.entry(entry)
    entries.change(
        draft,
        entry,
        present=old.present if command.present is None else command.present,
        approved=old.approved or command.approve,
        true_namesake=old.true_namesake or command.namesake,
        marks=old.marks
        if command.no_phone is None
        else replace(old.marks, no_phone=command.no_phone),
    )
    entries.require_undrawn(draft, (*command.move_to, *command.add_to, *command.take_from))
    by_game, chosen = entries.cups_by_game(draft.tournament, entry), []
    for cup in map(draft.cup, (*command.move_to, *command.add_to)):
        theirs = by_game.get(cup.game.name, [])
        if any(draft.cup(each).status != "entries" for each in theirs):
            raise Refusal("already_drawn", "somebody is in a drawn cup of that game")
        if theirs or cup.id in command.add_to:
            by_game[cup.game.name] = [cup.id]
            chosen.append(cup.id)
    wanted = {cup for cups in by_game.values() for cup in cups}.difference(command.take_from)
    _place(draft, entry, wanted, chosen)


def _place(
    draft: Draft, entry: EntryId, wanted: Collection[CupId], chosen: Collection[CupId]
) -> None:
    placed = {*draft.entry(entry).placed_in, *chosen}.intersection(wanted)
    entries.change(draft, entry, placed_in=tuple(sorted(placed)))
    entries.set_cups(draft, entry, wanted)


def _update(draft: Draft, command: c.UpdateEntry) -> None:
    entry = command.entry
    _describe(draft, command)
    if command.approved is not None:
        if entries.is_drawn(draft.tournament, entry) and not command.approved:
            raise Refusal("already_drawn", "withdraw them instead")
        entries.change(draft, entry, approved=command.approved)
    if command.age is not UNSET:
        entries.change(draft, entry, age=command.age, born=None)
    if command.cups is not None:
        _require_open(draft, entry, command.cups)
        _place(draft, entry, command.cups, set(command.cups) - set(draft.before.cups_of(entry)))
    if command.marks is not None:
        entries.change(draft, entry, marks=command.marks)


def _describe(draft: Draft, command: c.UpdateEntry) -> None:
    """Changes the name and whatever the categories go by, and then sorts the entry again."""
    entry, old = command.entry, draft.entry(command.entry)
    new = replace(
        old,
        name=old.name if command.name is None else command.name,
        group=old.group if command.group is UNSET else entries.clean_group(command.group),
        year=old.year if command.year is UNSET else command.year,
        born=old.born if command.year is UNSET else _born_in(command.year, old.born),
        details=old.details if command.details is None else rows.clean_details(command.details),
    )
    if new != old:
        sorter = Sorter(draft.tournament)
        entries.revise(draft, entry, sorter.pruned(new))
        now = (sorter, draft.entry(entry))
        entries.set_cups(
            draft, entry, entries.sorted_again(draft.tournament, entry, (sorter, old), now)
        )


def _born_in(year: int | None, born: str | None) -> str | None:
    """A stored date follows its corrected year, or the year would have no effect."""
    if year is None or born is None:
        return None
    was = date.fromisoformat(born)  # it may be a 29 February
    return (date(year, was.month, 1) + timedelta(was.day - 1)).isoformat()
