"""Withdrawing or disqualifying a player."""

from engine.public_record import Note, NoteKind, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.matches import results


def withdraw(draft: Draft, command: c.Withdraw, signature: Signature) -> None:
    cup, entry = draft.cup(command.cup), command.entry
    gone = cup.disqualified if command.disqualify else cup.left
    if entry not in cup.entrants or entry in gone:
        raise Refusal("not_found", "that entry is not in this cup")
    if cup.status == "finished":
        if not command.disqualify:
            raise Refusal("already_decided", "the cup has ended")
        format_of(cup).strike_from_podium(draft, cup, entry)
    if cup.status != "entries":
        kind: NoteKind = "disqualification" if command.disqualify else "withdrawal"
        draft.note(Note(kind, cup.id, signature, entries=(entry,)))
    results.remove_from_cup(draft, e.Left(cup.id, entry, command.disqualify))
