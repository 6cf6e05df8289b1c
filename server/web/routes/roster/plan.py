"""What importing a list would do to a tournament, given the organiser's choices."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date

from msgspec import field
from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.structs import Struct, Text
from engine.tournament.commands import AddEntries, Cups, Entries, NewEntry
from engine.tournament.people import list_plan
from engine.tournament.state import Tournament
from server.files.roster.corrections import NO_CORRECTIONS, Corrections
from server.files.roster.model import Person, Roster


class RosterChoices(Struct):
    """All that the organiser has said in the preview. A line goes by its `key`."""

    reading: Corrections = NO_CORRECTIONS
    cups: dict[int, Cups] = field(default_factory=dict)
    same: dict[int, EntryId | None] = field(default_factory=dict)
    """The entry that a line is about. Null is somebody new."""
    remove: Entries = ()
    """Of those who are missing from the list."""
    plan: Text | None = None
    """From the review that the organiser saw. Only that plan is stored."""


@dataclass(frozen=True, slots=True)
class Import:
    tournament: Tournament
    roster: Roster
    rows: list[list_plan.PlannedRow]
    """One for each of the roster's people."""
    missing: list[EntryId]

    def command(self, present: bool, remove: tuple[EntryId, ...]) -> AddEntries:
        """`present` checks in only the new people: the others may not have come."""
        people = (
            replace(row.person, present=present and row.person.entry is None) for row in self.rows
        )
        return AddEntries(tuple(people), remove)


def plan_import(
    tournament: Tournament,
    roster: Roster,
    choices: RosterChoices,
    preferred: Container[CupId],
    again: bool,
) -> Import:
    """With `again`, everybody is new."""
    index = {person.key: n for n, person in enumerate(roster.people)}
    same = dict.fromkeys(index) if again else choices.same
    rows, missing = list_plan.plan(
        tournament,
        list(map(_row, roster.people)),
        preferred,
        {index[key]: entry for key, entry in same.items() if key in index},
        {index[key]: cups for key, cups in choices.cups.items() if key in index},
    )
    return Import(tournament, roster, rows, missing)


def _row(person: Person) -> NewEntry:
    return NewEntry(
        person.name,
        (),
        date.fromisoformat(person.born) if person.born else None,
        person.group,
        year=person.year,
        details=person.details,
        no_phone=person.no_phone,
        games=person.games,
    )
