"""The draw of a cup: by the judge, or by the server at its start time."""

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.fit import advice_for
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.swiss.format import suggested_rounds
from engine.tournament.state import Cup, Tournament


def present_in(tournament: Tournament, cup: Cup) -> list[EntryId]:
    entries = tournament.entries
    return [entry for entry in cup.entrants if entries[entry].present and entries[entry].approved]


def scheduled(tournament: Tournament) -> list[tuple[Cup, int]]:
    """The undrawn cups that have a start time, each with that time."""
    undrawn = (cup for cup in tournament.cups if cup.status == "entries")
    return [(cup, cup.setup.starts_at) for cup in undrawn if cup.setup.starts_at is not None]


def draw(
    draft: Draft, cup_id: CupId, phrase: str, signature: Signature, take_advice: bool = False
) -> None:
    cup = draft.cup(cup_id)
    if cup.status != "entries":
        raise Refusal("already_drawn", "the pairs have been drawn")
    present = present_in(draft.tournament, cup)
    if len(present) < 2:
        raise Refusal("too_few_players", "a cup needs at least two players who have checked in")
    if advice := advice_for(cup.setup, len(present)):
        if not take_advice:
            raise advice.refusal()
        nearest = replace(cup.setup, format=advice.format, rounds=advice.rounds)
        draft.emit(e.CupConfigured(cup.id, nearest))
        draft.note(Note("format_changed", cup.id, signature, advice.rounds))
        cup = draft.cup(cup.id)
    if cup.setup.format == "swiss":
        draft.emit(e.RoundsSet(cup.id, cup.setup.rounds or suggested_rounds(len(present))))
    for entry in sorted(set(cup.entrants) - set(present)):
        draft.emit(e.Left(cup.id, entry, absent=True))
    lot, order = draft.lot(cup.id, present, phrase)
    draft.emit(format_of(cup).open(cup, order))
    draft.note(Note("draw", cup.id, signature, lot=lot))


def draw_those_due(draft: Draft) -> None:
    for cup, starts_at in scheduled(draft.tournament):
        if starts_at > draft.context.wall:
            continue
        if len(present_in(draft.tournament, cup)) >= 2:
            draw(draft, cup.id, "", draft.by_server, take_advice=True)
        else:
            draft.emit(e.CupConfigured(cup.id, replace(cup.setup, starts_at=None)))
            draft.note(Note("draw_missed", cup.id, draft.by_server))
