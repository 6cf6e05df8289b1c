"""The judge in a cup's room: calls, private messages, and rulings over the live game."""

from engine.names import clean_name
from engine.public_record import NoteKind, Signature, sign
from engine.refusal import Refusal
from engine.room import commands as c
from engine.room import events as e
from engine.room.state import Message, MoveRemoved, Room, TimeGiven
from engine.seats import Seat
from engine.stream import Actor, Context

MOST_CALLS = 2
MOST_MESSAGES = 100
MESSAGE_LIMIT = 200


def is_judge(room: Room, actor: Actor) -> bool:
    """A head judge who plays in this room is only a player here."""
    named = room.judge is not None and room.judge.person == actor.person
    named = named and room.seat_of(actor.person) is None
    return room.is_cup_match and (actor.organiser or named)


def calls_left(room: Room, seat: Seat) -> int:
    return MOST_CALLS - room.seats[seat].calls if room.judged else 0


def can_take_back(room: Room) -> bool:
    if room.phase != "playing":
        return False
    return bool(room.pending or (room.history and room.game.undoable(room.history[-1].play)))


def undoable(room: Room) -> TimeGiven | MoveRemoved | None:
    """The last added time or take-back, unless a move has since been made in that one's place."""
    ruling = room.last_ruling if room.phase == "playing" else None
    if isinstance(ruling, MoveRemoved) and (room.pending or ruling.decision != room.decision):
        return None
    return ruling


def _leaves_no_time(room: Room, given: TimeGiven, now: int) -> bool:
    without = room.game.add_time(room.position, given.seat, -given.ms)
    spent = room.spent_by(now) if room.turn == given.seat else 0
    return (room.game.time_left(without, given.seat) or 0) <= spent


def call(room: Room, seat: Seat, command: c.CallJudge | c.CancelCall, now: int) -> list[e.Event]:
    if isinstance(command, c.CancelCall):
        return [e.CallEnded(seat, now)] if room.seats[seat].calling else []
    if not room.judged:
        raise Refusal("not_offered_here", "this game has no judge")
    room.require_playing()
    if room.seats[seat].calling:
        return []
    if not calls_left(room, seat):
        raise Refusal(
            "no_calls_left", f"a player calls the judge {MOST_CALLS} times a game at most"
        )
    room.require_in_time(now)
    return [e.JudgeCalled(seat, now)]


def say(room: Room, command: c.Say, actor: Actor) -> list[e.Event]:
    """Each player has a chat of their own with the judge. The players have none with each other."""
    from_judge = command.to is not None
    own_seats = (seat for seat in room.seats_of(actor.person) if command.seat in (None, seat))
    seat = command.to if from_judge else next(own_seats, None)
    if seat is None or (from_judge and not is_judge(room, actor)):
        raise Refusal("forbidden", "messages pass between a player and the judge")
    room.require_playing()
    own = [message for message in room.messages if message.seat == seat]
    if not (from_judge or own or room.seats[seat].calling):
        raise Refusal("forbidden", "call the judge first")
    if len(own) >= MOST_MESSAGES:
        raise Refusal("too_many", f"an exchange has at most {MOST_MESSAGES} messages")
    return [e.Said(Message(seat, from_judge, clean_name(command.text, MESSAGE_LIMIT)))]


def rule(room: Room, command: c.RoomRuling, context: Context) -> list[e.Event]:
    if not is_judge(room, context.actor):
        raise Refusal("forbidden", "only the organiser or this game's judge can do that")
    room.require_playing()
    now = context.now

    def ruled(kind: NoteKind, seat: Seat | None = None, seconds: int | None = None) -> e.Ruled:
        return e.Ruled(kind, _signature(room, command, context), seat, seconds)

    match command:
        case c.Pause():
            if room.held_by_judge:
                raise Refusal("paused", "the game is already paused")
            return [e.HoldSet(True, now), ruled("pause")]
        case c.Resume():
            if not (room.held_by_judge or any(seated.calling for seated in room.seats)):
                raise Refusal("stale", "the game is not waiting for the judge")
            return [e.HoldSet(False, now), ruled("resume")]
        case c.AddTime():
            if room.game.time_left(room.position, command.seat) is None:
                raise Refusal("not_offered_here", "this game has no clock")
            added = e.TimeAdded(command.seat, command.seconds * 1000)
            return [added, ruled("add_time", command.seat, command.seconds)]
        case c.TakeBack():
            if command.decision != room.decision:
                raise Refusal("stale", f"the room is at decision {room.decision}")
            if not can_take_back(room):
                raise Refusal(
                    "cannot_take_back", "there is no move since the start or the last roll"
                )
            seat = room.turn if room.pending else room.history[-1].seat
            return [e.TakenBack(now), ruled("take_back", seat)]
        case c.UndoLast():
            ruling = undoable(room)
            if ruling is None or command.ruling != room.rulings:
                raise Refusal("stale", "that ruling can no longer be undone")
            if isinstance(ruling, MoveRemoved):
                return [e.Undone(now), ruled("undo", ruling.seat)]
            if _leaves_no_time(room, ruling, now):
                raise Refusal("time_used", "without that time the player would have none")
            return [e.Undone(now), ruled("undo", ruling.seat, ruling.ms // 1000)]


def _signature(room: Room, command: c.RoomRuling, context: Context) -> Signature:
    if context.actor.organiser or room.judge is None:
        return sign("organiser", None, context.wall, command)
    return sign("judge", room.judge.name, context.wall, command)
