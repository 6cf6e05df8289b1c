"""What follows by itself from any change: walkovers, the podium, and who is called next."""

from collections.abc import Iterable, Iterator
from heapq import merge

from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.knockout import final
from engine.tournament.matches import seating
from engine.tournament.matches.results import award
from engine.tournament.rulings import reseed
from engine.tournament.state import Cup, Match, Tournament

_ROUTINE = (e.MatchEvent, e.Registered, e.Entered, e.Left, e.Noted)


def advance(draft: Draft) -> None:
    for cup in draft.tournament.held_cups:
        reseed.settle(draft, cup.id)
        _award_unopposed(draft, cup.id)
        final.settle(draft, cup.id)
    _call(draft)


def recall_unsuited(draft: Draft, calls: Iterable[tuple[int, int]]) -> None:
    """After a change of marks or venue: calls not yet taken up are made afresh."""
    for where in sorted(set(calls)):
        cup, match = draft.cup(where[0]), draft.match(*where)
        if match.status == "called" and not seating.suits(draft, cup, match):
            draft.recall(cup.id, match)


def _due(draft: Draft, cup: Cup) -> list[Match]:
    """Those that may have stopped waiting: the rest were passed over by the last decision."""
    stirred = _stirred(draft, cup)
    due = cup.due if stirred is None else (match for match in stirred if match in cup.due)
    return [cup.matches[match] for match in sorted(due) if match not in cup.frozen]


def _stirred(draft: Draft, cup: Cup) -> set[int] | None:
    """The cup's matches that this decision has touched, or None if it may be any of them."""
    if not all(isinstance(event, _ROUTINE) for event in draft.events):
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
    cups = [cup for cup in draft.tournament.held_cups if not cup.on_break]
    freed = _games_with_a_freed_table(draft)
    lines: list[Iterable[tuple[Cup, Match]]] = []
    for cup in cups:
        matches = _due(draft, cup)
        if cup.game in freed:
            matches += _out_of_turn(draft.tournament, cup)
            lines.append(_in_turn(draft, cup))
        lines += [[(cup, match)] for match in matches]
    for cup, match in merge(*lines, key=lambda each: _rank(draft.tournament, *each)):
        if not _can_be_called(draft.tournament, cup, match):
            continue
        if seating.venue_of(draft, cup, match) == "online":
            youngest = seating.youngest(draft, cup, match)
            draft.emit(e.Called(cup.id, match.id, None, draft.context.now, youngest))
        elif table := seating.lay_table(draft, cup, match):
            draft.emit(e.Called(cup.id, match.id, table, draft.context.now))


def _games_with_a_freed_table(draft: Draft) -> set[str]:
    before, now = draft.before.tables_in_use, draft.tournament.tables_in_use
    return set() if now is before else {game for game, n in before if (game, n) not in now}


def _out_of_turn(tournament: Tournament, cup: Cup) -> list[Match]:
    bound = (match for entry in tournament.table_bound for match in cup.paired.get(entry, ()))
    return [cup.matches[match] for match in {*bound, *cup.waiting.to_replay()} if match in cup.due]


def _in_turn(draft: Draft, cup: Cup) -> Iterator[tuple[Cup, Match]]:
    """The other waiting matches by rank, for as long as a table is free."""
    for number in cup.waiting.in_order(_last_open_round(cup)):
        if not seating.has_free_table(draft.tournament, cup.game):
            return
        match = cup.matches[number]
        if not (match.games or _is_table_bound(draft.tournament, cup, match)):
            yield cup, match


def _last_open_round(cup: Cup) -> int:
    return cup.open_round if cup.waits_for_judge else cup.last_round


def _can_be_called(tournament: Tournament, cup: Cup, match: Match) -> bool:
    away = (
        n in tournament.busy or tournament.entries[n].marks.on_break for n in cup.players(match)
    )
    return match.round <= _last_open_round(cup) and match.id not in cup.frozen and not any(away)


def _is_table_bound(tournament: Tournament, cup: Cup, match: Match) -> bool:
    return any(entry in tournament.table_bound for entry in cup.players(match))


def _rank(tournament: Tournament, cup: Cup, match: Match) -> tuple[int, ...]:
    """A replay first; then the most rounds held up; then whoever can use only one table."""
    bound = _is_table_bound(tournament, cup, match)
    return not match.games, match.round - cup.last_round, not bound, cup.id, match.id
