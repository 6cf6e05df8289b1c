"""How a match is decided: by its games, by replays of ties, or by walkover."""

from engine.games import game_of
from engine.refusal import Refusal
from engine.room.commands import Absence, Cancellation, GameEnd, GameStart, Report
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.public_record import Note, Signature
from engine.tournament.state import Match

TIES_BEFORE_DECIDER = 2


def hear(draft: Draft, report: Report) -> None:
    cup = report.origin.cup
    match = draft.match(cup, report.origin.match)
    if match.attempt != report.origin.attempt or not match.live:
        return  # a room that a reseed or a ruling has left behind
    match report.news:
        case GameStart(first):
            draft.emit(e.GameStarted(cup, match.id, first))
        case Cancellation():
            draft.emit(e.CallCancelled(cup, match.id))
        case Absence(entries) if entries != match.missing:
            draft.emit(e.MissingSet(cup, match.id, entries))
        case GameEnd(winner, "no_show"):
            _walk_over(draft, cup, match, winner, draft.by_server)
        case GameEnd(winner, reason):
            draft.emit(e.GameEnded(cup, match.id, winner, reason))
            if winner is None:
                _after_tie(draft, cup, draft.match(cup, match.id))
            else:
                draft.emit(e.Decided(cup, match.id, winner, "played"))


def _after_tie(draft: Draft, cup_id: int, match: Match) -> None:
    """A match that this leaves undecided is pending again, and so is called for its replay."""
    cup = draft.cup(cup_id)
    favoured = game_of(cup.setup.rules).favoured(cup.setup.rules)
    if favoured is None and len(match.games) >= TIES_BEFORE_DECIDER:
        lot = draft.lot(cup_id, cup.players(match))
        draft.note(Note("match_lot", cup_id, draft.by_server, match=match.id, lot=lot))
        draft.emit(e.Decided(cup_id, match.id, lot.order[0], "lot"))
    elif favoured is not None and len(match.games) > TIES_BEFORE_DECIDER:
        seats = sorted(cup.players(match), key=lambda entry: entry != match.games[-1].first)
        draft.emit(e.Decided(cup_id, match.id, seats[favoured], "tie_break"))


def rule_walkover(draft: Draft, command: c.Walkover, signature: Signature) -> None:
    match = draft.match(command.cup, command.match)
    players = draft.cup(command.cup).players(match)
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    if len(players) < 2 or command.winner not in (*players, None):
        raise Refusal("not_found", "the winner must be one of two known players")
    _walk_over(draft, command.cup, match, command.winner, signature)


def _walk_over(
    draft: Draft, cup: int, match: Match, winner: int | None, signature: Signature
) -> None:
    winners = () if winner is None else (winner,)
    draft.note(Note("walkover", cup, signature, match=match.id, entries=winners))
    award(draft, cup, match, winner)
    if winner is None:
        for entry in draft.cup(cup).players(match):
            remove(draft, e.Left(cup, entry, "absent"))


def remove(draft: Draft, left: e.Left) -> None:
    """Take an entry out of a cup; whoever it is called against walks over."""
    draft.emit(left)
    called = draft.tournament.busy.get(left.entry)
    if called and called[0] == left.cup:
        match = draft.match(*called)
        players = draft.cup(left.cup).players(match)
        award(draft, left.cup, match, next(each for each in players if each != left.entry))


def award(draft: Draft, cup: int, match: Match, winner: int | None) -> None:
    if match.status == "playing":
        draft.emit(e.GameEnded(cup, match.id, winner, "ruling"))
    draft.emit(e.Decided(cup, match.id, winner, "walkover", closes_room=match.live))
