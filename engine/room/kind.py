"""A room as a kind of stream."""

from engine.room import commands, events, jobs, timers, view
from engine.room.apply import apply
from engine.room.decide import decide
from engine.room.letters import letters
from engine.room.playing import follow_up
from engine.room.state import Room
from engine.stream import Kind

ROOM = Kind[Room](
    events=events.Event,
    commands=commands.Command,
    decide=decide,
    apply=apply,
    follow_up=follow_up,
    letters=letters,
    wake_at=timers.wake_at,
    view=view.view,
    changes=view.changes,
    you=view.you,
    listing=view.listing,
    routine=view.routine,
    concerned=view.concerned,
    job=jobs.job,
    may_expire=lambda room: room.setup.origin is None and not room.is_open,
    players=lambda room: [seated.player.person for seated in room.seats],
)
