"""The break on which an imported or restored tournament arrives, since its players are not there.

It is stored together with the tournament, or a crash in between would forfeit every called match.
"""

import time

from engine.ids import CupId
from engine.stream import Actor, Context
from engine.tournament.commands import SetBreak
from engine.tournament.kind import TOURNAMENT
from engine.tournament.rulings.draw import scheduled
from engine.tournament.state import Tournament
from server.codec import pack
from server.live.hub import random_seed
from server.live.snapshot import Snapshot
from server.store.interface import Append, Row

_ORGANISER = Actor("", organiser=True)


def breaks(snapshot: Snapshot, now: int) -> tuple[Snapshot, list[Row]]:
    """The rows that put the tournament's cups on a break, and the snapshot after them."""
    stream, wall = snapshot.state.id, int(time.time() * 1000)
    context = Context(stream, _ORGANISER, now, wall, lambda: random_seed(stream), ())
    rows: list[Row] = []
    for cup in _calling(snapshot.state, wall):
        first = snapshot.seq + 1
        snapshot, events = snapshot.decide(SetBreak(cup, True, reason="technical"), context)
        rows += (Row(seq, None, pack(event)) for seq, event in enumerate(events, first))
    return snapshot, rows


def with_breaks(whole_log: Append, now: int) -> Append:
    stream, rows = whole_log.stream, list(whole_log.rows)
    snapshot, added = breaks(Snapshot(TOURNAMENT).after_rows(stream, rows)[0], now)
    return snapshot.to_append(stream, rows + added, now)


def _calling(tournament: Tournament, wall: int) -> list[CupId]:
    """The cups that have called a match, or will call one with no word from a judge."""
    called = {cup for cup, _ in tournament.called_to.values()}
    overdue = {cup.id for cup, starts_at in scheduled(tournament) if starts_at <= wall}
    running = (cup for cup in tournament.cups if cup.status == "running")
    unattended = {cup.id for cup in running if cup.reseed or not cup.waits_for_judge}
    return sorted(called | overdue | unattended)
