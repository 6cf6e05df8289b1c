"""Floods of entries: stopping one, and finding its entries for the judges."""

from msgspec.structs import replace

from engine.ids import EntryId
from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Tournament

HOUR_MS = 3_600_000
FLOOD_IN_AN_HOUR = 600
"""More than a full hall. Only numbers tell a hall from a prankster, as both use one address."""
FLOOD_IN_ALL = 3_000
"""So that a slow flood, too, stops far short of the tournament's limit."""
MOST_WAITING = 600
WAVE_GAP_MS = 5_000
SMALLEST_WAVE = 20


class Flood(Struct):
    since: int
    entries: list[EntryId]
    """All who have entered themselves since then, and can still be removed."""


def guard(draft: Draft) -> None:
    """Follows a visitor's command. If that added an entry, it may be one too many."""
    tournament, context = draft.tournament, draft.context
    added = len(tournament.entries) > len(draft.before.entries)
    too_few = len(tournament.entry_by_card) < min(FLOOD_IN_AN_HOUR, MOST_WAITING)
    if not added or too_few or context.actor.organiser:
        return
    everybody = list(tournament.entries.values())
    if sum(not (entry.approved or entry.removed) for entry in everybody) > MOST_WAITING:
        raise Refusal("too_many", f"at most {MOST_WAITING} entries wait for approval")
    counted_from = tournament.flood_counted_from
    times = [at for entry in everybody if (at := entry.entered_at) and at > counted_from]
    recent = [at for at in times if at > context.wall - HOUR_MS]
    if len(recent) >= FLOOD_IN_AN_HOUR:
        _stop(draft, min(recent))
    elif len(times) >= FLOOD_IN_ALL:
        _stop(draft, min(times))


def _stop(draft: Draft, since: int) -> None:
    tournament = draft.tournament
    if not tournament.settings.approval:
        draft.emit(e.Configured(replace(tournament.settings, approval=True), concerns_rooms=False))
    draft.emit(e.FloodNoticed(tournament.flood_since or since, draft.context.wall))


def dismiss(draft: Draft) -> None:
    """Approval stays on, as the prankster may still be there."""
    if draft.tournament.flood_since is not None:
        draft.emit(e.FloodDismissed(draft.context.wall))


def flood(tournament: Tournament) -> Flood | None:
    since = tournament.flood_since
    if since is None:
        return None
    return Flood(since, [entry for at, entry in _arrivals(tournament) if at >= since])


def waves(tournament: Tournament) -> list[list[EntryId]]:
    """Runs of people who entered themselves close together: a hall, or a prankster."""
    runs: list[list[EntryId]] = []
    last = 0
    for at, entry in _arrivals(tournament):
        if not runs or at - last >= WAVE_GAP_MS:
            runs.append([])
        runs[-1].append(entry)
        last = at
    return [run for run in runs if len(run) >= SMALLEST_WAVE]


def _arrivals(tournament: Tournament) -> list[tuple[int, EntryId]]:
    """When each entered themselves, earliest first. Those in a draw can no longer be removed."""
    drawn = {n for cup in tournament.cups if cup.status != "entries" for n in cup.entrants}
    entries = tournament.entries.items()
    return sorted((at, n) for n, entry in entries if (at := entry.entered_at) and n not in drawn)
