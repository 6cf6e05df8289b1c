"""Holds up the games in an import or a restored backup, since their players may not be there.

The holding events are stored together with the logs, or a crash in between would forfeit games.
"""

import time

from engine.ids import CupId
from engine.kinds import kind_of
from engine.room import timers
from engine.room.state import Room
from engine.stream import ORGANISER, Context
from engine.structs import Tagged
from engine.tournament.commands import SetBreak
from engine.tournament.rulings.draw import scheduled
from engine.tournament.state import Tournament
from server.codec import pack
from server.live.hub import random_seed
from server.live.snapshot import Snapshot
from server.store.interface import Append, Row


def hold(stream: str, snapshot: Snapshot, now: int) -> tuple[Snapshot, list[Row]]:
    """The rows that put cups on a break or make a room wait, and the snapshot after them."""
    state, first = snapshot.state, snapshot.seq + 1
    events: list[Tagged] = []
    if isinstance(state, Tournament):
        wall = int(time.time() * 1000)
        context = Context(stream, ORGANISER, now, wall, lambda: random_seed(stream), ())
        for cup in _calling(state, wall):
            snapshot, new = snapshot.decide(SetBreak(cup, True, reason="technical"), context)
            events += new
    elif isinstance(state, Room) and (event := timers.on_arrival(state, now)):
        snapshot, events = snapshot.after(event, first), [event]
    return snapshot, [Row(seq, None, pack(event)) for seq, event in enumerate(events, first)]


def held(whole_log: Append, now: int) -> Append:
    """An imported log, with its holding rows added."""
    stream = whole_log.stream
    if not needs_holding(stream, whole_log.wake is not None):
        return whole_log
    rows = list(whole_log.rows)
    snapshot, added = hold(stream, Snapshot(kind_of(stream)).after_rows(stream, rows)[0], now)
    return snapshot.to_append(stream, rows + added, now)


def needs_holding(stream: str, has_wake_time: bool) -> bool:
    """Spares rebuilding the finished games, which is slow."""
    return has_wake_time or not stream.startswith("r-")


def _calling(tournament: Tournament, wall: int) -> list[CupId]:
    """The cups that have called a match, or will call one with no word from a judge."""
    called = {cup for cup, _ in tournament.called_to.values()}
    overdue = {cup.id for cup, starts_at in scheduled(tournament) if starts_at <= wall}
    running = (cup for cup in tournament.cups if cup.status == "running")
    unattended = {cup.id for cup in running if cup.reseed or not cup.waits_for_judge}
    return sorted(called | overdue | unattended)
