"""A room's slow work: moves that a worker must play out, and a bot's choices."""

from functools import partial

from engine.job import Choice, Job
from engine.refusal import Refusal
from engine.room import commands as c
from engine.room import events as e
from engine.room.playing import attempt, give_up
from engine.room.state import Room

_BOT_COUNTER = -1
"""Dice count upwards from 0, so a bot's randomness tells it nothing about them."""


def job(room: Room) -> Job | None:
    if room.phase != "playing":
        return None
    decision = room.decision
    if room.pending:
        task = room.game.decide(room.position, room.pending.move, room.chance.below)
        done = partial(c.Worked, decision)
        failed = c.WorkFailed(decision)
        return Job(f"{decision} work", task, "practice" if room.has_bot else "urgent", done, failed)
    level = room.seats[room.turn].player.bot
    if level is None or room.pause or room.forced_at is not None:
        return None
    game = room.game
    choice = Choice(
        game.name,
        level,
        room.setup.rules,
        game.view(room.position),
        tuple(game.shown(played.play) for played in room.history),
        str(room.chance.below(2**64, _BOT_COUNTER - decision)),
    )
    return Job(
        f"{decision} bot",
        choice,
        "search" if level in game.searching_bots else "quick",
        partial(c.Chose, decision),
        c.WorkFailed(decision),
        game.pace(room.position),
    )


def finish(room: Room, command: c.JobResult, now: int) -> list[e.Event]:
    """A result for a decision that has since been voided is dropped."""
    if room.phase != "playing" or command.decision != room.decision:
        return []
    # A result that comes during a pause is dated to its start, so the next player loses no time.
    at = room.clock_at(now)
    if room.pending:
        if isinstance(command, c.Chose):
            return []
        if isinstance(command, c.Worked):
            return [e.Moved(room.turn, command.play, at)]
        return [e.GivenBack(at)]
    if isinstance(command, c.Worked) or not room.bots_turn or room.pause:
        return []
    gives_up: list[e.Event] = [give_up(room, room.turn, "resignation", now)]
    if isinstance(command, c.WorkFailed):
        return gives_up
    try:
        return attempt(room, command.move, now)
    except Refusal:  # asked again, it would make the same choice for ever
        return gives_up
