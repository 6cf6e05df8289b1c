"""Undoing a line of the public record, a match's result, or a player's leaving.

An undoing is a ruling like any other: it stays on the record, and can be undone in its turn.
"""

from typing import NamedTuple

from msgspec.structs import replace

from engine.ids import CupId, EntryId, MatchId
from engine.public_record import UNSIGNED, Note, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import questions as q
from engine.tournament.draft import Draft, cup_of, match_of
from engine.tournament.formats.registry import format_of
from engine.tournament.matches import tables
from engine.tournament.rulings import put_back
from engine.tournament.rulings.rollback import Rollback, result
from engine.tournament.state import Checkpoint, Cup, GameResult, MatchRef, Tournament

FALL_UNDO_MS = 60_000
"""For how long whoever tapped "the tower fell" can take that back without a judge."""


class UndoPreview(Struct):
    possible: bool
    voids: list[MatchId]
    """The matches in which something has been played since, and would be lost."""
    podium: bool
    """Whether a podium would be taken back."""
    returning: list[EntryId]


class _Change(NamedTuple):
    """What is to be undone, and the line that says so, as yet without its signature."""

    before: Tournament
    after: Tournament
    note: Note


def preview(tournament: Tournament, question: q.UndoQuestion) -> UndoPreview:
    try:
        rollback = _checked(tournament, _change(tournament, question))
    except Refusal as refusal:
        if refusal.code == "not_found":
            raise
        return UndoPreview(False, [], False, [])
    if rollback is None:
        return UndoPreview(True, [], False, [])
    return UndoPreview(True, rollback.voids, rollback.takes_podium_back, rollback.returning)


def undo(draft: Draft, command: c.Undo | c.UndoResult | c.Reinstate, signature: Signature) -> None:
    change = _change(draft.tournament, command)
    voids: list[MatchId] = []
    if rollback := _checked(draft.tournament, change):
        rollback.require_seen(command.voids)
        voids = rollback.voids
        rollback.carry_out(draft)
    draft.note(replace(change.note, signature=signature, voided=tuple(voids)))
    put_back.put_back(draft, change.before, change.after, change.note)


def undo_fall(draft: Draft, command: c.Referee) -> None:
    """A referee's last tap was "the tower fell", which has ended the match."""
    sender, context = tables.sender_at(draft, command), draft.context
    checkpoint = draft.tournament.checkpoints.get(MatchRef(command.cup, command.match))
    games = draft.match(command.cup, command.match).games
    if not (
        checkpoint
        and checkpoint.person == context.actor.person
        and context.now - checkpoint.at <= FALL_UNDO_MS
        and [(game.attempt, game.reason) for game in games[-1:]] == [(command.attempt, "fell")]
    ):
        raise Refusal("cannot_undo", "only a judge can undo this result")
    signature = Signature("referee" if sender.entry is None else "player", None, context.wall)
    undo(draft, c.UndoResult(command.cup, command.match), signature)


def line_of(tournament: Tournament, line: int) -> Note:
    if line not in tournament.notes:
        raise Refusal("not_found", "the record has no such line")
    return tournament.notes[line]


def _checked(tournament: Tournament, change: _Change) -> Rollback | None:
    """Raises a Refusal if the change cannot be undone now. A line about no cup has no rollback."""
    before, after, note = change
    put_back.require_unchanged(tournament, before, after, note)
    if note.cup is None or cup_of(tournament, note.cup).status == "entries":
        return None
    if tournament.cups[note.cup].reseed:
        raise Refusal("reseed_pending", "a reseed is under way")
    if before.cups[note.cup].status == "entries":  # a break that began before the draw
        return None
    was, became, now = (each.cups[note.cup] for each in (before, after, tournament))
    return Rollback(format_of(now).change_to_undo(was, became, now), became, now, note.match)


def _change(
    tournament: Tournament, request: c.Undo | c.UndoResult | c.Reinstate | q.UndoQuestion
) -> _Change:
    match request:
        case c.Undo(line=line) | q.PreviewUndo(line=line):
            line_of(tournament, line)
            if line not in tournament.checkpoints:
                raise Refusal("cannot_undo", "that line has been undone, or is not one that can be")
            return _of_line(tournament, tournament.checkpoints[line], line)
        case c.UndoResult(cup=cup, match=match) | q.PreviewUndoResult(cup=cup, match=match):
            return _of_result(tournament, cup, match)
        case c.Reinstate(cup=cup, entry=entry) | q.PreviewReinstate(cup=cup, entry=entry):
            return _of_leaving(tournament, cup, entry)


