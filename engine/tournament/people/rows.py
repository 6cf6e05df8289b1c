"""What a roster's row makes of an entry, new or old."""

import hashlib
from typing import TypeVar

from msgspec.structs import replace

from engine.names import clean_name, unnumbered
from engine.tournament.commands import NewEntry
from engine.tournament.people.categories import Sorter
from engine.tournament.people.entries import clean_group
from engine.tournament.state import Entry, Listed, Tournament

T = TypeVar("T")


def clean_details(typed: dict[str, str]) -> dict[str, str]:
    return {clean_name(key): clean_name(value) for key, value in typed.items() if value.strip()}


def as_listed(row: NewEntry) -> Entry:
    """All that the row says, of which only a part is stored."""
    return Entry(
        clean_name(row.name),
        "",
        "",
        born=row.born.isoformat() if row.born else None,
        year=row.born.year if row.born else row.year,
        group=clean_group(row.group),
        details=clean_details(row.details),
    )


def old_fingerprint(row: NewEntry) -> str:
    """How older logs recognise a row. It is no longer stored, as it gives away a date of birth."""
    return hashlib.sha256(f"{row.name}|{row.born}|{row.group}".casefold().encode()).hexdigest()[:16]


def as_stored(tournament: Tournament, sorter: Sorter, row: NewEntry, old: Entry | None) -> Entry:
    """An empty cell takes nothing away, and a judge's edit stands until the roster changes."""
    said = as_listed(row)
    cups = [tournament.cups[cup] for cup in row.cups]
    games = [cup.game.name for cup in cups] if row.games is None else row.games
    offered = tuple(game for game in tournament.games if game in games)
    now = Listed(said.name, said.group, offered, row.no_phone)
    old = old or Entry("", "", "")
    was = old.listed or (now if old.listed_as == old_fingerprint(row) else None)
    no_phone = _latest(old.marks.no_phone, old.listed and old.listed.no_phone, now.no_phone)
    name = _latest(old.name, was and was.name, now.name)
    needs_birth = old.born or any(cup.game.youngest_starts for cup in cups)
    corrected = old.age is not None and old.is_listed and old.born is None
    person = replace(
        old,
        name=old.name if name == unnumbered(old.name) else name,
        group=_latest(old.group, was and was.group, now.group),
        born=(said.born or old.born) if needs_birth and not corrected else old.born,
        year=said.year or old.year,
        details=old.details | said.details,
        marks=replace(old.marks, no_phone=no_phone),
        approved=True,
        present=old.present or row.present,
        placed_in=tuple(cup for cup in row.cups if cup in (*old.placed_in, *row.placed_in)),
        listed=now,
        listed_as="",
    )
    return sorter.pruned(person)


def _latest(stored: T, listed_before: T | None, listed_now: T | None) -> T:
    return stored if listed_now is None or listed_now == listed_before else listed_now
