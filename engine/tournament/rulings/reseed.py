"""Drawing a round again, or swapping two places.

A room may be starting at that very moment, and only the room can say. So a reseed has two steps:
`ask` freezes the matches and asks their rooms to cancel, and `finish` moves the places that are
still unstarted once every room has answered.
"""

from collections.abc import Iterable

from engine.ids import CupId, EntryId, PlaceId
from engine.public_record import Note, Side, Signature
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament import questions as q
from engine.tournament.apply import apply
from engine.tournament.draft import Draft, cup_of
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Reseed, Tournament


class ReseedPreview(Struct):
    movable: list[Side]
    fixed: list[Side]
    possible: bool
    by_lot: bool
    """Whether `redraw` is offered, and not only `swap`."""


class SwapPreview(Struct):
    """What a swap would do against the first rule of Swiss pairing. The judge may still make it."""

    rematches: list[tuple[EntryId, EntryId]]
    second_bye: EntryId | None


def preview(tournament: Tournament, question: q.PreviewReseed) -> ReseedPreview:
    cup = cup_of(tournament, question.cup)
    places = format_of(cup).reseedable(cup, question.round)
    movable = cup.unstarted(places)
    fixed = sorted(set(places) - set(movable))
    return ReseedPreview(
        [cup.side(place) for place in movable],
        [cup.side(place) for place in fixed],
        format_of(cup).can_change_pairs(cup, movable),
        format_of(cup).is_drawn_by_lot(question.round),
    )


def preview_swap(tournament: Tournament, question: q.PreviewSwap) -> SwapPreview:
    cup, (a, b) = cup_of(tournament, question.cup), question.places
    if cup.setup.format != "swiss":
        return SwapPreview([], None)
    round_ = _round_of_swap(cup, question.places)
    swapped = apply(tournament, e.Reseeded(cup.id, ((a, b), (b, a)))).cups[cup.id]
    scores = format_of(cup).ranking(swapped).scores
    rematches, second_bye = set[tuple[EntryId, EntryId]](), None
    for score in (each for each in scores if each.entry in cup.occupants((a, b))):
        earlier, line = score.card[: round_ - 1], score.card[round_ - 1]
        if line.opponent is not None and any(x.opponent == line.opponent for x in earlier):
            rematches.add((min(score.entry, line.opponent), max(score.entry, line.opponent)))
        if line.kind == "bye" and any(x.kind == "bye" for x in earlier):
            second_bye = score.entry
    return SwapPreview(sorted(rematches), second_bye)


def _round_of_swap(cup: Cup, places: tuple[PlaceId, PlaceId]) -> int:
    if any(place not in cup.places for place in places):
        raise Refusal("not_found", "no such place")
    round_ = min(cup.places[place].round for place in places)
    if not set(places) <= set(_movable(cup, round_)):
        raise Refusal("place_fixed", "only unstarted places of one round can be swapped")
    return round_


def ask(draft: Draft, command: c.Redraw | c.Swap, signature: Signature) -> None:
    cup = draft.settled_cup(command.cup)
    if isinstance(command, c.Redraw):
        if not format_of(cup).is_drawn_by_lot(command.round):
            raise Refusal("not_offered_here", "results pair this round; swap, or pair it again")
        places = tuple(_movable(cup, command.round))
        reseed = Reseed(command.round, places, False, command.phrase, signature)
    else:
        round_ = _round_of_swap(cup, command.places)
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
        entries=tuple(draft.cup(cup_id).occupants(n for n in places if not cup.places[n].matches)),
        lot=lot,
        before=_pairs(cup, places),
        after=_pairs(draft.cup(cup_id), places),
    )
    draft.note(note)


def _movable(cup: Cup, round_: int) -> list[PlaceId]:
    return cup.unstarted(format_of(cup).reseedable(cup, round_))


def _pairs(cup: Cup, places: Iterable[PlaceId]) -> tuple[tuple[Side, Side], ...]:
    return tuple(cup.sides(cup.matches[match]) for match in cup.matches_of(places))
