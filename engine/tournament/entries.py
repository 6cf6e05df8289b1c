"""Entering a tournament, and leaving a cup."""

from engine.names import clean_name, told_apart
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.public_record import Note, Signature
from engine.tournament.results import remove


def enter(draft: Draft, command: c.Enter) -> None:
    """Entering again, before the draw, changes the name and the choice of cups."""
    tournament, person = draft.tournament, draft.context.actor.person
    undrawn = [cup for cup in tournament.cups if cup.status == "entries"]
    wanted = undrawn if command.cups is None else [draft.cup(cup) for cup in set(command.cups)]
    if not wanted or any(cup.status != "entries" for cup in wanted):
        raise Refusal("entries_closed", "the pairs have been drawn")
    entry = tournament.entry_of.get(person, len(tournament.entries))
    if entry >= c.MOST_ENTRIES:
        raise Refusal("too_many", f"a tournament has at most {c.MOST_ENTRIES} entries")

    name = clean_name(command.name)
    known = tournament.entries.get(entry)
    if not any(entry in cup.entrants for cup in tournament.cups if cup.status != "entries"):
        names = tournament.names.discard(known.name.casefold()) if known else tournament.names
        draft.emit(e.Registered(entry, person, told_apart(name, names)))
    for cup in undrawn:
        enters = any(cup.id == each.id for each in wanted)
        if enters and entry not in cup.entrants:
            draft.emit(e.Entered(cup.id, entry))
        elif not enters and entry in cup.entrants:
            draft.emit(e.Left(cup.id, entry, "own_request"))


def withdraw(draft: Draft, command: c.Withdraw, signature: Signature) -> None:
    cup, entry = draft.cup(command.cup), command.entry
    if entry not in cup.entrants or entry in cup.left:
        raise Refusal("not_found", "that entry is not in this cup")
    if cup.status == "finished":
        raise Refusal("already_decided", "the cup has ended")
    if cup.status != "entries":
        draft.note(Note("withdrawal", cup.id, signature, entries=(entry,)))
    remove(draft, e.Left(cup.id, entry, command.reason))
