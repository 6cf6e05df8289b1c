"""Finds the playable matches that a decision may have affected.

The others were passed over by the last decision, and nothing has changed for them since. Skipping
them keeps the cost of a result the same in a cup of any size.
"""

from engine.ids import EntryId, MatchId
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Cup, Match

_LOCAL_EVENTS = (e.MatchEvent, e.Registered, e.Entered, e.Left, e.Noted, e.OfPlayingOn)
"""These affect only the matches and the entries that they name."""


def touched_matches(draft: Draft, cup: Cup) -> list[Match]:
    touched = _touched_ids(draft, cup)
    ids = cup.playable if touched is None else (n for n in touched if n in cup.playable)
    return [cup.matches[n] for n in sorted(ids) if n not in cup.frozen]


def _touched_ids(draft: Draft, cup: Cup) -> set[MatchId] | None:
    """None if any of the cup's matches may be affected."""
    if not all(isinstance(event, _LOCAL_EVENTS) for event in draft.events):
        return None
    entries: list[EntryId] = []
    matches: set[MatchId] = set()
    for event in draft.events:
        if isinstance(event, e.Registered | e.Entered | e.Left):
            entries.append(event.entry)
        elif isinstance(event, e.MatchEvent):
            its_cup = draft.cup(event.cup)
            match = its_cup.matches[event.match]
            entries += its_cup.players(match)
            if event.cup == cup.id:
                matches.update((match.id, *cup.fed_by(match)))
    return matches.union(*(cup.playable_by_entry.get(entry, ()) for entry in entries))
