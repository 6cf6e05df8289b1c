"""What time and breaks do at real tables."""

from msgspec.structs import replace

from engine.ids import CupId
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches.tables import update_table, with_timer_stopped
from engine.tournament.state import Cup, Match, Tournament

SEATING_MS = 120_000
"""Nobody says "ready" at a real table, so this long after the call the game counts as started."""


def next_deadline(tournament: Tournament) -> int | None:
    deadlines = (_deadline(cup, match) for cup, match in _at_tables(tournament))
    return min((due for due in deadlines if due is not None), default=None)


def keep_time(draft: Draft) -> None:
    """Starts games whose seating time is over, and stops timers that ran out or are on a break."""
    for cup, match in _at_tables(draft.tournament):
        if (due := _deadline(cup, match)) is None:
            continue
        assert match.table is not None
        passed = due <= draft.context.now
        if match.status == "called":
            if passed:
                update_table(draft, cup, match, match.table)
        elif passed or cup.on_break:
            stopped = with_timer_stopped(draft, match, match.table)
            update_table(draft, cup, match, replace(stopped, overtime=passed))


def set_break(draft: Draft, cup_id: CupId, on_break: bool) -> None:
    """A break stops the timers. When it ends, called pairs get their whole seating time again."""
    draft.emit(e.BreakSet(cup_id, on_break))
    for cup, match in _at_tables(draft.tournament):
        if cup.id == cup_id and match.table and match.status == "called" and not on_break:
            draft.emit(e.TableChanged(cup_id, match.id, match.table, draft.context.now))
    keep_time(draft)


def _at_tables(tournament: Tournament) -> list[tuple[Cup, Match]]:
    where = sorted(tournament.tables_in_use.values())
    return [(tournament.cups[cup], tournament.cups[cup].matches[match]) for cup, match in where]


def _deadline(cup: Cup, match: Match) -> int | None:
    if match.status != "called":
        return match.deadline
    return None if cup.on_break else max(match.called_at, match.table_changed_at) + SEATING_MS
