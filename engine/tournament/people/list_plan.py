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
    maybe: EntryId | None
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
    planned, only_adds = [], _is_one_games_list(tournament, people, matching)
    for index, (entry, maybe) in enumerate(matching.rows):
        old = None if entry is None else tournament.entries[entry]
        row = replace(people[index], entry=entry)
        row, misfits = _with_cups(tournament, sorter, row, old, preferred, only_adds)
        if chosen and index in chosen:
            row, misfits = _placed(tournament, row, chosen[index]), ()
        new = rows.as_stored(tournament, sorter, row, old)
        planned.append(PlannedRow(row, new, maybe, _changes(tournament, row, new), misfits))
    missing = matching.missing
    if only_adds:
        games = {game for person in people for game in person.games or ()}
        missing = [n for n in missing if games.issuperset(entries.cups_by_game(tournament, n))]
    return ListPlan(planned, missing)


def _is_one_games_list(
    tournament: Tournament, people: Sequence[NewEntry], matching: list_matching.Matching
) -> bool:
    """Whether it signs people up for one game, while the other games have lists of their own."""
    games = {game for person in people for game in person.games or ()}
    if len(games) != 1 or len(people) < 2:
        return False
    named = {row.entry for row in matching.rows}
    left_out = (entry.listed for n, entry in tournament.entries.items() if n not in named)
    return any(listed and listed.games and games.isdisjoint(listed.games) for listed in left_out)


def _with_cups(
    tournament: Tournament,
    sorter: Sorter,
    row: NewEntry,
    old: Entry | None,
    preferred: Container[CupId],
    only_adds: bool,
) -> tuple[NewEntry, tuple[Misfit, ...]]:
    new, games = rows.as_stored(tournament, sorter, row, old), set(row.games or ())
    kept: list[CupId] = []
    if (entry := row.entry) is not None and old is not None:
        if only_adds:
            before = old.listed.games if old.listed else entries.cups_by_game(tournament, entry)
            games |= set(before)
            row = replace(row, games=tuple(game for game in tournament.games if game in games))
        games = _games_now(tournament, entry, old, games)
        theirs = entries.sorted_again(tournament, entry, (sorter, old), (sorter, new))
        cups = map(tournament.cups.__getitem__, theirs)
        kept = [cup.id for cup in cups if cup.game.name in games or cup.status != "entries"]
        kept = _without_overruled(tournament, kept, old, preferred)
    games -= {tournament.cups[cup].game.name for cup in kept}
    placements = [sorter.place(game, new, preferred) for game in tournament.games if game in games]
    added = [each.cup for each in placements if each.cup is not None]
    by_choice = tuple(cup for cup in added if cup in preferred)
    misfits = tuple(each.misfit for each in placements if each.misfit)
    return replace(row, cups=tuple(sorted(kept + added)), placed_in=by_choice), misfits


def _without_overruled(
    tournament: Tournament, cups: list[CupId], old: Entry, preferred: Container[CupId]
) -> list[CupId]:
    """A cup for the whole list moves those who have an entry too, unless they were placed."""
    undrawn = [cup for cup in tournament.cups if cup.status == "entries"]
    games = {cup.game.name for cup in undrawn if cup.id in preferred}
    rivals = {cup.id for cup in undrawn if cup.game.name in games and cup.id not in preferred}
    return [cup for cup in cups if cup not in rivals or cup in old.placed_in]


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
