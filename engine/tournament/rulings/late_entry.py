"""Letting somebody into a cup after its draw. The format says whom they meet."""

from engine.ids import EntryId
from engine.public_record import Note, Signature
from engine.refusal import Code, Refusal
from engine.tournament import commands as c
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.people import entries
from engine.tournament.people.identity import Likeness, likeness, named_alike
from engine.tournament.state import Cup, Entry


def admit(draft: Draft, command: c.LateEntry, signature: Signature) -> None:
    cup = draft.settled_cup(command.cup)
    format_of(cup).require_late_entries_open(cup)
    entry = _by_name(draft, cup, command) if command.entry is None else command.entry
    entries.change(draft, entry, approved=True, present=True)
    if entry in cup.entrants:
        raise Refusal("already_drawn", "they are in this cup already")
    lot = format_of(cup).admit(draft, cup, entry)
    draft.note(Note("late_entry", cup.id, signature, entries=(entry,), lot=lot))


def _by_name(draft: Draft, cup: Cup, command: c.LateEntry) -> EntryId:
    """The entry of somebody who missed the draw, or else a new one."""
    tournament = draft.tournament
    person = Entry(command.name, "", "", group=entries.clean_group(command.group))
    alike = [] if command.namesake else named_alike(tournament, command.name)
    alike = [n for n in alike if likeness(person, tournament.entries[n]) >= Likeness.UNKNOWN]
    free = [n for n in alike if cup.game.name not in entries.cups_by_game(tournament, n)]
    if len(free) == 1:
        return free[0]
    listed = any(tournament.entries[n].is_listed for n in alike)
    if free or listed or (alike and command.namesake is False):
        code: Code = "on_the_list" if listed else "already_entered"
        raise Refusal(code, "name the entry, or say that this is a namesake")
    return entries.add(draft, person)
