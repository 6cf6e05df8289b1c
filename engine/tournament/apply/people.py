"""Applies the events of the list of people, and keeps the indexes over its entries."""

from __future__ import annotations

from typing import TypeAlias

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.ids import EntryId
from engine.names import name_key
from engine.tournament import events as e
from engine.tournament.state import LIST_EDITS_KEPT, Entry, ListEdit, ListVersion, Tournament

_Index: TypeAlias = "HashTrieMap[str, HashTrieSet[EntryId]]"
_NOBODY = Entry("", "", "")


def registered(tournament: Tournament, event: e.Registered) -> Tournament:
    entry, new = event.entry, event.record
    old = tournament.entries.get(entry) or _NOBODY
    by_name = tournament.entry_by_name.discard(old.name.casefold()).discard(old.short.casefold())
    by_card = tournament.entry_by_card.discard(old.card)
    by_person = tournament.entry_by_person.discard(old.person)
    by_key, bound = tournament.entries_by_key, tournament.table_bound
    removed = tournament.removed_devices
    if not new.removed:
        by_name = by_name.insert(new.name.casefold(), entry).insert(new.short.casefold(), entry)
        by_card = by_card.insert(new.card, entry)
    if new.name != old.name:
        by_key = _moved(by_key, entry, name_key(old.name), name_key(new.name))
    if new.removed and old.device and not old.is_listed:
        removed = removed.insert(old.device)
    elif old.removed:
        removed = removed.discard(new.device)
    return tournament.revised(
        entries=tournament.entries.insert(entry, new),
        entry_by_person=by_person.insert(new.person, entry) if new.person else by_person,
        entry_by_name=by_name,
        entry_by_card=by_card,
        entries_by_key=by_key,
        entries_kept_by=_moved(tournament.entries_kept_by, entry, old.kept_by, new.kept_by),
        removed_devices=removed,
        table_bound=bound.insert(entry) if new.marks.table else bound.discard(entry),
    )


def _moved(index: _Index, entry: EntryId, old_key: str, new_key: str) -> _Index:
    """An empty key is not indexed."""
    if old_key:
        rest = index[old_key].discard(entry)
        index = index.insert(old_key, rest) if rest else index.discard(old_key)
    if new_key:
        index = index.insert(new_key, (index.get(new_key) or HashTrieSet()).insert(entry))
    return index


def list_edited(tournament: Tournament, event: e.OfListEdit) -> Tournament:
    edits, made = tournament.list_edits, tournament.list_edits_made
    now = ListVersion(tournament.entries, tuple(cup.entrants for cup in tournament.cups))
    match event:
        case e.ListEditBegun(kind):
            edits, made = (*edits, ListEdit(made, kind, now, now))[-LIST_EDITS_KEPT:], made + 1
        case e.ListEditEnded(people):
            edits = (*edits[:-1], replace(edits[-1], after=now, people=people))
        case e.ListEditUndone(number):
            edits = tuple(edit for edit in edits if edit.number != number)
    return tournament.revised(list_edits=edits, list_edits_made=made)
