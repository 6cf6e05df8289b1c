"""What importing a roster would do: who is new, changed or missing, and in which cups."""

from collections.abc import Container, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import unnumbered
from engine.structs import Struct
from engine.tournament.commands import NewEntry
from engine.tournament.people import entries, list_matching, rows
from engine.tournament.people.categories import Misfit, Sorter
from engine.tournament.state import Entry, Tournament

Field = Literal["name", "group", "born", "year", "details", "no_phone", "approved", "cups"]


class PlannedRow(Struct):
    person: NewEntry
    """As `add_entries` takes it, with its cups and, unless it is new, its entry."""
    stored: Entry
    """What the entry would hold afterwards."""
    doubt: EntryId | None
    """The entry that the row may or may not be about. Then `person.entry` is a guess."""
    changes: tuple[Field, ...]
    """What would change in that entry."""
    misfits: tuple[Misfit, ...]


class ListPlan(NamedTuple):
    rows: list[PlannedRow]
    missing: list[EntryId]


def plan(
    tournament: Tournament,
    people: Sequence[NewEntry],
    preferred: Container[CupId] = (),
    answers: Mapping[int, EntryId | None] | None = None,
    chosen: Mapping[int, tuple[CupId, ...]] | None = None,
) -> ListPlan:
    """Each row gives its `games`. Its cups are found here.

    By a row's index, the organiser may say who it is (`answers`, where None is somebody new), and
    which cups it enters (`chosen`).
    """
    sorter, matching = Sorter(tournament), list_matching.match(tournament, people, answers or {})
    planned = []
    for index, (entry, doubt) in enumerate(matching.rows):
        old = None if entry is None else tournament.entries[entry]
        row = replace(people[index], entry=entry)
        row, misfits = _with_cups(tournament, sorter, row, old, preferred)
        if chosen and index in chosen:
            row, misfits = _placed(tournament, row, chosen[index]), ()
        new = rows.as_stored(tournament, sorter, row, old)
        planned.append(PlannedRow(row, new, doubt, _changes(tournament, row, new), misfits))
    return ListPlan(planned, matching.missing)


def _with_cups(
    tournament: Tournament,
    sorter: Sorter,
    row: NewEntry,
    old: Entry | None,
    preferred: Container[CupId],
) -> tuple[NewEntry, tuple[Misfit, ...]]:
    new, games = rows.as_stored(tournament, sorter, row, old), set(row.games or ())
    kept: list[CupId] = []
    if row.entry is not None and old is not None:
        games = _games_now(tournament, row.entry, old, games)
        theirs = entries.sorted_again(tournament, row.entry, (sorter, old), (sorter, new))
        cups = map(tournament.cups.__getitem__, theirs)
        kept = [cup.id for cup in cups if cup.game.name in games or cup.status != "entries"]
    games -= {tournament.cups[cup].game.name for cup in kept}
    placements = [sorter.place(game, new, preferred) for game in tournament.games if game in games]
    added = [each.cup for each in placements if each.cup is not None]
    by_choice = tuple(cup for cup in added if cup in preferred)
    misfits = tuple(each.misfit for each in placements if each.misfit)
    return replace(row, cups=tuple(sorted(kept + added)), placed_in=by_choice), misfits


def _placed(tournament: Tournament, row: NewEntry, chosen: Container[CupId]) -> NewEntry:
    """Nobody enters or leaves a cup that has been drawn."""
    placed = tuple(c.id for c in tournament.cups if c.status == "entries" and c.id in chosen)
    drawn = (cup for cup in row.cups if tournament.cups[cup].status != "entries")
    return replace(row, cups=tuple(sorted((*placed, *drawn))), placed_in=placed)


def _games_now(tournament: Tournament, entry: EntryId, old: Entry, listed: set[str]) -> set[str]:
    """Their games, with whatever the roster has added or dropped since it was last read."""
    theirs = set(entries.cups_by_game(tournament, entry))
    if old.listed is not None:
        before = set(old.listed.games)
        return (theirs | (listed - before)) - (before - listed)
    # A list with no choice of games must not overrule the choice that a child has made.
    return theirs if listed >= set(tournament.games) else listed


def _changes(tournament: Tournament, row: NewEntry, new: Entry) -> tuple[Field, ...]:
    if row.entry is None:
        return ()
    old = tournament.entries[row.entry]
    differs: dict[Field, bool] = {
        "name": unnumbered(old.name) != unnumbered(new.name),
        "group": old.group != new.group,
        "born": old.born != new.born,
        "year": old.year != new.year and new.year is not None,
        "details": any(old.details.get(key) != value for key, value in new.details.items()),
        "no_phone": old.marks.no_phone != new.marks.no_phone,
        "approved": not old.approved,
        "cups": set(tournament.cups_of(row.entry)) != set(row.cups),
    }
    return tuple(field for field, changed in differs.items() if changed)
