"""What follows by itself from any change: walkovers, the podium, and who is called next."""

from collections.abc import Iterable

from engine.tournament import events as e
from engine.tournament import final, reseed, tables
from engine.tournament.draft import Draft
from engine.tournament.results import award
from engine.tournament.state import Cup, Match, Tournament

_ROUTINE = (e.MatchEvent, e.Registered, e.Entered, e.Left, e.Noted)


def advance(draft: Draft) -> None:
    for cup in range(len(draft.tournament.cups)):
        reseed.settle(draft, cup)
        _award_unopposed(draft, cup)
        final.settle(draft, cup)
    _call(draft)


def recall_unsuited(draft: Draft, calls: Iterable[tuple[int, int]]) -> None:
    """After a change of marks or venue: calls not yet taken up are made afresh."""
    for where in sorted(set(calls)):
        cup, match = draft.cup(where[0]), draft.match(*where)
        if match.status == "called" and not tables.suits(draft, cup, match):
            draft.recall(cup.id, match)


def _due(draft: Draft, cup: Cup) -> list[Match]:
    """Those that may have stopped waiting: the rest were passed over by the last decision."""
    stirred = _stirred(draft, cup)
    due = cup.due if stirred is None else (match for match in stirred if match in cup.due)
    return [cup.matches[match] for match in sorted(due) if match not in cup.frozen]


def _stirred(draft: Draft, cup: Cup) -> set[int] | None:
    """The cup's matches that this decision has touched, or None if it may be any of them."""
    rare = not all(isinstance(event, _ROUTINE) for event in draft.events)
    if rare or draft.tournament.tables_in_use is not draft.before.tables_in_use:
        return None
    entries: list[int] = []
    matches: set[int] = set()
    for event in draft.events:
        if isinstance(event, e.Registered | e.Entered | e.Left):
            entries.append(event.entry)
        elif isinstance(event, e.MatchEvent):
            its_cup = draft.cup(event.cup)
            match = its_cup.matches[event.match]
            entries += its_cup.players(match)
            if event.cup == cup.id:
                fed = () if match.feeds is None else cup.places[match.feeds].matches
                matches.update((match.id, *fed))
    return matches.union(*(cup.paired.get(entry, ()) for entry in entries))


def _staying(cup: Cup, match: Match) -> list[int]:
    return [entry for entry in cup.players(match) if entry not in cup.left]


def _award_unopposed(draft: Draft, cup_id: int) -> None:
    cup = draft.cup(cup_id)
    while cup.left and (unopposed := [m for m in _due(draft, cup) if len(_staying(cup, m)) < 2]):
        for match in unopposed:
            award(draft, cup_id, match, next(iter(_staying(cup, match)), None))
        cup = draft.cup(cup_id)


def _call(draft: Draft) -> None:
    waiting = [
        (cup, match)
        for cup in draft.tournament.cups
        if not cup.on_break
        for match in _due(draft, cup)
        if not cup.waits_for_judge or match.round <= cup.open_round
    ]
    waiting.sort(key=lambda each: _urgency(draft.tournament, *each), reverse=True)
    for cup, match in waiting:
        tournament = draft.tournament
        if any(
            n in tournament.busy or tournament.entries[n].marks.on_break for n in cup.players(match)
        ):
            continue
        if tables.venue_of(draft, cup, match) == "online":
            youngest = tables.youngest(draft, cup, match)
            draft.emit(e.Called(cup.id, match.id, None, draft.context.now, youngest))
        elif table := tables.lay_table(draft, cup, match):
            draft.emit(e.Called(cup.id, match.id, table, draft.context.now))


def _urgency(tournament: Tournament, cup: Cup, match: Match) -> tuple[bool, int, bool]:
    """A replay first; then the most rounds held up; then whoever can use only one table."""
    tied = any(tournament.entries[entry].marks.table for entry in cup.players(match))
    return bool(match.games), cup.last_round - match.round, tied
