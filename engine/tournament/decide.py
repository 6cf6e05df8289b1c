"""Routes each command to the module that carries it out, after checking who may give it."""

from engine.names import clean_or_empty
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.room.commands import Report
from engine.stream import Actor, Context, Tick, next_poll
from engine.structs import Tagged
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament import setup
from engine.tournament.advance import advance
from engine.tournament.devices import joining, links, moving
from engine.tournament.devices.play_here import play_here
from engine.tournament.draft import Draft
from engine.tournament.formats.swiss.rounds import Paired, is_due, take_answer
from engine.tournament.hold_again import HoldAgain, hold_again
from engine.tournament.logo import SetLogo, set_logo
from engine.tournament.matches import calls, results, table_numbers, table_time, tables
from engine.tournament.people import flood, roles, roster, self_service
from engine.tournament.playing_on import pairing, wishes
from engine.tournament.rulings import (
    checkpoints,
    corrections,
    draw,
    late_entry,
    on_match,
    reseed,
    rounds,
    swiss_rounds,
    undo,
    withdrawals,
)
from engine.tournament.state import Tournament

POLL_MS = 1_000
"""A cup's start time is polled for, as it is by the wall clock and wake times are in game time.
So is a round that a worker is pairing, in case a crash has lost the job."""
ANNOUNCEMENT_LIMIT = 200

_FromServer = Paired | Report | Tick | HoldAgain | SetLogo


def decide(
    tournament: Tournament | None, command: c.Command | _FromServer, context: Context
) -> list[e.Event]:
    if isinstance(command, c.OrganiserCommand) and not context.actor.organiser:
        raise Refusal("forbidden", "only the organiser can do that")
    if tournament is None and isinstance(command, c.CreateTournament):
        return setup.create(command, context)
    if tournament is None and isinstance(command, HoldAgain):
        return hold_again(command, context)
    if tournament is None or tournament.deleted:
        raise Refusal("not_found", "no such tournament")
    if isinstance(command, c.DeleteTournament):
        return [e.Deleted()]
    _require_allowed_at_a_table(tournament, command, context.actor)
    draft = Draft(tournament, context)
    table_time.keep_time(draft)
    by_the_clock = len(draft.events)
    _carry_out(draft, command)
    if isinstance(command, c.OrganiserCommand):
        table_numbers.renumber(draft)
    advance(draft)
    return checkpoints.marked(draft, by_the_clock)


def _require_allowed_at_a_table(tournament: Tournament, command: Tagged, actor: Actor) -> None:
    """Any child may hold a table's device, so it cannot enter, claim a card or become a judge."""
    is_table = not actor.organiser and tournament.table_of(actor.person)
    if is_table and not isinstance(command, c.FromDevice | c.EndExtraGame):
        raise Refusal("forbidden", "a table's device acts only at its own table")


def wake_at(tournament: Tournament, now: int) -> int | None:
    if tournament.deleted:
        return 0
    polled = draw.scheduled(tournament) or any(map(is_due, tournament.cups))
    poll = next_poll(now, POLL_MS) if polled else None
    times = (
        poll,
        table_time.next_deadline(tournament),
        pairing.next_rematch(tournament, now),
        links.next_check(tournament, now),
    )
    return min((at for at in times if at is not None), default=None)


