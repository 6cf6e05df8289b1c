"""Correcting a result, and voiding what was built on it."""

from engine.ids import EntryId, MatchId
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament import questions as q
from engine.tournament.draft import Draft, cup_of, match_of
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Match, Tied, Tournament, Won


class CorrectionOption(Struct):
    winner: EntryId | None
    """None has the match played again."""
    returning: list[EntryId]
    """Who has left the cup, and would be back in it."""
    tie: bool
    """With no winner: the match is tied, and is not played again."""


class CorrectionPreview(Struct):
    voids: list[MatchId]
    podium: bool
    """Whether a podium would be taken back."""
    options: list[CorrectionOption]


def preview(tournament: Tournament, question: q.PreviewCorrection) -> CorrectionPreview:
    cup = cup_of(tournament, question.cup)
    match = match_of(cup, question.match)
    options = [
        CorrectionOption(winner, _returning(cup, match, winner, tie), tie)
        for winner, tie in _possible_results(cup, match)
        if match.status == "finished" and not _stands(cup, match, winner, tie)
    ]
    return CorrectionPreview(_voids(cup, match), cup.status == "finished", options)


def correct(draft: Draft, command: c.Correct, signature: Signature) -> None:
    cup = draft.settled_cup(command.cup)
    match = draft.match(cup.id, command.match)
    winner, tie = command.winner, command.tie
    if match.status != "finished":
        raise Refusal("not_decided", "the match has no result to correct")
    if (winner, tie) not in _possible_results(cup, match):
        raise Refusal("not_found", "the winner must be one of the match's players")
    if _stands(cup, match, winner, tie):
        raise Refusal("already_decided", "that is the result already")
    voids = _voids(cup, match)
    if sorted(command.voids) != sorted(voids):
        raise Refusal("stale", "the cup has moved on since the preview")

    # The latest round first: voiding a match empties the places that it feeds.
    for later in sorted(voids, key=lambda n: -cup.matches[n].round):
        draft.emit(e.Voided(cup.id, later, cup.matches[later].in_room))
    draft.emit(e.Reopened(cup.id, format_of(cup).dependents(cup, match).last_round_kept))
    for entry in _returning(cup, match, winner, tie):
        draft.emit(e.Reinstated(cup.id, entry))
    if tie:
        draft.emit(e.Decided.of(cup.id, match.id, Tied("ruling")))
    elif winner is None:
        draft.emit(e.Voided(cup.id, match.id, False))
    else:
        draft.emit(e.Decided.of(cup.id, match.id, Won(winner, "ruling")))
    draft.note(
        Note(
            "replay" if winner is None and not tie else "correction",
            cup.id,
            signature,
            match=match.id,
            entries=() if winner is None else (winner,),
            voided=tuple(voids),
        )
    )


def _possible_results(cup: Cup, match: Match) -> list[tuple[EntryId | None, bool]]:
    """Each a winner and whether it is a tie. Neither is to play again, which takes two players."""
    players = cup.players(match)
    tie = [(None, True)] if match.tie_stands and cup.game.can_tie else []
    again = [(None, False)] if len(players) == 2 else []
    return [*((entry, False) for entry in players), *tie, *again]


def _stands(cup: Cup, match: Match, winner: EntryId | None, tie: bool) -> bool:
    """Naming the same winner again is a correction if it brings them back into the cup, or if it
    makes a walkover a game, which tie-breaks tell apart."""
    if match.tie_stands:
        same_winner = isinstance(match.outcome, Won) and match.winner == winner
        return isinstance(match.outcome, Tied) if tie else same_winner
    return winner is not None and winner == match.winner and not _returning(cup, match, winner, tie)


def _returning(cup: Cup, match: Match, winner: EntryId | None, tie: bool) -> list[EntryId]:
    """Those who have a match to play again, and a winner who goes on, even if disqualified."""
    if winner is None and not tie:
        return [n for n in cup.players(match) if n in cup.left and n not in cup.disqualified]
    return [n for n in cup.players(match) if n == winner and n in cup.left and not match.tie_stands]


def _voids(cup: Cup, match: Match) -> list[MatchId]:
    """The called or played matches that rest on this one's result."""
    dependents = format_of(cup).dependents(cup, match).matches
    return sorted(n for n in dependents if cup.matches[n].live or cup.matches[n].started)
