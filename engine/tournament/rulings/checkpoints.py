"""Marks the events of a ruling or a result, so that it can be undone later."""

from engine.public_record import Note
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import MatchRef

_UNDOABLE = frozenset(
    (
        *("walkover", "award", "dispute", "result", "time_out", "play_on", "replay", "correction"),
        *("withdrawal", "disqualification", "reinstatement", "late_entry", "redraw", "swap"),
        *("round_started", "break", "break_over", "venue", "final_replay", "final_lot"),
        *("rename", "new_card", "announcement", "undo"),
        *("rounds_set", "sit_out", "back_in", "play_off", "podium_lot"),
    )
)


def marked(draft: Draft, first: int) -> list[e.Event]:
    """The draft's events, with a checkpoint round those from `first` on if they call for one."""
    events = draft.events[first:]
    notes = [event.note for event in events if isinstance(event, e.Noted)]
    lines = enumerate(notes, len(draft.tournament.notes) - len(notes))
    line = next((line for line, note in lines if _is_undoable(note, events)), None)
    match = _match_with_a_new_result(draft, line, events)
    if line is None and match is None:
        return draft.events
    closed = e.CheckpointClosed(line, match, draft.context.actor.person, draft.context.now)
    return [*draft.events[:first], e.CheckpointOpened(), *events, closed]


def _is_undoable(note: Note, events: list[e.Event]) -> bool:
    if note.signature.role == "server":  # if undone, the server would make its other rulings again
        return note.kind == "walkover"
    if note.kind == "replay" and isinstance(events[0], e.CallCancelled) and events[0].closes_room:
        return False  # a closed room has revealed its seed, so its game cannot go on
    return note.kind in _UNDOABLE


def _match_with_a_new_result(
    draft: Draft, line: int | None, events: list[e.Event]
) -> MatchRef | None:
    """The match that a ruling is about, or whose game at a table has ended without one."""
    if line is None:
        ended = (MatchRef(x.cup, x.match) for x in events if isinstance(x, e.GameEnded))
        return next((x for x in ended if draft.before.cups[x.cup].matches[x.match].table), None)
    note = draft.tournament.notes[line]
    decided = (x for x in events if isinstance(x, e.GameEnded | e.Decided | e.ResultRestored))
    return next((MatchRef(x.cup, x.match) for x in decided if x.match == note.match), None)
