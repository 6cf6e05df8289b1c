"""The answer in which a list is put right: every line, how it was read, and what it would do."""

import hashlib
from typing import Literal

import msgspec
from msgspec.structs import asdict

from engine.ids import CupId, EntryId
from engine.names import unnumbered
from engine.structs import Struct
from engine.tournament.people.categories import Misfit
from engine.tournament.people.entries import is_drawn
from engine.tournament.people.list_plan import Field, PlannedRow
from engine.tournament.state import Entry, Tournament
from server.files.roster.model import Column, Line, Orders, Person, SheetUse
from server.web.routes.roster.plan import Import
from server.web.routes.roster.preview import RosterProblem, worded

Stored = Literal["yes", "year", "no"]


class KnownPerson(Struct):
    entry: EntryId
    name: str
    group: str | None
    cups: tuple[CupId, ...]
    drawn: bool
    """If so, they can only be withdrawn, not removed."""


class FieldChange(Struct):
    field: Field
    old: str | None = None
    new: str | None = None
    """Both are null for `cups`, `approved` and `no_phone`, which the row itself shows."""
    detail: str | None = None


class ReviewRow(Line, omit_defaults=True):
    problems: tuple[RosterProblem, ...] = ()
    person: Person | None = None
    cups: tuple[CupId, ...] = ()
    known: KnownPerson | None = None
    """Their entry as it is now. Without it they are new."""
    maybe: KnownPerson | None = None
    """Who they may or may not be. Then `known` is a guess."""
    changes: tuple[FieldChange, ...] = ()
    misfits: tuple[Misfit, ...] = ()


class ReviewColumn(Column):
    stored: Stored
    """`year`: of its dates, only the year."""


class RosterReview(Struct):
    rows: list[ReviewRow]
    columns: list[ReviewColumn]
    orders: Orders
    sheets: tuple[SheetUse, ...]
    missing: list[KnownPerson]
    problems: list[RosterProblem]
    """The first of them, the file's own and its columns' before any row's."""
    encoding: str | None
    plan: str
    """Changes whenever the import would do something else."""


def review_of(planned: Import) -> RosterReview:
    tournament, roster = planned.tournament, planned.roster
    people = {p.key: (p, row) for p, row in zip(roster.people, planned.rows, strict=True)}
    rows = [_row(tournament, line, people.get(line.key)) for line in roster.lines]
    missing = [_known(tournament, entry) for entry in planned.missing]
    stored = [row.stored for row in planned.rows]
    details = {key for entry in stored for key in entry.details}
    dates, years = any(entry.born for entry in stored), any(entry.year for entry in stored)
    columns = [
        ReviewColumn(**asdict(column), stored=_stored(column, details, dates, years))
        for column in roster.columns
    ]
    effects = [(row.person, row.cups, row.known, row.changes) for row in rows if row.person]
    digest = hashlib.sha256(msgspec.json.encode((effects, missing, columns))).hexdigest()[:16]
    problems = list(map(worded, roster.problems))
    return RosterReview(
        rows, columns, roster.orders, roster.sheets, missing, problems, roster.encoding, digest
    )


def _row(tournament: Tournament, line: Line, read: tuple[Person, PlannedRow] | None) -> ReviewRow:
    fields = asdict(line)
    fields["problems"] = tuple(map(worded, line.problems))
    if read is None:
        return ReviewRow(**fields)
    person, planned = read
    entry, maybe = planned.person.entry, planned.maybe
    return ReviewRow(
        **fields,
        person=person,
        cups=planned.person.cups,
        known=None if entry is None else _known(tournament, entry),
        maybe=None if maybe is None else _known(tournament, maybe),
        changes=() if entry is None else _changes(tournament.entries[entry], planned),
        misfits=planned.misfits,
    )


def _known(tournament: Tournament, n: EntryId) -> KnownPerson:
    entry, cups = tournament.entries[n], tuple(tournament.cups_of(n))
    return KnownPerson(n, entry.name, entry.group, cups, is_drawn(tournament, n))


def _changes(old: Entry, planned: PlannedRow) -> tuple[FieldChange, ...]:
    new, changes = planned.stored, []
    values = {
        "name": (unnumbered(old.name), unnumbered(new.name)),
        "group": (old.group, new.group),
        "born": (old.born, new.born),
        "year": (str(old.year or "") or None, str(new.year)),
    }
    for field in planned.changes:
        if field == "details":
            changes += [
                FieldChange(field, old.details.get(key), value, key)
                for key, value in new.details.items()
                if old.details.get(key) != value
            ]
        elif field != "year" or "born" not in planned.changes:
            changes.append(FieldChange(field, *values.get(field, (None, None))))
    return tuple(changes)


def _stored(column: Column, details: set[str], dates: bool, years: bool) -> Stored:
    match meaning := column.use.meaning:
        case "born":
            return "yes" if dates else "year" if years else "no"
        case "year":
            kept = years
        case "school" | "sex" | "category" | "text":
            kept = ((column.header or column.key) if meaning == "text" else meaning) in details
        case _:
            kept = meaning not in ("ordinal", "unused")
    return "yes" if kept else "no"
