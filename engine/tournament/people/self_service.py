"""The commands that people give for themselves: entering, cards, checking in and their age."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import clean_name, name_key, unnumbered
from engine.public_record import Note, Signature
from engine.refusal import Code, Refusal
from engine.tournament import commands as c
from engine.tournament.draft import Draft
from engine.tournament.people import entries
from engine.tournament.people.categories import Sorter
from engine.tournament.people.identity import named_alike
from engine.tournament.state import Entry, Tournament

CHECK_IN_AHEAD_MS = 3_600_000
"""Someone who enters earlier than this before a start time must come back to check in."""
MOST_KEPT = 7
"""Entries on one device, besides the one that it acts for."""


def serve(draft: Draft, command: c.SelfService) -> None:
    device, own = draft.context.actor.person, draft.own_entry
    match command:
        case c.Enter():
            _enter(draft, own, command)
        case c.ClaimCard(code):
            _claim(draft, own, code)
        case c.ForgetEntry(entry) if draft.entry(entry).device == device != "":
            entries.change(draft, entry, person="", kept_by="")
        case c.CheckIn(present) if own is not None:
            entries.change(draft, own, present=present)
        case c.GiveAge(age) if own is not None:
            cups = (cup for cup in draft.tournament.cups if own in cup.entrants)
            if not any(cup.game.youngest_starts for cup in cups):
                raise Refusal("not_offered_here", "none of your games needs an age")
            entries.change(draft, own, age=age)
        case _:
            raise Refusal("forbidden", "enter the tournament first")


def kept_by(tournament: Tournament, device: str) -> list[EntryId]:
    return sorted(tournament.entries_kept_by.get(device) or ())


def _enter(draft: Draft, own: EntryId | None, command: c.Enter) -> None:
    """Entering again changes the name, the class and the choice of cups."""
    if not draft.tournament.takes_entries:
        raise Refusal("entries_closed", "this tournament takes no more entries")
    sorter = Sorter(draft.tournament)
    choice = tuple(n for n in command.cups or () if sorter.is_divided(draft.cup(n).game.name))
    if own is None or command.another:
        person = sorter.pruned(_as_entered(Entry("", "", "", own_choice=choice), command))
        wanted = _cups(draft, sorter, person, command)
        own = _add(draft, own, person, wanted, command.namesake)
    else:
        _amend(draft, own, sorter, command)
        wanted = _cups(draft, sorter, draft.entry(own), command)
        if choice:
            entries.change(draft, own, own_choice=choice)
    entries.set_cups(draft, own, wanted)


def _as_entered(old: Entry, command: c.Enter) -> Entry:
    group = entries.clean_group(command.group) or old.group
    return replace(old, name=clean_name(command.name), group=group, year=command.year or old.year)


def _cups(draft: Draft, sorter: Sorter, person: Entry, command: c.Enter) -> list[CupId]:
    if not (command.cups or command.games):
        everything = [cup for cup in draft.tournament.cups if cup.status == "entries"]
        fits = {game: sorter.fits(game, person) for game in draft.tournament.games}
        if not (person.group or person.birth_year):
            fits = {}
        return [cup.id for cup in everything if cup.id in (fits.get(cup.game.name) or [cup.id])]
    wanted = list(command.cups or ())
    entries.require_undrawn(draft, wanted)
    for game in command.games:
        cup = sorter.place(game, person).cup
        if cup is None:
            raise Refusal("entries_closed", "no cup of that game takes you now")
        wanted.append(cup)
    return wanted


def _add(
    draft: Draft, own: EntryId | None, person: Entry, cups: list[CupId], namesake: bool | None
) -> EntryId:
    tournament, device = draft.tournament, draft.context.actor.person
    _require_no_double(tournament, person.name, None, namesake)
    if own is not None:
        if len(kept_by(tournament, device)) >= MOST_KEPT:
            raise Refusal("too_many", f"a device holds at most {MOST_KEPT + 1} entries")
        _set_aside(draft, own)
    arrival = replace(
        person,
        person=device,
        approved=_needs_no_approval(draft),
        present=_counts_as_arriving(draft, cups),
        entered_at=draft.context.wall,
    )
    return entries.add(draft, arrival)


def _amend(draft: Draft, own: EntryId, sorter: Sorter, command: c.Enter) -> None:
    old = draft.entry(own)
    new = _as_entered(old, command)
    same_name = name_key(new.name) == name_key(old.name)
    fixed = old.is_listed or entries.is_drawn(draft.tournament, own)
    if new.name == unnumbered(old.name) or (fixed and same_name):
        new = replace(new, name=old.name)
    if not sorter.stores_year(new.group):
        new = replace(new, year=old.year)
    if new == old:
        return
    if fixed:
        code: Code = "forbidden" if old.is_listed else "already_drawn"
        raise Refusal(code, "a judge changes a name or class that is on the roster or in a draw")
    if not same_name:
        _require_no_double(draft.tournament, new.name, own, command.namesake)
    entries.revise(draft, own, replace(new, approved=_needs_no_approval(draft)))


def _require_no_double(
    tournament: Tournament, name: str, own: EntryId | None, namesake: bool | None
) -> None:
    """The refusal depends on the name alone, so that it gives away nobody's class or age."""
    others = [tournament.entries[n] for n in named_alike(tournament, name) if n != own]
    if not namesake and any(other.is_listed for other in others):
        raise Refusal("on_the_list", "that name is on the roster; its card claims it")
    if namesake is False and others:
        raise Refusal("already_entered", "somebody of that name has entered; their card claims it")


def _needs_no_approval(draft: Draft) -> bool:
    tournament = draft.tournament
    removed = draft.context.actor.person in tournament.removed_devices
    return not (tournament.settings.approval or removed)


def _claim(draft: Draft, own: EntryId | None, code: str) -> None:
    device = draft.context.actor.person
    entry = draft.tournament.entry_by_card.get(entries.plain_code(code))
    if entry is None:
        raise Refusal("bad_card", "no card has that code, or a newer one has replaced it")
    if own is not None and own != entry:
        others = [n for n in kept_by(draft.tournament, device) if n != entry]
        if len(others) >= MOST_KEPT:
            entries.change(draft, others[0], kept_by="")
        _set_aside(draft, own)
    if draft.entry(entry).device not in ("", device):
        signature = Signature("player", None, draft.context.wall)
        draft.note(Note("new_device", None, signature, entries=(entry,)))
    cups = draft.tournament.cups_of(entry)
    present = draft.entry(entry).present or _counts_as_arriving(draft, cups)
    entries.change(draft, entry, person=device, kept_by="", present=present)


def _set_aside(draft: Draft, own: EntryId) -> None:
    """A device acts for one person at a time."""
    entries.change(draft, own, person="", kept_by=draft.context.actor.person)


def _counts_as_arriving(draft: Draft, cups: Iterable[CupId]) -> bool:
    soon = draft.context.wall + CHECK_IN_AHEAD_MS
    return any((draft.cup(cup).setup.starts_at or 0) <= soon for cup in cups)
