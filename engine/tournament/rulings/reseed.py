"""Drawing a round again, or swapping two places.

A room may be starting at that very moment, and only the room can say. So a reseed has two steps:
`ask` freezes the matches and asks their rooms to cancel, and `finish` moves the places that are
still unstarted once every room has answered.
"""

from collections.abc import Iterable

from engine.ids import CupId, PlaceId
from engine.public_record import Note, Side, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft, cup_of
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Reseed, Tournament


class ReseedPreview(Struct):
    movable: list[Side]
    fixed: list[Side]
    possible: bool


def preview(tournament: Tournament, question: c.PreviewReseed) -> ReseedPreview:
    cup = cup_of(tournament, question.cup)
    places = format_of(cup).reseedable(cup, question.round)
    movable = cup.unstarted(places)
    fixed = sorted(set(places) - set(movable))
    return ReseedPreview(
        [cup.side(place) for place in movable],
        [cup.side(place) for place in fixed],
        format_of(cup).can_change_pairs(cup, movable),
    )


def ask(draft: Draft, command: c.Redraw | c.Swap, signature: Signature) -> None:
    cup = draft.settled_cup(command.cup)
    if isinstance(command, c.Redraw):
        places = tuple(_movable(cup, command.round))
        reseed = Reseed(command.round, places, False, command.phrase, signature)
    else:
        if any(place not in cup.places for place in command.places):
            raise Refusal("not_found", "no such place")
        round_ = min(cup.places[place].round for place in command.places)
        if not set(command.places) <= set(_movable(cup, round_)):
            raise Refusal("place_fixed", "only unstarted places of one round can be swapped")
        reseed = Reseed(round_, command.places, True, "", signature)
    if not format_of(cup).can_change_pairs(cup, reseed.places):
        raise Refusal("nothing_to_move", "no pair could change")
    for match in cup.matches_of(reseed.places):
        if cup.matches[match].table:  # it has no room to ask
            draft.emit(e.CallCancelled(cup.id, match))
    draft.emit(e.ReseedAsked(cup.id, reseed))


def finish(draft: Draft, cup_id: CupId) -> None:
    cup = draft.cup(cup_id)
    if cup.reseed is None or any(cup.matches[match].awaits_first_game for match in cup.frozen):
        return
    reseed, places = cup.reseed, cup.unstarted(cup.reseed.places)
    if not format_of(cup).can_change_pairs(cup, places):
        draft.emit(e.Reseeded(cup_id, ()))
        draft.note(Note("reseed_dropped", cup_id, reseed.signature, reseed.round))
        return
    lot, origins = (
        (None, tuple(places[::-1])) if reseed.by_hand else draft.lot(cup_id, places, reseed.phrase)
    )
    draft.emit(e.Reseeded(cup_id, tuple(zip(origins, places, strict=True))))
    note = Note(
        "redraw" if lot else "swap",
        cup_id,
        reseed.signature,
        reseed.round,
        lot=lot,
        before=_pairs(cup, places),
        after=_pairs(draft.cup(cup_id), places),
    )
    draft.note(note)


def _movable(cup: Cup, round_: int) -> list[PlaceId]:
    return cup.unstarted(format_of(cup).reseedable(cup, round_))


def _pairs(cup: Cup, places: Iterable[PlaceId]) -> tuple[tuple[Side, Side], ...]:
    return tuple(cup.sides(cup.matches[match]) for match in cup.matches_of(places))
