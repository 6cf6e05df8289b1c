"""Pairs a roster's rows with the entries that they are about."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.ids import EntryId
from engine.names import name_key
from engine.tournament.commands import NewEntry
from engine.tournament.people import rows
from engine.tournament.people.classes import SchoolClass, school_class
from engine.tournament.people.identity import Likeness, is_respelling, likeness
from engine.tournament.state import Entry, Tournament

_MOST_COMPARED = 50
"""The entries that one row is weighed against, so that a list of one name stays quick."""


class Pairing(NamedTuple):
    entry: EntryId | None
    """None is somebody new."""
    doubt: EntryId | None = None
    """The entry that the row may or may not be about. If there is one, `entry` is a guess."""


class Matching(NamedTuple):
    rows: list[Pairing]
    missing: list[EntryId]
    """On the roster before, and not now. A list of other classes misses nobody."""


def match(
    tournament: Tournament, people: Sequence[NewEntry], answers: Mapping[int, EntryId | None]
) -> Matching:
    """`answers` has, by a row's index, whom the organiser says that it is."""
    return _Matcher(tournament, people).run(answers)


def _class_of(person: Entry) -> SchoolClass:
    return school_class((person.listed or person).group or "")


def _is_in_the_listed_class(said: Entry, entry: Entry) -> bool:
    """Whatever class a judge has given them since."""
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
        self._pairs: dict[int, Pairing] = {}
        self._taken: set[EntryId] = set()
        self._by_key: defaultdict[str, list[EntryId]] = defaultdict(list)
        for n, entry in self._entries.items():
            for key in {name_key(entry.name), name_key((entry.listed or entry).name)}:
                self._by_key[key].append(n)

    def run(self, answers: Mapping[int, EntryId | None]) -> Matching:
        for row, entry in answers.items():
            if entry is None or (entry in self._entries and entry not in self._taken):
                self._pair(row, Pairing(entry))
        self._pair_old_fingerprints()
        for is_the_one in (_is_unchanged, _is_in_the_listed_class, _is_same):
            self._pair_by_name(is_the_one, sure=True)
        self._pair_by_name(lambda said, entry: likeness(said, entry) == Likeness.LIKELY, sure=False)
        self._pair_the_unknown()
        self._pair_conflicting()
        self._pair_respellings()
        pairs = [self._pairs.get(row, Pairing(None)) for row in range(len(self._people))]
        return Matching(pairs, self._missing())

    def _pair(self, row: int, pairing: Pairing) -> None:
        self._pairs[row] = pairing
        if pairing.entry is not None:
            self._taken.add(pairing.entry)

    def _unpaired(self) -> list[int]:
        return [row for row in range(len(self._people)) if row not in self._pairs]

    def _candidates(self, row: int) -> list[EntryId]:
        free = [n for n in self._by_key.get(self._keys[row], ()) if n not in self._taken]
        self._by_key[self._keys[row]] = free
        return free[:_MOST_COMPARED]

    def _pair_old_fingerprints(self) -> None:
        listed = defaultdict(list)
        for n, entry in reversed(self._entries.items()):
            if entry.listed_as and n not in self._taken:
                listed[entry.listed_as].append(n)
        for row in self._unpaired() if listed else ():
            if found := listed.get(rows.old_fingerprint(self._people[row])):
                self._pair(row, Pairing(found.pop()))

    def _pair_by_name(self, is_the_one: Callable[[Entry, Entry], bool], sure: bool) -> None:
        for row in self._unpaired():
            fitting = (
                n for n in self._candidates(row) if is_the_one(self._said[row], self._entries[n])
            )
            if (entry := next(fitting, None)) is not None:
                self._pair(row, Pairing(entry, None if sure else entry))

    def _pair_the_unknown(self) -> None:
        """With nothing but the name to go by, only one listed bearer of it leaves no doubt."""
        rivals = Counter(self._keys[row] for row in self._unpaired())
        for row in self._unpaired():
            found = self._with_likeness(row, Likeness.UNKNOWN)
            if found:
                alone = rivals[self._keys[row]] == len(found) == 1
                sure = alone and self._entries[found[0]].is_listed
                self._pair(row, Pairing(found[0], None if sure else found[0]))

    def _with_likeness(self, row: int, wanted: Likeness) -> list[EntryId]:
        said = self._said[row]
        return [n for n in self._candidates(row) if likeness(said, self._entries[n]) == wanted]

    def _pair_conflicting(self) -> None:
        """In a corrected list it is the same child in a new class, and otherwise a namesake."""
        conflicts = {
            row: found
            for row in self._unpaired()
            if (found := self._with_likeness(row, Likeness.CONFLICTING))
        }
        covered = self._covered(self._taken.union(found[0] for found in conflicts.values()))
        for row, found in conflicts.items():
            free = [n for n in found if n not in self._taken]
            if free:
                same = next((n for n in free if n in covered), None)
                self._pair(row, Pairing(same, free[0] if same is None else same))

    def _pair_respellings(self) -> None:
        missing = defaultdict(list)
        for n in self._missing():
            missing[_class_of(self._entries[n])].append((n, name_key(self._entries[n].name)))
        for row in self._unpaired():
            said = self._said[row]
            for n, key in missing[_class_of(said)][:_MOST_COMPARED]:
                agrees = likeness(said, self._entries[n]) in (Likeness.SAME, Likeness.UNKNOWN)
                if n not in self._taken and agrees and is_respelling(self._keys[row], key):
                    self._pair(row, Pairing(n, n))
                    break

    def _covered(self, found: set[EntryId]) -> set[EntryId]:
        """The listed entries of which this list is a new version.

        That is all of them if it has most, and otherwise the classes of which it has most.
        """
        classes: defaultdict[SchoolClass, set[EntryId]] = defaultdict(set)
        for n, entry in self._entries.items():
            if entry.is_listed:
                classes[_class_of(entry)].add(n)
        everybody = set[EntryId]().union(*classes.values())
        if 2 * len(everybody & found) > len(everybody):
            return everybody
        mostly = (each for each in classes.values() if 2 * len(each & found) > max(2, len(each)))
        return set[EntryId]().union(*mostly)

    def _missing(self) -> list[EntryId]:
        return sorted(self._covered(self._taken) - self._taken)
