"""What follows by itself from any change: walkovers, the podium, and who is called next."""

from collections.abc import Iterable

from engine.tournament import events as e
from engine.tournament import final, reseed, tables
from engine.tournament.draft import Draft
from engine.tournament.results import award
from engine.tournament.state import Cup, Match, Tournament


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


def _due(cup: Cup) -> list[Match]:
    return [cup.matches[match] for match in sorted(cup.due) if match not in cup.frozen]


def _staying(cup: Cup, match: Match) -> list[int]:
    return [entry for entry in cup.players(match) if entry not in cup.left]


def _award_unopposed(draft: Draft, cup_id: int) -> None:
    cup = draft.cup(cup_id)
    while cup.left and (unopposed := [m for m in _due(cup) if len(_staying(cup, m)) < 2]):
        for match in unopposed:
            award(draft, cup_id, match, next(iter(_staying(cup, match)), None))
        cup = draft.cup(cup_id)


def _call(draft: Draft) -> None:
    waiting = [
        (cup, match)
        for cup in draft.tournament.cups
        if not cup.on_break
        for match in _due(cup)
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
