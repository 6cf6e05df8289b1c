"""A tournament's answer to each command, and who may give it."""

import hmac

from engine.names import TITLE_LIMIT, clean_name
from engine.refusal import Refusal
from engine.room.commands import Report
from engine.stream import Actor, Context, Tick
from engine.tournament import bracket, entries, final, reseed, results
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.public_record import Note, Reason, Signature
from engine.tournament.schedule import advance
from engine.tournament.state import CupSetup, Tournament

INVITATION_CODE_LENGTH = 32


def decide(
    tournament: Tournament | None, command: c.Command | Report | Tick, context: Context
) -> list[e.Event]:
    if isinstance(command, c.OrganiserCommand) and not context.actor.organiser:
        raise Refusal("forbidden", "only the organiser can do that")
    if tournament is None:
        return _create(command, context)
    draft = Draft(tournament, context)
    match command:
        case Tick():
            pass
        case Report():
            results.hear(draft, command)
        case c.CreateTournament():
            raise Refusal("already_started", "this tournament exists")
        case c.SetListed(listed):
            draft.emit(e.ListingSet(listed))
        case c.InviteJudge() | c.DismissJudge():
            _appoint(draft, command)
        case c.AcceptInvitation(code):
            _accept(draft, code)
        case c.Enter():
            entries.enter(draft, command)
        case c.Withdraw():
            entries.withdraw(draft, command, _withdrawer(draft, command))
        case _:
            _judge(draft, command)
    advance(draft)
    return draft.events


def games_judged(tournament: Tournament, actor: Actor) -> list[str]:
    """The organiser judges every game, alone until a head judge is named and then beside them."""
    if actor.organiser:
        return sorted({cup.game for cup in tournament.cups})
    return sorted(game for game, judge in tournament.judges.items() if judge.person == actor.person)


def _create(command: c.Command | Report | Tick, context: Context) -> list[e.Event]:
    if not isinstance(command, c.CreateTournament):
        raise Refusal("not_found", "no such tournament")
    name = clean_name(command.name, TITLE_LIMIT)
    events: list[e.Event] = [e.Created(context.stream, name, command.listed, context.wall)]
    for cup in command.cups:
        cup_name = clean_name(cup.name) if cup.name.strip() else ""
        setup = CupSetup(cup.rules, cup_name, cup.judged, cup.ready_seconds)
        events.append(e.CupAdded(setup, context.fresh_seed()))
    return events


def _appoint(draft: Draft, command: c.InviteJudge | c.DismissJudge) -> None:
    if all(cup.game != command.game for cup in draft.tournament.cups):
        raise Refusal("not_found", "the tournament has no cup of that game")
    if isinstance(command, c.DismissJudge):
        draft.emit(e.JudgeDismissed(command.game))
    else:
        code = draft.context.fresh_seed()[:INVITATION_CODE_LENGTH]
        draft.emit(e.JudgeInvited(command.game, clean_name(command.name), code))


def _accept(draft: Draft, code: str) -> None:
    for game, judge in draft.tournament.judges.items():
        if hmac.compare_digest(judge.code.encode(), code.encode()):
            draft.emit(e.JudgeArrived(game, draft.context.actor.person))
            return
    raise Refusal("bad_invitation", "that invitation is wrong, or has been revoked")


def _as_judge(draft: Draft, cup: int, reason: Reason | None) -> Signature:
    actor, game = draft.context.actor, draft.cup(cup).game
    if game not in games_judged(draft.tournament, actor):
        raise Refusal("forbidden", "only the organiser or this game's judge can do that")
    if actor.organiser:
        return Signature("organiser", None, draft.context.wall, reason)
    return Signature("judge", draft.tournament.judges[game].name, draft.context.wall, reason)


def _withdrawer(draft: Draft, command: c.Withdraw) -> Signature:
    if draft.tournament.entry_of.get(draft.context.actor.person) != command.entry:
        return _as_judge(draft, command.cup, command.reason)
    name = draft.tournament.entries[command.entry].name
    return Signature("player", name, draft.context.wall, command.reason)


def _judge(draft: Draft, command: c.JudgeCommand) -> None:
    signature = _as_judge(draft, command.cup, getattr(command, "reason", None))
    match command:
        case c.Draw():
            _draw(draft, command, signature)
        case c.StartRound(cup, round_):
            if draft.cup(cup).status == "entries":
                raise Refusal("not_drawn", "the pairs have not been drawn")
            if draft.cup(cup).next_round != round_:
                raise Refusal("stale", "that is not the next round to start")
            draft.emit(e.RoundStarted(cup, round_))
        case c.SetPace(cup, waits):
            draft.emit(e.PaceSet(cup, waits))
        case c.Redraw() | c.Swap():
            reseed.ask(draft, command, signature)
        case c.Walkover():
            results.rule_walkover(draft, command, signature)
        case c.BreakTie():
            final.break_tie(draft, command, signature)


def _draw(draft: Draft, command: c.Draw, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    if cup.status != "entries":
        raise Refusal("already_drawn", "the pairs have been drawn")
    if len(cup.entrants) < 2:
        raise Refusal("too_few_players", "a cup needs at least two players")
    lot = draft.lot(cup.id, cup.entrants, command.phrase)
    draft.emit(e.Drawn(cup.id, bracket.layout(lot.order)))
    draft.note(Note("draw", cup.id, signature, lot=lot))
