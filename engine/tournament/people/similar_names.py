"""Finds the entries whose name is nearly that of a roster's row."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from engine.ids import EntryId
from engine.names import name_key
from engine.tournament.people.classes import SchoolClass, school_class
from engine.tournament.people.identity import Likeness, is_respelling, likeness
from engine.tournament.state import Entry

MOST_COMPARED = 50
"""The entries that one name or word is weighed against, so that a list of one name stays quick."""


def listed_class(person: Entry) -> SchoolClass:
    return school_class((person.listed or person).group or "")


class SimilarNames:
    """`taken` may grow meanwhile, and its entries are passed over."""

    def __init__(self, entries: Mapping[EntryId, Entry], taken: Container[EntryId]) -> None:
        self._entries, self._taken = entries, taken
        self._keys = {n: name_key(entry.name) for n, entry in entries.items() if n not in taken}
        self._classes = {n: listed_class(entries[n]) for n in self._keys}
        self._by_word: defaultdict[str, list[EntryId]] = defaultdict(list)
        for n, key in self._keys.items():
            for word in set(key.split()):
                self._by_word[word].append(n)

    def corrected_by(self, said: Entry) -> Iterator[EntryId]:
        """Those whose name the row probably puts right."""
        key = name_key(said.name)
        for n in self._sharing_a_word(key):
            if is_respelling(key, self._keys[n]):
                alike = likeness(said, self._entries[n])
                classmate = listed_class(said) == self._classes[n]
                if alike == Likeness.SAME or (classmate and alike == Likeness.UNKNOWN):
                    yield n

    def resembling(self, said: Entry) -> Iterator[EntryId]:
        """Those whom the row may be about, the likelier first."""
        key = name_key(said.name)
        found, words = self._sharing_a_word(key), set(key.split())
        yield from (n for n in found if is_respelling(key, self._keys[n]))
        own_class = listed_class(said)
        for n in found:
            entry = self._entries[n]
            if entry.is_listed:
                if own_class == self._classes[n]:
                    yield n
            # A child may type only a first name.
            elif words > set(self._keys[n].split()) and likeness(said, entry) >= Likeness.UNKNOWN:
                yield n

    def _sharing_a_word(self, key: str) -> list[EntryId]:
        found = (n for word in key.split() for n in self._by_word[word][:MOST_COMPARED])
        return [n for n in dict.fromkeys(found) if n not in self._taken]
