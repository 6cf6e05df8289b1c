"""A late entrant meets a player who has yet to start, chosen so that nobody gets two byes."""

from collections import Counter

from engine.ids import EntryId, PlaceId
from engine.public_record import Lot
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.builder import Builder
from engine.tournament.formats.knockout import final
from engine.tournament.formats.knockout.bracket import BRANCHES, PRELIMINARY
from engine.tournament.state import Cup, Drawn, Place, WinnerOf


def admit(draft: Draft, cup: Cup, entry: EntryId) -> Lot | None:
    if len(final.places(cup)) < BRANCHES:
        draft.emit(_as_third_finalist(cup, entry))
        return None
    candidates = _candidates(cup)
    if not candidates:
        raise Refusal("no_late_place", "nobody whom they could meet is yet to start")
    lot, (place, *_) = draft.lot(cup.id, candidates)
    matches = [cup.matches[match] for match in cup.places[place].matches]
    for match in matches:
        if match.live:
            draft.cancel_call(cup.id, match)
    draft.emit(_playing_for(cup, entry, place))
    for match in matches:
        if match.outcome is not None:  # whoever wins the place will walk over instead
            draft.emit(e.Voided(cup.id, match.id, False))
    return lot


def _as_third_finalist(cup: Cup, entry: EntryId) -> e.EnteredLate:
    builder = Builder(cup)
    third = builder.add_place(cup.last_round, Drawn(entry))
    for place in final.places(cup):
        builder.add_match(cup.last_round, "final", place, third)
    return e.EnteredLate(cup.id, entry, None, places=builder.places, matches=builder.matches)


def _playing_for(cup: Cup, entry: EntryId, place: PlaceId) -> e.EnteredLate:
    """The late entrant and the place's holder play a preliminary match for that place."""
    builder, held = Builder(cup), cup.places[place]
    pair = (builder.add_place(PRELIMINARY, source) for source in (held.source, Drawn(entry)))
    match = builder.add_match(PRELIMINARY, "knockout", *pair)
    return e.EnteredLate(
        cup.id,
        entry,
        place,
        places=builder.places,
        matches=builder.matches,
        new_sources=((place, WinnerOf(match)),),
        # Nobody has a bye in that case, so the preliminary round is full, and becomes round 1.
        renumbers=held.round == PRELIMINARY,
    )


def _candidates(cup: Cup) -> list[PlaceId]:
    """The unstarted players who join the bracket latest, in the smallest branch that has any."""
    drawn = {n: place for n, place in cup.places.items() if isinstance(place.source, Drawn)}
    latest = max(place.round for place in drawn.values())
    free = [
        n
        for n, place in drawn.items()
        if place.round == latest and cup.occupant(n) not in cup.left and _is_yet_to_play(cup, place)
    ]
    sizes = Counter(_branch(cup, place) for place in drawn)
    smallest = min((sizes[_branch(cup, place)] for place in free), default=0)
    return [place for place in free if sizes[_branch(cup, place)] == smallest]


def _is_yet_to_play(cup: Cup, place: Place) -> bool:
    """A walkover in the final sends nobody on, so it can be taken back."""
    matches = (cup.matches[match] for match in place.matches)
    return all(not m.started or (m.stage == "final" and cup.is_unopposed(m)) for m in matches)


def _branch(cup: Cup, place: PlaceId) -> PlaceId:
    """The place in the final that this one leads to."""
    while (feeds := cup.matches[cup.places[place].matches[0]].feeds) is not None:
        place = feeds
    return place
