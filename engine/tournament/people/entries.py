"""Adding, changing and removing an entry, whoever asks for it."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import clean_name, clean_or_empty, name_key, shortened, told_apart
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.people.categories import Sorter
from engine.tournament.people.identity import same_class
from engine.tournament.state import Entry, Tournament

CARD_LETTERS = "ACDEFGHJKLMNPQRTUVWXY34679"
"""Without the characters that a child could mistake for one another."""
CARD_LENGTH = 9


def fresh_code(draft: Draft, length: int) -> str:
    number, base = int(draft.context.fresh_seed(), 16), len(CARD_LETTERS)
    return "".join(CARD_LETTERS[number // base**place % base] for place in range(length))


def plain_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def fresh_card(draft: Draft) -> str:
    card = fresh_code(draft, CARD_LENGTH)
    return fresh_card(draft) if card in draft.tournament.entry_by_card else card


def clean_group(typed: str | None) -> str | None:
    return clean_or_empty(typed or "") or None


def named(tournament: Tournament, entry: EntryId, person: Entry, typed: str) -> Entry:
    """The person with a full and a short name, each told apart from everybody else's."""
    name, taken = clean_name(typed), tournament.entry_by_name
    if old := tournament.entries.get(entry):
        taken = taken.discard(old.name.casefold()).discard(old.short.casefold())
    return replace(
        person,
        name=told_apart(name, taken),
        short=told_apart(shortened(name, taken), taken),
        has_twin=_has_twin(tournament, entry, person, name),
    )


def _has_twin(tournament: Tournament, entry: EntryId, person: Entry, name: str) -> bool:
    namesakes = (tournament.entries_by_key.get(name_key(name)) or ()) if person.group else ()
    return any(n != entry and same_class(person, tournament.entries[n]) for n in namesakes)


def add(draft: Draft, person: Entry) -> EntryId:
    """Gives the person a card, and a name that nobody else has."""
    entry = EntryId(len(draft.tournament.entries))
    require_room(draft)
    if entry >= c.MOST_ENTRIES_EVER:
        raise Refusal("too_many", f"at most {c.MOST_ENTRIES_EVER} entries, removed ones too")
    person = named(draft.tournament, entry, person, person.name)
    draft.emit(e.Registered(entry, replace(person, card=fresh_card(draft))))
    return entry


def require_room(draft: Draft) -> None:
    if len(draft.tournament.entry_by_card) >= c.MOST_ENTRIES:
        raise Refusal("too_many", f"a tournament has at most {c.MOST_ENTRIES} entries")


def change(draft: Draft, entry: EntryId, **changes: object) -> None:
    put(draft, entry, replace(draft.entry(entry), **changes))


def put(draft: Draft, entry: EntryId, new: Entry) -> None:
    old = draft.tournament.entries[entry]
    if new != old:
        was, now = ((each.person, each.name, each.short, each.group) for each in (old, new))
        draft.emit(e.Registered(entry, new, concerns_rooms=was != now))


def revise(draft: Draft, entry: EntryId, new: Entry) -> None:
    """Like `put`, for a name as it was typed. A new name or class is told apart afresh."""
    old = draft.entry(entry)
    if new.name != old.name:
        new = named(draft.tournament, entry, new, new.name)
    elif new.group != old.group:
        new = replace(new, has_twin=_has_twin(draft.tournament, entry, new, new.name))
    put(draft, entry, new)


def remove(draft: Draft, entry: EntryId) -> None:
    draft.entry(entry)
    if is_drawn(draft.tournament, entry):
        raise Refusal("already_drawn", "withdraw them instead")
    if game := draft.tournament.playing_on.game_of.get(entry):
        draft.call_off(game)
    set_cups(draft, entry, ())
    draft.emit(e.Registered(entry, Entry("", "", "", removed=True)))


def is_drawn(tournament: Tournament, entry: EntryId) -> bool:
    return any(entry in cup.entrants for cup in tournament.cups if cup.status != "entries")


def require_undrawn(draft: Draft, cups: Iterable[CupId]) -> None:
    if any(draft.cup(cup).status != "entries" for cup in cups):
        raise Refusal("entries_closed", "the pairs have been drawn")


def set_cups(draft: Draft, entry: EntryId, wanted: Container[CupId]) -> None:
    """Enters the wanted cups and leaves the others. Drawn cups are left as they are."""
    for cup in draft.tournament.cups:
        if cup.status == "entries" and (cup.id in wanted) != (entry in cup.entrants):
            draft.emit(e.Entered(cup.id, entry) if cup.id in wanted else e.Left(cup.id, entry))


def cups_by_game(tournament: Tournament, entry: EntryId) -> dict[str, list[CupId]]:
    found: dict[str, list[CupId]] = {}
    for cup in tournament.cups_of(entry):
        found.setdefault(tournament.cups[cup].game.name, []).append(cup)
    return found


def sorted_again(
    tournament: Tournament, entry: EntryId, was: tuple[Sorter, Entry], now: tuple[Sorter, Entry]
) -> list[CupId]:
    """Their cups after a change to them or to the categories.

    They move only where the change alters what fits them, so a judge's choice otherwise stands.
    """
    cups: list[CupId] = []
    for game, theirs in cups_by_game(tournament, entry).items():
        undrawn = all(tournament.cups[cup].status == "entries" for cup in theirs)
        altered = undrawn and was[0].fits(game, was[1]) != now[0].fits(game, now[1])
        better = now[0].belongs_elsewhere(game, now[1], theirs) if altered else None
        cups += theirs if better is None else [better]
    return sorted(cups)


def sort_everybody(draft: Draft) -> None:
    """After this decision has changed a category."""
    tournament = draft.tournament
    before, after = Sorter(draft.before), Sorter(tournament)
    for entry in tournament.entry_ids():
        person = tournament.entries[entry]
        set_cups(draft, entry, sorted_again(tournament, entry, (before, person), (after, person)))


def sort_afresh(draft: Draft, games: Container[str]) -> None:
    """After this decision has replaced these games' categories.

    Everybody keeps their games. A choice of cup stands only if that cup is as it was.
    """
    before, sorter = draft.before, Sorter(draft.tournament)
    now = draft.tournament.cups
    same = {
        x.id for x in before.cups if x.setup == now[x.id].setup and now[x.id].status != "removed"
    }
    for entry in sorted(before.entry_by_card.values()):
        person, cups = before.entries[entry], []
        placed_in = tuple(cup for cup in person.placed_in if cup in same)
        was_chosen = before.cups_of(entry) if person.own_choice is None else person.own_choice
        own_choice = () if person.is_listed else tuple(cup for cup in was_chosen if cup in same)
        for game, theirs in cups_by_game(before, entry).items():
            if game not in games:
                cups += theirs
            elif stay := [cup for cup in theirs if cup in placed_in + own_choice]:
                cups += stay
            elif (cup := sorter.place(game, person).cup) is not None:
                cups.append(cup)
        if not person.is_listed:
            person = replace(person, own_choice=own_choice)
        put(draft, entry, replace(person, placed_in=placed_in))
        set_cups(draft, entry, cups)
