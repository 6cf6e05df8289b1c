"""How a match gets its outcome: from its games, or by a walkover."""

from engine.ids import CupId, EntryId, MatchId
from engine.public_record import Note, Signature
from engine.room.commands import Attention, Cancellation, GameEnd, GameStart, NoShow, Report
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.matches.series import Series
from engine.tournament.state import DoubleWalkover, Match, MatchOutcome, Tied, WalkedOver, Won


def take_report(draft: Draft, report: Report) -> None:
    """Acts on a letter from one of the tournament's rooms."""
    if isinstance(report.news, Note):
        draft.note(report.news)
        return
    cup = report.origin.cup
    assert report.origin.match is not None
    match = draft.cup(cup).matches.get(report.origin.match)
    if match is None or match.attempt != report.origin.attempt or not match.live:
        return  # a reseed or a ruling has left that room behind
    match report.news:
        case GameStart(first):
            draft.emit(e.GameStarted(cup, match.id, first))
        case Cancellation():
            draft.emit(e.CallCancelled(cup, match.id))
        case Attention() if report.news != match.attention:
            draft.emit(e.AttentionSet(cup, match.id, report.news))
        case NoShow(present):
            walk_over(draft, cup, match, present, draft.by_server)
        case GameEnd(winner, reason):
            end_game(draft, cup, match.id, winner, reason)


def end_game(draft: Draft, cup: CupId, match: MatchId, winner: EntryId | None, reason: str) -> None:
    """No winner is a tie. A match that needs another game is pending again, and will be called."""
    draft.emit(e.GameEnded(cup, match, winner, reason, draft.context.now, draft.context.wall))
    series = Series.of(draft.cup(cup), draft.match(cup, match))
    verdict = series.verdict()
    if verdict == "lot":
        lot, order = draft.lot(cup, series.players)
        draft.note(Note("match_lot", cup, draft.by_server, match=match, lot=lot))
        verdict = Won(order[0], "lot")
    if isinstance(verdict, Won | Tied):
        draft.emit(e.Decided.of(cup, match, verdict))


def award(draft: Draft, cup: CupId, match: Match, outcome: MatchOutcome) -> None:
    """Decides a match without waiting for its games. A game in progress ends with it."""
    decided = e.Decided.of(cup, match.id, outcome, closes_room=match.in_room)
    # A table counts as playing once its players have had time to sit down, even if they never came.
    nobody_came = decided.how == "walkover" and match.table is not None and not match.table.begun
    if match.status == "playing" and not nobody_came:
        draft.emit(e.GameEnded(cup, match.id, decided.winner, "ruling", draft.context.now))
    draft.emit(decided)


def award_unopposed(draft: Draft, cup: CupId, match: Match) -> None:
    """Decides a match in which fewer than two players are still in the cup."""
    staying = draft.cup(cup).staying(match)
    award(draft, cup, match, WalkedOver(staying[0]) if staying else DoubleWalkover())


def walk_over(
    draft: Draft, cup: CupId, match: Match, present: EntryId | None, signature: Signature
) -> None:
    """The player who is present wins. If neither is, both lose, and a knockout's leave."""
    winners = () if present is None else (present,)
    draft.note(Note("walkover", cup, signature, match=match.id, entries=winners))
    if present is not None:
        award(draft, cup, match, WalkedOver(present))
        return
    award(draft, cup, match, DoubleWalkover())
    for entry in draft.cup(cup).players(match) if format_of(draft.cup(cup)).eliminates else ():
        remove_from_cup(draft, e.Left(cup, entry))


def remove_from_cup(draft: Draft, left: e.Left) -> None:
    """If the player is called to a match of that cup, their opponent walks over."""
    draft.emit(left)
    called = draft.tournament.called_to.get(left.entry)
    if called and called.cup == left.cup:
        award_unopposed(draft, left.cup, draft.match(*called))
