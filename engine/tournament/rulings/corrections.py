"""Correcting a result, and voiding what was built on it."""

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft, cup_of, match_of
from engine.tournament.rulings.reseed import settled_bracket
from engine.tournament.state import Cup, Match, Tournament


class Preview(Struct):
    voids: list[int]
    podium: bool
    """Whether a podium would be taken back."""


def preview(tournament: Tournament, question: c.PreviewCorrection) -> Preview:
    cup = cup_of(tournament, question.cup)
    return Preview(_voids(cup, match_of(cup, question.match)), cup.status == "finished")


def correct(draft: Draft, command: c.Correct, signature: Signature) -> None:
    cup = settled_bracket(draft, command.cup)
    match = draft.match(cup.id, command.match)
    players, winner = cup.players(match), command.winner
    if match.status != "finished":
        raise Refusal("not_decided", "the match has no result to correct")
    if winner not in (*players, None) or (winner is None and len(players) < 2):
        raise Refusal("not_found", "the winner must be one of the match's players")
    if winner is not None and winner == match.winner:
        raise Refusal("already_decided", "that is the result already")
    voids = _voids(cup, match)
    if sorted(command.voids) != sorted(voids):
        raise Refusal("stale", "the cup has moved on since the preview")

    # From the far end, while each match still knows who its players are.
    for later in sorted(voids, key=lambda n: -cup.matches[n].round):
        draft.emit(e.Voided(cup.id, later, cup.matches[later].in_room))
    draft.emit(e.Reopened(cup.id, _last_round_kept(cup, match)))
    # Only naming them the winner brings back somebody who was disqualified.
    going_on = [n for n in players if n not in cup.disqualified] if winner is None else [winner]
    for entry in going_on:
        if entry in cup.left:
            draft.emit(e.Reinstated(cup.id, entry))
    if winner is None:
        draft.emit(e.Voided(cup.id, match.id, False))
    else:
        draft.emit(e.Decided(cup.id, match.id, winner, "ruling"))
    draft.note(
        Note(
            "replay" if winner is None else "correction",
            cup.id,
            signature,
            match=match.id,
            entries=() if winner is None else (winner,),
            voided=tuple(voids),
        )
    )


def _last_round_kept(cup: Cup, match: Match) -> int:
    return max(match.round, cup.last_round - cup.replays)


def _voids(cup: Cup, match: Match) -> list[int]:
    """The called or played matches that rest on this one's result."""
    kept = _last_round_kept(cup, match)
    touched = {n for n, other in cup.matches.items() if other.round > kept}
    while match.feeds is not None:
        fed = cup.places[match.feeds].matches
        touched.update(fed)
        match = cup.matches[fed[0]]
    return sorted(n for n in touched if cup.matches[n].live or cup.matches[n].started)
