"""Drawing a round again, or swapping two places.

A room may be starting at that very moment, and only the room can say. So a reseed first
freezes its matches and asks their rooms to cancel, then moves the places still unstarted.
"""

from collections.abc import Iterable, Sequence

from engine.public_record import Note, Side, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft, cup_of
from engine.tournament.formats.knockout.bracket import matches_of
from engine.tournament.state import PRELIMINARY, Cup, Reseed, Tournament


class Preview(Struct):
    movable: list[Side]
    fixed: list[Side]
    possible: bool


def side(cup: Cup, place: int) -> Side:
    entry = cup.occupant(place)
    return Side(place, entry if isinstance(entry, int) else None, cup.places[place].feeder)


def preview(tournament: Tournament, question: c.PreviewReseed) -> Preview:
    cup = cup_of(tournament, question.cup)
    places = _places_in(cup, question.round)
    movable = unstarted(cup, places)
    fixed = sorted(set(places) - set(movable))
    return Preview(
        [side(cup, place) for place in movable],
        [side(cup, place) for place in fixed],
        _can_change(cup, movable),
    )


def settled_bracket(draft: Draft, cup_id: int) -> Cup:
    """A cup whose bracket can be changed now."""
    cup = draft.cup(cup_id)
    if cup.status == "entries":
        raise Refusal("not_drawn", "the pairs have not been drawn")
    if cup.reseed:
        raise Refusal("reseed_pending", "a reseed is under way")
    return cup


def ask(draft: Draft, command: c.Redraw | c.Swap, signature: Signature) -> None:
    cup = settled_bracket(draft, command.cup)
    if isinstance(command, c.Redraw):
        places = unstarted(cup, _places_in(cup, command.round))
        reseed = Reseed(command.round, tuple(places), False, command.phrase, signature)
    else:
        if any(place not in cup.places for place in command.places):
            raise Refusal("not_found", "no such place")
        round_ = min(cup.places[place].round for place in command.places)
        if not set(command.places) <= set(unstarted(cup, _places_in(cup, round_))):
            raise Refusal("place_fixed", "only unstarted places of one round can be swapped")
        reseed = Reseed(round_, command.places, True, "", signature)
    if not _can_change(cup, reseed.places):
        raise Refusal("nothing_to_move", "no pair could change")
    for match in matches_of(cup, reseed.places):
        if cup.matches[match].table:  # no room to ask
            draft.emit(e.CallCancelled(cup.id, match))
    draft.emit(e.ReseedAsked(cup.id, reseed))


def settle(draft: Draft, cup_id: int) -> None:
    cup = draft.cup(cup_id)
    if cup.reseed is None or any(is_being_cancelled(cup, match) for match in cup.frozen):
        return
    reseed, places = cup.reseed, unstarted(cup, cup.reseed.places)
    if not _can_change(cup, places):
        draft.emit(e.Reseeded(cup_id, ()))
        draft.note(Note("reseed_dropped", cup_id, reseed.signature, reseed.round))
        return
    lot = None if reseed.by_hand else draft.lot(cup_id, places, reseed.phrase)
    origins = lot.order if lot else places[::-1]
    draft.emit(e.Reseeded(cup_id, tuple(zip(origins, places, strict=True))))
    before, after = _pairs(cup, places), _pairs(draft.cup(cup_id), places)
    note = Note(
        "redraw" if lot else "swap",
        cup_id,
        reseed.signature,
        reseed.round,
        lot=lot,
        before=before,
        after=after,
    )
    draft.note(note)


def is_being_cancelled(cup: Cup, match_id: int) -> bool:
    match = cup.matches[match_id]
    return match.status == "called" and not match.started


def _places_in(cup: Cup, round_: int) -> list[int]:
    """A bye counts as a place in the preliminary round too. The final has no pairs to draw."""
    if round_ < cup.first_round:
        return []
    return sorted(
        place_id
        for place_id, place in cup.places.items()
        if (place.round == round_ and place_id not in cup.finalists)
        or (round_ == PRELIMINARY and place.feeder is None)
    )


def unstarted(cup: Cup, places: Iterable[int]) -> list[int]:
    return [
        place
        for place in places
        if not any(cup.matches[match].started for match in cup.places[place].matches)
    ]


def _can_change(cup: Cup, places: Sequence[int]) -> bool:
    several = len({cup.places[place].matches for place in places}) > 1
    return several and not set(places) <= set(cup.finalists)


def _pairs(cup: Cup, places: Iterable[int]) -> tuple[tuple[Side, Side], ...]:
    pairs = (cup.matches[match].places for match in matches_of(cup, places))
    return tuple((side(cup, a), side(cup, b)) for a, b in pairs)
