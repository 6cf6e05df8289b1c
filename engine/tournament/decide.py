"""A tournament's answer to each command, and who may give it."""

from engine.names import clean_name
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.room.commands import Report
from engine.stream import Context, Tick, next_poll
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament import setup
from engine.tournament.draft import Draft
from engine.tournament.formats.knockout import final, late_entry
from engine.tournament.matches import results, tables
from engine.tournament.matches.calls import advance
from engine.tournament.people import entries, roles, roster
from engine.tournament.rulings import corrections, draw, reseed
from engine.tournament.state import Tournament

START_POLL_MS = 2_000
"""A start time is by the wall clock, which game time does not follow."""
ANNOUNCEMENT_LIMIT = 200


def decide(
    tournament: Tournament | None, command: c.Command | Report | Tick, context: Context
) -> list[e.Event]:
    if isinstance(command, c.OrganiserCommand) and not context.actor.organiser:
        raise Refusal("forbidden", "only the organiser can do that")
    if tournament is None and isinstance(command, c.CreateTournament):
        return setup.create(command, context)
    if tournament is None or tournament.deleted:
        raise Refusal("not_found", "no such tournament")
    if isinstance(command, c.DeleteTournament):
        return [e.Deleted()]
    draft = Draft(tournament, context)
    tables.keep_time(draft)
    _carry_out(draft, command)
    advance(draft)
    return draft.events


def wake_at(tournament: Tournament, now: int) -> int | None:
    if tournament.deleted:
        return 0
    poll = next_poll(now, START_POLL_MS) if draw.scheduled(tournament) else None
    return min(
        (at for at in (poll, tables.next_deadline(tournament)) if at is not None), default=None
    )


def _carry_out(draft: Draft, command: c.Command | Report | Tick) -> None:
    match command:
        case Tick():
            draw.draw_those_due(draft)
        case Report():
            results.hear(draft, command)
        case c.CreateTournament() | c.DeleteTournament():
            raise Refusal("already_here", "this tournament exists")
        case c.Configure():
            setup.configure(draft, command)
        case c.SetUpCup():
            setup.set_up_cup(draft, command)
        case c.RemoveCup():
            setup.remove_cup(draft, command)
        case c.InviteJudge() | c.DismissJudge() | c.DismissReferees():
            roles.appoint(draft, command)
        case c.AcceptInvitation(code):
            roles.accept(draft, code)
        case c.Enter() | c.ClaimCard() | c.CheckIn() | c.GiveAge():
            entries.serve(draft, command)
        case c.AddEntries() | c.UpdateEntry() | c.MarkPresent() | c.RemoveEntry() | c.NewCard():
            roster.manage(draft, command, roles.as_judge(draft, None, command))
        case c.Announce():
            _announce(draft, command.text, roles.as_judge(draft, None, command))
        case c.Withdraw():
            results.withdraw(draft, command, _withdrawer(draft, command))
        case c.ReportResult():
            tables.report(draft, command)
        case c.Referee():
            tables.referee(draft, command)
        case _:
            _judge(draft, command, roles.as_judge(draft, command.cup, command))


def _announce(draft: Draft, typed: str, signature: Signature) -> None:
    text = clean_name(typed, ANNOUNCEMENT_LIMIT) if typed.strip() else ""
    draft.emit(e.Announced(text))
    if text:
        draft.note(Note("announcement", None, signature, text=text))


def _withdrawer(draft: Draft, command: c.Withdraw) -> Signature:
    own = draft.tournament.entry_of.get(draft.context.actor.person)
    if own != command.entry or command.disqualify:
        return roles.as_judge(draft, command.cup, command)
    return Signature("player", None, draft.context.wall, "own_request")


def _judge(draft: Draft, command: c.JudgeCommand, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    match command:
        case c.Draw():
            draw.draw(draft, cup.id, command.phrase, signature)
        case c.StartRound():
            if cup.status == "entries":
                raise Refusal("not_drawn", "the pairs have not been drawn")
            if cup.next_round != command.round:
                raise Refusal("stale", "that is not the next round to start")
            draft.emit(e.RoundStarted(cup.id, command.round))
        case c.SetPace():
            draft.emit(e.PaceSet(cup.id, command.waits_for_judge))
        case c.SetBreak():
            if cup.on_break != command.on_break:
                draft.emit(e.BreakSet(cup.id, command.on_break))
                draft.note(Note("break" if command.on_break else "break_over", cup.id, signature))
                tables.keep_time(draft)
        case c.Redraw() | c.Swap():
            reseed.ask(draft, command, signature)
        case c.Walkover() | c.Award() | c.OrderReplay() | c.SetVenue():
            results.rule(draft, command, signature)
        case c.Correct():
            corrections.correct(draft, command, signature)
        case c.LateEntry():
            late_entry.admit(draft, command, signature)
        case c.BreakTie():
            final.break_tie(draft, command, signature)
