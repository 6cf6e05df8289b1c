"""Who is who in a tournament: head judges, referees' phones, and their invitations."""

import hmac
from collections.abc import Sequence

from engine.ids import CupId, EntryId, MatchId
from engine.names import clean_name
from engine.public_record import Signature, sign
from engine.refusal import Refusal
from engine.stream import Actor, Context
from engine.structs import Tagged
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Tournament

INVITATION_CODE_LENGTH = 32
MOST_REFEREES = 500


def invitation_code(context: Context) -> str:
    return context.fresh_seed()[:INVITATION_CODE_LENGTH]


def games_judged(tournament: Tournament, actor: Actor) -> list[str]:
    """The organiser judges every game, whether or not it has a head judge."""
    if actor.organiser:
        return sorted(tournament.games)
    return sorted(game for game, judge in tournament.judges.items() if judge.person == actor.person)


def as_judge(draft: Draft, cup: CupId | None, command: Tagged) -> Signature:
    """Signs the command, if its sender judges this cup or, given no cup, any cup."""
    actor, wall = draft.context.actor, draft.context.wall
    games = games_judged(draft.tournament, actor)
    if cup is not None:
        games = [game for game in games if game == draft.cup(cup).game.name]
    if not games:
        raise Refusal("forbidden", "only the organiser or this game's judge can do that")
    if actor.organiser:
        return sign("organiser", None, wall, command)
    return sign("judge", draft.tournament.judges[games[0]].name, wall, command)


def require_impartial(
    draft: Draft, cup: CupId | None, match: MatchId | None, entries: Sequence[EntryId] = ()
) -> None:
    """A head judge rules on nothing in a cup that concerns themselves. The organiser always can."""
    if cup is None or draft.context.actor.organiser:
        return
    about = None if match is None else draft.cup(cup).matches.get(match)
    players = draft.cup(cup).players(about) if about else entries
    if draft.own_entry in players:
        raise Refusal("forbidden", "the organiser rules on a judge's own matches")


def appoint(draft: Draft, command: c.InviteJudge | c.DismissJudge | c.DismissReferees) -> None:
    if isinstance(command, c.DismissReferees):
        draft.emit(e.RefereesReset(invitation_code(draft.context)))
    elif command.game not in draft.tournament.games:
        raise Refusal("not_found", "the tournament has no cup of that game")
    elif isinstance(command, c.DismissJudge):
        draft.emit(e.JudgeDismissed(command.game))
    else:
        code = invitation_code(draft.context)
        draft.emit(e.JudgeInvited(command.game, clean_name(command.name), code))


def accept(draft: Draft, code: str) -> None:
    tournament, person = draft.tournament, draft.context.actor.person
    for game, judge in tournament.judges.items():
        if hmac.compare_digest(judge.code.encode(), code.encode()):
            draft.emit(e.JudgeArrived(game, person))
            return
    if not hmac.compare_digest(tournament.referee_code.encode(), code.encode()):
        raise Refusal("bad_invitation", "that invitation is wrong, or has been revoked")
    if person not in tournament.referees:
        if len(tournament.referees) >= MOST_REFEREES:
            raise Refusal("too_many", f"a tournament has at most {MOST_REFEREES} referees' phones")
        draft.emit(e.RefereeArrived(person))
