"""What time alone does to a room: no-shows, clocks that run out, and lost connections."""

from engine.game import Outcome
from engine.room import events as e
from engine.room import seating, shared_device
from engine.room.playing import attempt, give_up
from engine.room.state import Room
from engine.seats import SEATS, Seat
from engine.stream import Context, next_poll

PRESENCE_POLL_MS = 5_000
JOB_POLL_MS = 1_000
TELL_JUDGE_MS = 60_000
FORFEIT_MS = 300_000
BOT_WAITS_MS = 24 * 3600 * 1000


def _tracks_presence(room: Room, deadline: int | None) -> bool:
    if room.phase != "playing" or room.device_lost:
        return False
    if room.waits or room.shared:
        return not _has_job(room)
    return not _clock_will_do(room, deadline)


def _clock_will_do(room: Room, deadline: int | None) -> bool:
    """Whether absence needs no watching: with no judge to tell, the clock deals with it, and
    during a pause or a job it delays nothing."""
    return not room.judged and (deadline is not None or room.pause is not None or _has_job(room))


def _has_job(room: Room) -> bool:
    return room.phase == "playing" and (room.pending is not None or room.bots_turn)


def wake_at(room: Room, now: int) -> int | None:
    if (forced_at := room.forced_at) is not None:
        return forced_at
    if room.device_lost:
        return shared_device.given_up_at(room)
    deadline = room.deadline
    if deadline is None and _has_job(room):
        return next_poll(now, JOB_POLL_MS)
    if not _tracks_presence(room, deadline):
        return deadline
    if room.awaited == room.decision:
        return max(room.since + BOT_WAITS_MS, next_poll(now, PRESENCE_POLL_MS))
    poll = next_poll(now, PRESENCE_POLL_MS)
    return poll if deadline is None else min(deadline, poll)


def on_tick(room: Room, context: Context) -> list[e.Event]:
    if (forced_at := room.forced_at) is not None:
        return _play_unasked(room, context.now) if context.now >= forced_at else []
    if room.device_lost:
        given_up_at = shared_device.given_up_at(room)
        return [e.Cancelled(context.now)] if given_up_at and context.now >= given_up_at else []
    deadline = room.deadline
    if room.shared and _tracks_presence(room, deadline) and shared_device.is_missing(room, context):
        return [shared_device.lost(room, context.now)]
    awaitable = room.waits and _tracks_presence(room, deadline)
    if awaitable and room.seats[room.turn].player.person not in context.present:
        return _await_player(room, context.now)
    if deadline is not None and context.now >= deadline:
        if room.phase == "waiting":
            return _not_ready(room, context)
        return [_time_out(room, deadline, context.now)]
    if room.waits or not _tracks_presence(room, deadline) or _clock_will_do(room, deadline):
        return []
    noticed = (_check_presence(room, seat, context) for seat in room.people_playing)
    return sorted(filter(None, noticed), key=lambda event: isinstance(event, e.Ended | e.SeatLeft))


def on_arrival(room: Room, now: int) -> e.Awaited | None:
    """After an import or a restore, a game that no break stops waits for the player on turn."""
    waits_anyway = room.is_cup_match or room.waits or room.shared or room.pause
    persons_turn = room.phase == "playing" and not _has_job(room)
    return e.Awaited(now) if persons_turn and not waits_anyway else None


def _play_unasked(room: Room, now: int) -> list[e.Event]:
    move = room.game.forced(room.position)
    return [_time_out(room, now, now)] if move is None else attempt(room, move, now)


def _time_out(room: Room, deadline: int, now: int) -> e.Ended | e.Moved:
    result = room.game.timeout(room.position, room.chance.below)
    if isinstance(result, Outcome):
        return e.Ended(result, deadline)
    return e.Moved(room.turn, result, now)


def _await_player(room: Room, now: int) -> list[e.Event]:
    if room.awaited != room.decision:
        return [e.Awaited(now)]
    given_up = now >= room.since + BOT_WAITS_MS
    return [give_up(room, room.turn, "absence", now)] if given_up else []


def _not_ready(room: Room, context: Context) -> list[e.Event]:
    now = context.now
    if room.setup.origin is None:
        return seating.start_with_the_ready(room, now)
    if room.judged:
        return [e.FellOverdue()]
    if shared_device.is_missing(room, context):  # nobody could have said "ready"
        return [e.Cancelled(now)]
    ready = next((seat for seat in SEATS if room.seats[seat].entropy is not None), None)
    return [e.Ended(Outcome(ready, "no_show"), now)]


def _check_presence(room: Room, seat: Seat, context: Context) -> e.Event | None:
    seated = room.seats[seat]
    if seated.player.person in context.present:
        return None if seated.gone_since is None else e.CameBack(seat)
    if seated.gone_since is None:
        return e.WentMissing(seat, context.now)
    if room.judged:
        long_gone = context.now - seated.gone_since >= TELL_JUDGE_MS
        return e.ReportedMissing(seat) if long_gone and not seated.reported_gone else None
    if seat == room.turn and context.now - max(seated.gone_since, room.since) >= FORFEIT_MS:
        return give_up(room, seat, "absence", context.now)
    return None
