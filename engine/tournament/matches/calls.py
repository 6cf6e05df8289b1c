"""Calls matches to their rooms or tables, the most urgent first, and cancels unsuitable calls."""

from collections.abc import Iterable, Iterator
from heapq import merge

from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches import seating, venues
from engine.tournament.matches.table_numbers import Spot
from engine.tournament.matches.touched import touched_matches
from engine.tournament.state import Cup, Match, MatchRef, Tournament


def call_matches(draft: Draft) -> None:
    """Tries the matches that the decision touched and, if it freed a table, those that wait."""
    cups = [cup for cup in draft.tournament.active_cups if not cup.on_break]
    freed = _games_with_a_freed_table(draft)
    queues: list[Iterable[tuple[Cup, Match]]] = []
    for cup in cups:
        matches = touched_matches(draft, cup)
        if cup.game.name in freed:
            matches += _queue_jumpers(draft.tournament, cup)
            queues.append(_queued(draft, cup))
        queues += [[(cup, match)] for match in matches]
    for cup, match in merge(*queues, key=lambda each: _priority(draft.tournament, *each)):
        if _can_be_called(draft.tournament, cup, match):
            _call(draft, cup, match)


def _call(draft: Draft, cup: Cup, match: Match) -> None:
    """Does nothing if the match needs a table, and none that suits it is free."""
    now, online = draft.context.now, venues.venue_of(draft, cup, match) == "online"
    table = None if online else venues.free_table(draft, cup, match)
    if isinstance(table, Spot):
        draft.emit(e.Called(cup.id, match.id, seating.at_table(draft, cup, match, table), now))
    elif online or table:
        younger = seating.younger_of(draft, cup, cup.players(match))
        draft.emit(e.Called(cup.id, match.id, None, now, younger, table))


def cancel_unsuitable(draft: Draft, calls: Iterable[MatchRef]) -> None:
    """Cancels those that have not started and no longer suit. `call_matches` calls them again."""
    for where in sorted(set(calls)):
        cup, match = draft.cup(where.cup), draft.match(*where)
        if match.status == "called" and not venues.suits(draft, cup, match):
            draft.cancel_call(cup.id, match)


def follow_marks(draft: Draft) -> None:
    """Cancels the calls that this decision has made wrong, by changing somebody's marks."""
    for entry in sorted({x.entry for x in draft.events if isinstance(x, e.Registered)}):
        if (where := draft.tournament.called_to.get(entry)) is None:
            continue
        old, new = draft.before.entries[entry].marks, draft.entry(entry).marks
        match = draft.match(*where)
        timed = match.table is None or match.table.timer is not None
        if old.more_time != new.more_time and match.status == "called" and timed:
            draft.cancel_call(where.cup, match)
        elif old != new:
            cancel_unsuitable(draft, [where])


def _games_with_a_freed_table(draft: Draft) -> set[str]:
    before, now = draft.before.tables_in_use, draft.tournament.tables_in_use
    freed = set() if now is before else {game for game, n in before if (game, n) not in now}
    # Where numbers are distinct, a match of any game may have waited for the one that is freed.
    freed = freed and freed.union(draft.tournament.settings.table_labels)
    for table in draft.before.devices_in_use:
        if table not in draft.tournament.devices_in_use:
            freed.update(draft.tournament.devices[table].games)
    return freed


def _queue_jumpers(tournament: Tournament, cup: Cup) -> list[Match]:
    """The playable matches that go before their turn: after a tie, or for a table-bound player."""
    bound = (n for entry in tournament.table_bound for n in cup.playable_by_entry.get(entry, ()))
    return [cup.matches[n] for n in {*bound, *cup.call_queue.after_a_tie()} if n in cup.playable]


def _queued(draft: Draft, cup: Cup) -> Iterator[tuple[Cup, Match]]:
    """The other playable matches in calling order, for as long as a table is free."""
    for number in cup.call_queue.in_order(last_open_round(cup)):
        match = cup.matches[number]
        if any(map(draft.tournament.called_to.__contains__, cup.players(match))):
            continue  # as are most of a round robin's
        if not venues.has_free_table(draft.tournament, cup.game.name):
            return
        if not (match.games or _is_table_bound(draft.tournament, cup, match)):
            yield cup, match


def last_open_round(cup: Cup) -> int:
    if not cup.waits_for_judge:
        return cup.last_round
    return cup.first_round - 1 if cup.open_round is None else cup.open_round


def _can_be_called(tournament: Tournament, cup: Cup, match: Match) -> bool:
    away = (
        entry in tournament.called_to or tournament.entries[entry].marks.on_break
        for entry in cup.players(match)
    )
    return match.round <= last_open_round(cup) and match.id not in cup.frozen and not any(away)


def _is_table_bound(tournament: Tournament, cup: Cup, match: Match) -> bool:
    return any(entry in tournament.table_bound for entry in cup.players(match))


def _priority(tournament: Tournament, cup: Cup, match: Match) -> tuple[int, ...]:
    """Lowest first: a game after a tie, then the most rounds to follow, then the table-bound."""
    bound = _is_table_bound(tournament, cup, match)
    last_round = max(cup.last_round, cup.setup.rounds or 0)
    return not match.games, match.round - last_round, not bound, cup.id, match.id
