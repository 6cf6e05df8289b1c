"""The judge's hand on a cup's progress: starting a round, a break, and a tie for the podium."""

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.matches import table_time


def start_round(draft: Draft, command: c.StartRound, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    if cup.status == "entries":
        raise Refusal("not_drawn", "the pairs have not been drawn")
    if cup.next_round != command.round:
        raise Refusal("stale", "that is not the next round to start")
    draft.emit(e.RoundStarted(cup.id, command.round))
    draft.note(Note("round_started", cup.id, signature, command.round))


def set_break(draft: Draft, command: c.SetBreak, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    if cup.on_break != command.on_break:
        draft.note(Note("break" if command.on_break else "break_over", cup.id, signature))
        table_time.set_break(draft, cup.id, command.on_break)


def break_tie(draft: Draft, command: c.BreakTie, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    if cup.status != "tied":
        raise Refusal("not_tied", "the final is not waiting for a decision")
    format_of(cup).break_tie(draft, cup, command, signature)
