"""A tournament as a kind of stream."""

from engine.stream import Kind
from engine.tournament import commands, events
from engine.tournament.apply import apply
from engine.tournament.decide import decide, wake_at
from engine.tournament.formats.swiss.rounds import job
from engine.tournament.letters import letters
from engine.tournament.state import Tournament
from engine.tournament.views import desk, patches, view, you

TOURNAMENT = Kind[Tournament](
    events=events.Event,
    commands=commands.Command,
    decide=decide,
    apply=apply,
    letters=letters,
    wake_at=wake_at,
    view=view.view,
    changes=patches.changes,
    you=you.you,
    answer=desk.answer,
    listing=view.listing,
    routine=patches.routine,
    concerned=patches.concerned,
    job=job,
    to_erase=lambda t: [t.id, *sorted(t.rooms)] if t.deleted else [],
)
