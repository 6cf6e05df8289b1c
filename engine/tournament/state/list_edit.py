"""A change to the list of people, with the list on both sides of it, so that it can be undone."""

from __future__ import annotations

from typing import Literal

from rpds import HashTrieMap, HashTrieSet

from engine.ids import EntryId
from engine.structs import Struct
from engine.tournament.state.entry import Entry

ListEditKind = Literal["import", "edit", "removal"]
LIST_EDITS_KEPT = 20


class ListVersion(Struct):
    entries: HashTrieMap[EntryId, Entry]
    entrants: tuple[HashTrieSet[EntryId], ...]
    """By cup."""


class ListEdit(Struct):
    number: int
    kind: ListEditKind
    before: ListVersion
    after: ListVersion
    people: int = 0
    """How many entries it changed."""
