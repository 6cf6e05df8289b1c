"""A new tournament with the set-up of an earlier one, and with its people if they are wanted."""

from functools import reduce

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import TITLE_LIMIT, clean_name, unnumbered
from engine.stream import Context
from engine.structs import Tagged
from engine.tournament import events as e
from engine.tournament import setup
from engine.tournament.apply import apply
from engine.tournament.draft import Draft
from engine.tournament.people import entries
from engine.tournament.state import Cup, CupSetup, Listed, Tournament


class HoldAgain(Tagged):
    """Only the server gives it, as only the server can read another stream."""

    earlier: Tournament
    name: str
    people: bool


def hold_again(command: HoldAgain, context: Context) -> list[e.Event]:
    """Settings, set-ups and entries are copied whole, less what belongs to one day."""
    earlier, cups = command.earlier, command.earlier.active_cups
    settings = replace(earlier.settings, name=clean_name(command.name, TITLE_LIMIT))
    first, *rest = setup.founded(settings, map(_setup_of, cups), context)
    draft = Draft(reduce(apply, rest, apply(None, first)), context)
    if earlier.logo:
        draft.emit(e.LogoSet(earlier.logo))
    for entry in earlier.entry_ids() if command.people else ():
        if earlier.entries[entry].approved and not earlier.entries[entry].removed:
            _copy_entry(draft, earlier, cups, entry)
    return [first, *rest, *draft.events]


def _setup_of(cup: Cup) -> CupSetup:
    rounds = None if cup.rounds_left_open else cup.setup.rounds
    return replace(cup.setup, starts_at=None, rounds=rounds)


def _copy_entry(draft: Draft, earlier: Tournament, cups: list[Cup], entry: EntryId) -> None:
    old, new = earlier.entries[entry], EntryId(len(draft.tournament.entries))
    theirs = {CupId(n): c for n, c in enumerate(cups) if entry in c.entrants or entry in c.absent}
    games = tuple(dict.fromkeys(cup.game.name for cup in theirs.values()))
    person = replace(
        old,
        card=entries.fresh_card(draft),
        person="",
        kept_by="",
        present=False,
        entered_at=None,
        marks=replace(old.marks, on_break=False),
        placed_in=tuple(n for n, cup in theirs.items() if cup.id in old.placed_in),
        # Whoever entered themselves is on the list now, so that they cannot enter a second time.
        listed=old.listed or Listed(unnumbered(old.name), old.group, games, None),
    )
    draft.emit(e.Registered(new, person))
    entries.set_cups(draft, new, theirs)