def _of_line(tournament: Tournament, checkpoint: Checkpoint, line: int) -> _Change:
    undone = tournament.notes[line]
    note = Note(
        "undo", undone.cup, UNSIGNED, undone.round, undone.match, undone.entries, undoes=line
    )
    return _Change(checkpoint.before, checkpoint.after, note)


def _of_result(tournament: Tournament, cup_id: CupId, match_id: MatchId) -> _Change:
    cup = cup_of(tournament, cup_id)
    match, note = match_of(cup, match_id), Note("undo", cup_id, UNSIGNED, match=match_id)
    if not (match.games or match.outcome is not None):
        raise Refusal("not_decided", "the match has no result to undo")
    latest = tournament.checkpoints.get(MatchRef(cup_id, match_id))
    if latest and result(latest.after.cups[cup_id], match_id) == result(cup, match_id):
        if latest.line is None:
            return _Change(latest.before, latest.after, note)
        if latest.line in tournament.checkpoints:
            return _of_line(tournament, latest, latest.line)
    if match.how == "walkover" and len(cup.staying(match)) < 2:
        raise Refusal("cannot_undo", "a player has left the cup; reinstate them instead")
    # A room's result has no checkpoint, so the cup is taken as it would be without its last game.
    unplayed = match.games if match.how == "walkover" else match.games[:-1]
    return _as_if_undecided(tournament, cup, {match_id: unplayed}, note)


def _of_leaving(tournament: Tournament, cup_id: CupId, entry: EntryId) -> _Change:
    cup = cup_of(tournament, cup_id)
    note = Note("reinstatement", cup_id, UNSIGNED, entries=(entry,))
    if cup.status == "entries":
        raise Refusal("not_drawn", "before the draw, enter them again instead")
    if entry not in cup.left:
        raise Refusal("cannot_undo", "that entry has not left this cup")
    # The ruling's own checkpoint also knows the podium and the table that it took away.
    for line in reversed(tournament.undoable_lines):
        checkpoint, ruling = tournament.checkpoints[line], tournament.notes[line]
        if (ruling.cup, ruling.entries) == (cup_id, (entry,)) and ruling.match is None:
            was, became = checkpoint.before.cups[cup_id], checkpoint.after.cups[cup_id]
            if entry in was.entrants and entry not in was.left and entry in became.left:
                return _Change(checkpoint.before, checkpoint.after, replace(note, undoes=line))
            break
    forfeited = {m.id: m.games for m in cup.matches.values() if entry in m.forfeited_by}
    back = replace(cup, left=cup.left.discard(entry), disqualified=cup.disqualified.discard(entry))
    return _as_if_undecided(tournament, back, forfeited, note)


def _as_if_undecided(
    tournament: Tournament, cup: Cup, games: dict[MatchId, tuple[GameResult, ...]], note: Note
) -> _Change:
    """For results with no checkpoint. What rests on them came later, so is on neither side."""
    resting = (format_of(cup).dependents(cup, cup.matches[n]).matches for n in games)
    later: dict[MatchId, tuple[GameResult, ...]] = {n: () for each in resting for n in each}
    before = _without_results(tournament, cup, later | games)
    after = _without_results(
        tournament, tournament.cups[cup.id], {n: () for n in later if n not in games}
    )
    return _Change(before, after, note)


def _without_results(
    tournament: Tournament, cup: Cup, games: dict[MatchId, tuple[GameResult, ...]]
) -> Tournament:
    """As if these matches were undecided, after those of these games that were tied."""
    undecided = {
        n: replace(cup.matches[n], outcome=None, table=None, games=tuple(g for g in kept if g.tied))
        for n, kept in games.items()
    }
    cup = replace(cup, status="running", matches=cup.matches.update(undecided))
    cups = tuple(cup if each.id == cup.id else each for each in tournament.cups)
    return replace(tournament, cups=cups)