def _carry_out(draft: Draft, command: c.Command | _FromServer) -> None:
    match command:
        case Tick():
            draw.draw_those_due(draft)
            links.check(draft)
        case Paired():
            take_answer(draft, command)
        case Report(origin) if origin.match is None:
            wishes.take_report(draft, command)
        case Report():
            results.take_report(draft, command)
        case c.CreateTournament() | c.DeleteTournament() | HoldAgain():
            raise Refusal("already_here", "this tournament exists")
        case c.Configure():
            setup.configure(draft, command)
        case c.SetUpCup():
            setup.set_up_cup(draft, command)
        case c.SetCategories():
            setup.set_categories(draft, command)
        case c.RemoveCup():
            setup.remove_cup(draft, command)
        case SetLogo(logo):
            set_logo(draft, logo)
        case c.RemoveLogo():
            set_logo(draft, None)
        case c.InviteJudge() | c.DismissJudge() | c.DismissReferees():
            roles.appoint(draft, command)
        case c.AcceptInvitation(code):
            roles.accept(draft, code)
        case _ if isinstance(command, c.AboutDevices):
            roles.as_judge(draft, None, command)
            joining.manage(draft, command)
        case c.BecomeTable(code):
            joining.become_table(draft, code)
        case c.ReportIn():
            links.set_link(draft, _own_table(draft), "online")
        case c.PlayHere():
            play_here(draft, _own_table(draft), command)
        case _ if isinstance(command, c.SelfService):
            self_service.serve(draft, command)
            flood.guard(draft)
        case c.DismissFlood():
            roles.as_judge(draft, None, command)
            flood.dismiss(draft)
        case _ if isinstance(command, c.DeskCommand):
            roster.manage(draft, command, roles.as_judge(draft, None, command))
            calls.follow_marks(draft)
        case c.AskToPlay() | c.StopWaiting() | c.EndExtraGame():
            wishes.serve(draft, command)
        case c.Announce():
            _announce(draft, command.text, roles.as_judge(draft, None, command))
        case c.Withdraw():
            withdrawals.withdraw(draft, command, _sign_withdrawal(draft, command))
        case c.ReportResult():
            tables.report(draft, command)
        case c.Referee(cup, match, action="undo") if draft.match(cup, match).outcome is not None:
            undo.undo_fall(draft, command)
        case c.Undo():
            note = undo.line_of(draft.tournament, command.line)
            signature = roles.as_judge(draft, note.cup, command)
            roles.require_impartial(draft, note.cup, note.match, note.entries)
            undo.undo(draft, command, signature)
        case c.Referee():
            tables.referee(draft, command)
        case _:
            _judge(draft, command, roles.as_judge(draft, command.cup, command))


def _own_table(draft: Draft) -> int:
    if table := draft.tournament.table_of(draft.context.actor.person):
        return table
    raise Refusal("forbidden", "this device is not a table")


def _announce(draft: Draft, typed: str, signature: Signature) -> None:
    text = clean_or_empty(typed, ANNOUNCEMENT_LIMIT)
    draft.emit(e.Announced(text))
    if text:
        draft.note(Note("announcement", None, signature, text=text))


def _sign_withdrawal(draft: Draft, command: c.Withdraw) -> Signature:
    if draft.own_entry != command.entry or command.disqualify:
        return roles.as_judge(draft, command.cup, command)
    return Signature("player", None, draft.context.wall, "own_request")


def _judge(draft: Draft, command: c.JudgeCommand, signature: Signature) -> None:
    if isinstance(command, c.Walkover | c.Award | c.OrderReplay | c.Correct | c.UndoResult):
        roles.require_impartial(draft, command.cup, command.match)
    elif isinstance(command, c.Reinstate):
        roles.require_impartial(draft, command.cup, None, (command.entry,))
    match command:
        case c.Draw():
            draw.draw(draft, command.cup, command.phrase, signature, command.take_advice)
        case c.StartRound():
            rounds.start_round(draft, command, signature)
        case c.SetPace():
            draft.emit(e.PaceSet(command.cup, command.waits_for_judge))
        case c.SetBreak():
            rounds.set_break(draft, command, signature)
        case c.Redraw() | c.Swap():
            reseed.ask(draft, command, signature)
        case c.Walkover() | c.Award() | c.OrderReplay() | c.SetVenue():
            on_match.rule(draft, command, signature)
        case c.MoveToDevice():
            moving.move(draft, command, signature)
        case c.Correct():
            corrections.correct(draft, command, signature)
        case c.LateEntry():
            late_entry.admit(draft, command, signature)
        case c.UndoResult() | c.Reinstate():
            undo.undo(draft, command, signature)
        case c.BreakTie():
            rounds.break_tie(draft, command, signature)
        case c.SetRounds():
            swiss_rounds.set_rounds(draft, command, signature)
        case c.SitOut():
            swiss_rounds.sit_out(draft, command, signature)
        case c.PairRound():
            swiss_rounds.pair_round(draft, command, signature)
