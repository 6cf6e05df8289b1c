"""Pairs a roster's rows with the entries that they are about."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.ids import EntryId
from engine.names import name_key
from engine.tournament.commands import NewEntry
from engine.tournament.people import rows
from engine.tournament.people.classes import SchoolClass
from engine.tournament.people.identity import Likeness, likeness
from engine.tournament.people.similar_names import MOST_COMPARED, SimilarNames, listed_class
from engine.tournament.state import Entry, Tournament


class RowMatch(NamedTuple):
    entry: EntryId | None
    """None is somebody new."""
    maybe: EntryId | None = None
    """The entry that the row may or may not be about. If there is one, `entry` is a guess."""


class Matching(NamedTuple):
    rows: list[RowMatch]
    missing: list[EntryId]
    """On the roster before, and not now. A list of other classes misses nobody."""


def match(
    tournament: Tournament, people: Sequence[NewEntry], answers: Mapping[int, EntryId | None]
) -> Matching:
    """`answers` has, by a row's index, whom the organiser says that it is."""
    return _Matcher(tournament, people).run(answers)


def _is_in_the_listed_class(said: Entry, entry: Entry) -> bool:
    """Compares with the class that the roster last gave, though a judge may have changed it."""
    if entry.listed is None or entry.listed.group != said.group:
        return False
    return likeness(said, replace(entry, group=None)) >= Likeness.UNKNOWN


def _is_unchanged(said: Entry, entry: Entry) -> bool:
    return said.born == entry.born and _is_in_the_listed_class(said, entry)


def _is_same(said: Entry, entry: Entry) -> bool:
    return likeness(said, entry) == Likeness.SAME


