"""A game on a shared device stands still while that device is away, so it costs nobody time."""

from collections.abc import Sequence

from engine.refusal import Refusal
from engine.room import events as e
from engine.room.state import Player, Room
from engine.stream import Context

UNNOTICED_MS = 15_000
"""What the player on turn gets back. It covers the silence after which the server drops a dead
socket, and the wait for the next presence poll."""
KEPT_MS = 7 * 24 * 3600 * 1000
"""How long a friendly game waits for its device."""


def is_missing(room: Room, context: Context) -> bool:
    return room.device is not None and room.device.person not in context.present


def lost(room: Room, now: int) -> e.DeviceLost:
    return e.DeviceLost(max(room.since, now - UNNOTICED_MS))


def given_up_at(room: Room) -> int | None:
    waits = room.device_lost and room.is_open and room.setup.origin is None
    return (room.stopped_at or 0) + KEPT_MS if waits else None


def moves(room: Room, players: Sequence[Player]) -> bool:
    """Whether these players are at another device than the room has them at."""
    was = room.device and room.device.person
    return any(player.table and player.person != was for player in players)


def hand_over(room: Room, players: Sequence[Player], now: int) -> list[e.Event]:
    """The players need time to walk to another device."""
    runs = room.phase == "playing" and not room.device_lost
    return [e.DeviceLost(now)] if runs and moves(room, players) else []


def carry_on(room: Room, context: Context) -> list[e.Event]:
    if room.device is None or room.device.person != context.actor.person:
        raise Refusal("forbidden", "only the shared device carries its game on")
    room.require_playing()
    return [e.CarriedOn(context.now)] if room.device_lost else []
