"""A late entrant, who meets a player yet to start, so that nobody gets two byes."""

from collections import Counter

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.knockout.bracket import BRANCHES
from engine.tournament.people import entries
from engine.tournament.rulings.reseed import settled_bracket, unstarted
from engine.tournament.state import Cup


def admit(draft: Draft, command: c.LateEntry, signature: Signature) -> None:
    cup = settled_bracket(draft, command.cup)
    if cup.replays or any(cup.matches[match].started for match in cup.final):
        raise Refusal("no_late_place", "the final has begun")
    entry = entries.add(draft, command.name) if command.entry is None else command.entry
    entries.change(draft, entry, approved=True, present=True)
    if entry in cup.entrants:
        raise Refusal("already_drawn", "they are in this cup's bracket already")

    lot = place = None
    if len(cup.finalists) == BRANCHES:
        candidates = _candidates(cup)
        if not candidates:
            raise Refusal("no_late_place", "nobody whom they could meet is yet to start")
        lot = draft.lot(cup.id, candidates)
        place = lot.order[0]
        for match in map(cup.matches.__getitem__, cup.places[place].matches):
            if match.live:
                draft.recall(cup.id, match)
    draft.emit(e.EnteredLate(cup.id, entry, place))
    draft.note(Note("late_entry", cup.id, signature, entries=(entry,), lot=lot))


def _candidates(cup: Cup) -> list[int]:
    drawn = {n: place for n, place in cup.places.items() if place.feeder is None}
    shallowest = max(place.round for place in drawn.values())
    level = (n for n, p in drawn.items() if p.round == shallowest and p.entry not in cup.left)
    free = unstarted(cup, level)
    sizes = Counter(_branch(cup, place) for place in drawn)
    smallest = min((sizes[_branch(cup, place)] for place in free), default=0)
    return [place for place in free if sizes[_branch(cup, place)] == smallest]


def _branch(cup: Cup, place: int) -> int:
    """The finalist's place that this one leads to."""
    while (feeds := cup.matches[cup.places[place].matches[0]].feeds) is not None:
        place = feeds
    return place