class _Matcher:
    """Makes the surest pairs first, so that they leave fewer candidates for the rest."""

    def __init__(self, tournament: Tournament, people: Sequence[NewEntry]) -> None:
        self._entries = {n: x for n, x in sorted(tournament.entries.items()) if not x.removed}
        self._people, self._said = people, list(map(rows.as_listed, people))
        self._keys = [name_key(each.name) for each in self._said]
        self._pairs: dict[int, RowMatch] = {}
        self._taken: set[EntryId] = set()
        self._by_key: defaultdict[str, list[EntryId]] = defaultdict(list)
        for n, entry in self._entries.items():
            for key in {name_key(entry.name), name_key((entry.listed or entry).name)}:
                self._by_key[key].append(n)

    def run(self, answers: Mapping[int, EntryId | None]) -> Matching:
        for row, entry in answers.items():
            if entry is None or (entry in self._entries and entry not in self._taken):
                self._pair(row, RowMatch(entry))
        self._pair_old_fingerprints()
        for is_the_one in (_is_unchanged, _is_in_the_listed_class, _is_same):
            self._pair_by_name(is_the_one)
        revised = self._revised()
        self._pair_differing(Likeness.LIKELY, revised)
        self._pair_the_unknown()
        self._pair_differing(Likeness.CONFLICTING, revised)
        self._pair_respellings(revised.union(self._missing()))
        self._ask_about_the_similar()
        self._ask_about_lone_names(revised, answers)
        pairs = [self._pairs.get(row, RowMatch(None)) for row in range(len(self._people))]
        return Matching(pairs, self._missing())

    def _pair(self, row: int, found: RowMatch) -> None:
        self._pairs[row] = found
        if found.entry is not None:
            self._taken.add(found.entry)

    def _unpaired(self) -> list[int]:
        return [row for row in range(len(self._people)) if row not in self._pairs]

    def _candidates(self, row: int) -> list[EntryId]:
        free = [n for n in self._by_key.get(self._keys[row], ()) if n not in self._taken]
        self._by_key[self._keys[row]] = free
        return free[:MOST_COMPARED]

    def _pair_old_fingerprints(self) -> None:
        listed = defaultdict(list)
        for n, entry in reversed(self._entries.items()):
            if entry.listed_as and n not in self._taken:
                listed[entry.listed_as].append(n)
        for row in self._unpaired() if listed else ():
            if found := listed.get(rows.old_fingerprint(self._people[row])):
                self._pair(row, RowMatch(found.pop()))

    def _pair_by_name(self, is_the_one: Callable[[Entry, Entry], bool]) -> None:
        for row in self._unpaired():
            fitting = (
                n for n in self._candidates(row) if is_the_one(self._said[row], self._entries[n])
            )
            if (entry := next(fitting, None)) is not None:
                self._pair(row, RowMatch(entry))

    def _pair_the_unknown(self) -> None:
        """With nothing but the name to go by, only one listed bearer of it leaves no doubt."""
        rivals = Counter(self._keys[row] for row in self._unpaired())
        for row in self._unpaired():
            found = self._with_likeness(row, Likeness.UNKNOWN)
            if found:
                alone = rivals[self._keys[row]] == len(found) == 1
                sure = alone and self._entries[found[0]].is_listed
                self._pair(row, RowMatch(found[0], None if sure else found[0]))

    def _with_likeness(self, row: int, wanted: Likeness) -> list[EntryId]:
        said = self._said[row]
        return [n for n in self._candidates(row) if likeness(said, self._entries[n]) == wanted]

    def _revised(self) -> set[EntryId]:
        """The listed entries that this list may correct. The others' names may be namesakes'.

        Names alone prove little: they count beside a sure pair, or where they are most of the list.
        """
        known = {n for n in self._taken if self._entries[n].is_listed}
        anchored, unpaired = bool(known), self._unpaired()
        for row in unpaired:
            listed = (n for n in self._candidates(row) if self._entries[n].is_listed)
            known.update(islice((n for n in listed if n not in known), 1))
        if known and len(unpaired) <= MOST_COMPARED:  # a long list is told by its other rows
            others = (n for n, x in self._entries.items() if x.is_listed and n not in known)
            similar = self._similar(others)
            for row in unpaired:
                if not self._candidates(row):
                    known.update(islice(similar.corrected_by(self._said[row]), 1))
        if not anchored and 2 * len(known) <= len(self._people):
            return set()
        # A few known people and nobody else are a list of corrections.
        return self._covered(known) or (known if 1 < len(self._people) <= len(known) else set())

    def _pair_differing(self, how: Likeness, revised: set[EntryId]) -> None:
        """In a corrected list it is the same child with a new class or birth, else a namesake."""
        for row in self._unpaired():
            found = self._with_likeness(row, how)
            # A child who entered on a phone may have mistyped their year.
            mistyped = (
                n for n in found if how == Likeness.LIKELY and not self._entries[n].is_listed
            )
            same = next(chain((n for n in found if n in revised), mistyped), None)
            if found:
                self._pair(row, RowMatch(same, found[0] if same is None else same))

    def _similar(self, entries: Iterable[EntryId]) -> SimilarNames:
        return SimilarNames({n: self._entries[n] for n in entries}, self._taken)

    def _pair_respellings(self, revised: set[EntryId]) -> None:
        similar = self._similar(sorted(revised))
        for row in self._unpaired():
            if (n := next(similar.corrected_by(self._said[row]), None)) is not None:
                self._pair(row, RowMatch(n, n))

    def _ask_about_the_similar(self) -> None:
        """Those who are missing, or entered themselves, may be a new row under another name."""
        unlisted = (n for n, entry in self._entries.items() if not entry.is_listed)
        similar, asked = self._similar(chain(self._missing(), unlisted)), set()
        for row in self._unpaired():
            found = (n for n in similar.resembling(self._said[row]) if n not in asked)
            if (n := next(found, None)) is not None:
                asked.add(n)
                self._pair(row, RowMatch(None, n))

    def _ask_about_lone_names(self, revised: set[EntryId], answered: Container[int]) -> None:
        """Among strangers, a birth or a school that was not stored may be a namesake's."""
        if 2 * len(self._taken) > len(self._people):
            return
        for row, (n, _) in self._pairs.items():
            if n is not None and n not in revised and row not in answered:
                said, entry = self._said[row], self._entries[n]
                school = "school" in said.details.keys() - entry.details.keys()
                if school or (said.birth_year and not entry.birth_year):
                    self._pairs[row] = RowMatch(n, n)

    def _covered(self, found: set[EntryId]) -> set[EntryId]:
        """The listed entries of which this list is a new version.

        That is all of them if it has most, and otherwise the classes of which it has most.
        """
        classes: defaultdict[SchoolClass, set[EntryId]] = defaultdict(set)
        for n, entry in self._entries.items():
            if entry.is_listed:
                classes[listed_class(entry)].add(n)
        everybody = set[EntryId]().union(*classes.values())
        if 2 * len(everybody & found) > len(everybody):
            return everybody
        mostly = (each for each in classes.values() if 2 * len(each & found) > max(2, len(each)))
        return set[EntryId]().union(*mostly)

    def _missing(self) -> list[EntryId]:
        return sorted(self._covered(self._taken) - self._taken)
