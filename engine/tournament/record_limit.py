"""Keeps those who are not judges from flooding the public record."""

from engine.public_record import Note
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.state import Tournament

MOST_LINES = 3
"""The lines that visitors may cause about one person or match, until a judge adds one."""
CROWDED = 100
"""With lines about this many subjects, only the first report about each gets a line."""
_REPORTS = ("new_device",)
"""These only tell of something, so they can be counted instead. The others change a cup."""


def event_for(tournament: Tournament, note: Note) -> e.Noted | e.Repeated:
    """A new line or, beyond the limit, a repeat of the last one. No cup changes unrecorded."""
    lines = tournament.visitor_lines.get(note.subject, ()) if note.by_visitor else ()
    if note.kind in _REPORTS:
        most = MOST_LINES if len(tournament.visitor_lines) < CROWDED else 1
        return e.Noted(note) if len(lines) < most else e.Repeated(lines[-1])
    if len(lines) >= MOST_LINES:
        raise Refusal("needs_judge", f"after {MOST_LINES} times, only a judge can do that")
    return e.Noted(note)
