"""A tournament as a kind of stream."""

from engine.stream import Kind
from engine.tournament import commands, events, reseed, view
from engine.tournament.apply import apply
from engine.tournament.decide import decide
from engine.tournament.letters import letters
from engine.tournament.state import Tournament

TOURNAMENT = Kind[Tournament](
    events=events.Event,
    commands=commands.Command,
    decide=decide,
    apply=apply,
    letters=letters,
    wake_at=lambda tournament, now: None,
    view=view.view,
    changes=view.changes,
    you=view.you,
    answer=reseed.preview,
    card=view.card,
)
