"""The parts of an undoing on which no result rests: names, cards, breaks, venues, tables,
and a Swiss cup's rounds to come."""

from msgspec.structs import replace

from engine.public_record import Note
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.league.podium import play_off_rounds
from engine.tournament.formats.swiss.cards import rounds_begun
from engine.tournament.matches import table_numbers, table_time
from engine.tournament.people import entries
from engine.tournament.rulings.swiss_rounds import allowed_rounds
from engine.tournament.state import Cup, MatchRef, Tournament

_OF_AN_ENTRY = ("name", "short", "card", "person", "kept_by", "has_twin")


def _settings(tournament: Tournament, note: Note) -> dict[str, object]:
    """The values that a ruling of this line may have set."""
    if note.cup is None:
        details = [tournament.entries[entry] for entry in note.entries]
        own = {field: getattr(each, field) for each in details for field in _OF_AN_ENTRY}
        return {"announcement": tournament.announcement, **own}
    cup = tournament.cups[note.cup]
    match = None if note.match is None else cup.matches.get(note.match)
    return {"on_break": cup.on_break, "venue": match and match.venue, "rounds": cup.setup.rounds}


def _changed(before: Tournament, after: Tournament, note: Note) -> dict[str, object]:
    """The earlier values of those that it did set."""
    now = _settings(after, note)
    return {name: was for name, was in _settings(before, note).items() if was != now[name]}


def require_unchanged(now: Tournament, before: Tournament, after: Tournament, note: Note) -> None:
    changed = _changed(before, after, note)
    current, set_to = _settings(now, note), _settings(after, note)
    if any(current[name] != set_to[name] for name in changed):
        raise Refusal("cannot_undo", "it has been changed again since; undo that first")
    for entry in note.entries if note.cup is None else ():
        was = before.entries[entry]
        holders = (
            now.entry_by_name.get(was.name.casefold()),
            now.entry_by_name.get(was.short.casefold()),
            now.entry_by_person.get(was.person) if "person" in changed else None,
        )
        if now.entries[entry].removed or any(holder not in (None, entry) for holder in holders):
            raise Refusal("cannot_undo", "the entry is gone, or another has its name or its phone")
    if note.cup is None:
        return
    match = None if note.match is None else now.cups[note.cup].matches.get(note.match)
    if "venue" in changed and match and match.status == "playing":
        raise Refusal("cannot_undo", "the game has started")
    _require_rounds_to_come(*(each.cups[note.cup] for each in (now, before, after)))


def _require_rounds_to_come(now: Cup, before: Cup, after: Cup) -> None:
    if before.setup.rounds != after.setup.rounds:
        fewest, _ = allowed_rounds(now)
        if fewest > (before.setup.rounds or 0) or play_off_rounds(now):
            raise Refusal("cannot_undo", "a later round has begun")
    if before.left != after.left:  # leaving the cup ends a player's excused rounds too
        return
    for each in before.sitting_out ^ after.sitting_out:
        if each[1] <= rounds_begun(now) or (each in now.sitting_out) != (each in after.sitting_out):
            raise Refusal("cannot_undo", "that round has begun, or this has been changed again")


def put_back(draft: Draft, before: Tournament, after: Tournament, note: Note) -> None:
    changed = _changed(before, after, note)
    if note.cup is None:
        if "announcement" in changed:
            draft.emit(e.Announced(before.announcement))
        for entry in note.entries:
            entries.change(draft, entry, **{f: changed[f] for f in _OF_AN_ENTRY if f in changed})
        return
    was = before.cups[note.cup]
    if "on_break" in changed:
        table_time.set_break(draft, was.id, was.on_break)
    if "rounds" in changed and was.setup.rounds:
        draft.emit(e.RoundsSet(was.id, was.setup.rounds))
    for entry, round_ in sorted(was.sitting_out ^ after.cups[was.id].sitting_out):
        if round_ > rounds_begun(draft.cup(was.id)):
            draft.emit(e.SatOut(was.id, entry, round_, (entry, round_) in was.sitting_out))
    if "venue" in changed and note.match is not None:
        draft.emit(e.VenueSet(was.id, note.match, was.matches[note.match].venue))
        if (match := draft.match(was.id, note.match)).live:
            draft.cancel_call(was.id, match)
    for where in sorted(before.tables_in_use.values()):
        still_there = where in after.tables_in_use.values() and where.match != note.match
        if where.cup == was.id and not still_there:
            _resume_at_table(draft, before, where)


def _resume_at_table(draft: Draft, before: Tournament, where: MatchRef) -> None:
    """A game that a ruling cut short goes on at its table, with its timer stopped.

    Pairs who have only been called to that table, or with those players, give way. If one has
    begun, the match is called afresh like any other.
    """
    was, cup = before.cups[where.cup], draft.cup(where.cup)
    earlier, match = was.matches[where.match], cup.matches.get(where.match)
    table, players = earlier.table, was.players(earlier)
    if table is None or match is None or match.id not in cup.playable:
        return
    if cup.staying(match) != players or match.games != earlier.games:
        return
    tournament = draft.tournament
    holders = {
        *table_numbers.holders(
            tournament, cup.game.name, table_numbers.Spot(table.number, table.shown)
        ),
        *map(tournament.called_to.get, players),
    }
    in_the_way = [(each.cup, draft.match(*each)) for each in sorted(filter(None, holders))]
    if not all(other.status == "called" and other.table for _, other in in_the_way):
        return
    for other_cup, other in in_the_way:
        draft.cancel_call(other_cup, other)
    now = draft.context.now
    fresh = replace(table, turn=0, running=False, claims=(), before_last_tap=None)
    draft.emit(e.Called(cup.id, match.id, fresh, now))
    if earlier.status == "playing":
        draft.emit(e.GameStarted(cup.id, match.id, table.first))
        resumed = replace(fresh, turn=table.turn, claims=table.claims)
        draft.emit(e.TableChanged(cup.id, match.id, resumed, now))
