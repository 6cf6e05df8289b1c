"""Adding and changing an entry, and the commands that people give for themselves."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import clean_name, shortened, told_apart
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Entry

CARD_LETTERS = "ACDEFGHJKLMNPQRTUVWXY34679"
"""Without the characters that a child could mistake for one another."""
CARD_LENGTH = 9
CHECK_IN_AHEAD_MS = 3_600_000
"""Someone who enters earlier than this before a start time must come back to check in."""


def fresh_card(draft: Draft) -> str:
    number, base = int(draft.context.fresh_seed(), 16), len(CARD_LETTERS)
    card = "".join(CARD_LETTERS[number // base**place % base] for place in range(CARD_LENGTH))
    return fresh_card(draft) if card in draft.tournament.entry_by_card else card


def names_for(draft: Draft, typed: str, old: Entry | None) -> dict[str, str]:
    """The full and the short name, each told apart from everybody else's."""
    name, taken = clean_name(typed), draft.tournament.entry_by_name
    if old:
        taken = taken.discard(old.name.casefold()).discard(old.short.casefold())
    return {"name": told_apart(name, taken), "short": told_apart(shortened(name, taken), taken)}


def add(draft: Draft, typed: str, **details: object) -> EntryId:
    entry = EntryId(len(draft.tournament.entries))
    if entry >= c.MOST_ENTRIES:
        raise Refusal("too_many", f"a tournament has at most {c.MOST_ENTRIES} entries")
    names = names_for(draft, typed, None)
    new = Entry(names["name"], names["short"], fresh_card(draft))
    draft.emit(e.Registered(entry, replace(new, **details)))
    return entry


def change(draft: Draft, entry: EntryId, **changes: object) -> None:
    old = draft.entry(entry)
    new = replace(old, **changes)
    if new != old:
        seen_in_rooms = (new.person, new.name, new.short) != (old.person, old.name, old.short)
        draft.emit(e.Registered(entry, new, seen_in_rooms))


def is_drawn(draft: Draft, entry: EntryId) -> bool:
    return any(entry in cup.entrants for cup in draft.tournament.cups if cup.status != "entries")


def require_undrawn(draft: Draft, cups: Iterable[CupId]) -> None:
    if any(draft.cup(cup).status != "entries" for cup in cups):
        raise Refusal("entries_closed", "the pairs have been drawn")


def set_cups(draft: Draft, entry: EntryId, wanted: Container[CupId]) -> None:
    """Enters the wanted cups and leaves the others. Drawn cups are left as they are."""
    for cup in draft.tournament.cups:
        if cup.status == "entries" and (cup.id in wanted) != (entry in cup.entrants):
            draft.emit(e.Entered(cup.id, entry) if cup.id in wanted else e.Left(cup.id, entry))


def self_serve(draft: Draft, command: c.SelfService) -> None:
    own = draft.tournament.entry_by_person.get(draft.context.actor.person)
    match command:
        case c.Enter():
            _enter(draft, own, command)
        case c.ClaimCard(code):
            _claim(draft, own, code)
        case _ if own is None:
            raise Refusal("forbidden", "enter the tournament first")
        case c.CheckIn(present):
            change(draft, own, present=present)
        case c.GiveAge(age):
            cups = (cup for cup in draft.tournament.cups if own in cup.entrants)
            if not any(cup.game.youngest_starts for cup in cups):
                raise Refusal("not_offered_here", "none of your games needs an age")
            change(draft, own, age=age)


def _enter(draft: Draft, own: EntryId | None, command: c.Enter) -> None:
    """Entering again, before the draw, changes the name and the choice of cups."""
    tournament, settings = draft.tournament, draft.tournament.settings
    wanted = command.cups or [cup.id for cup in tournament.cups if cup.status == "entries"]
    if not (wanted and settings.entries_open):
        raise Refusal("entries_closed", "this tournament takes no more entries")
    require_undrawn(draft, wanted)
    if own is None:
        holder = tournament.entry_by_name.get(clean_name(command.name).casefold())
        if holder is not None and tournament.entries[holder].listed_as:
            raise Refusal("on_the_list", "that name is on the roster; its card claims it")
        present = _counts_as_arriving(draft, wanted)
        person, approved = draft.context.actor.person, not settings.approval
        own = add(draft, command.name, person=person, approved=approved, present=present)
    elif not is_drawn(draft, own):
        names = names_for(draft, command.name, draft.entry(own))
        if names["name"] != draft.entry(own).name:
            if draft.entry(own).listed_as:
                raise Refusal("forbidden", "a judge changes a name that is on the roster")
            change(draft, own, **names, approved=not settings.approval)
    set_cups(draft, own, wanted)


def _claim(draft: Draft, own: EntryId | None, code: str) -> None:
    entry = draft.tournament.entry_by_card.get("".join(filter(str.isalnum, code)).upper())
    if entry is None:
        raise Refusal("bad_card", "no card has that code, or a newer one has replaced it")
    if own is not None and own != entry:
        change(draft, own, person="")  # a shared phone speaks for one person at a time
    if draft.entry(entry).person not in ("", draft.context.actor.person):
        signature = Signature("player", None, draft.context.wall)
        draft.note(Note("new_device", None, signature, entries=(entry,)))
    cups = draft.tournament.cups_of(entry)
    present = draft.entry(entry).present or _counts_as_arriving(draft, cups)
    change(draft, entry, person=draft.context.actor.person, present=present)


def _counts_as_arriving(draft: Draft, cups: Iterable[CupId]) -> bool:
    soon = draft.context.wall + CHECK_IN_AHEAD_MS
    return any((draft.cup(cup).setup.starts_at or 0) <= soon for cup in cups)
