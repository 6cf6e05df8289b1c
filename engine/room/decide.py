"""A room's answer to each command."""

from engine.game import Outcome
from engine.ids import EntryId
from engine.names import clean_name
from engine.refusal import Refusal
from engine.room import commands as c
from engine.room import events as e
from engine.room import jobs, judging, seating, shared_device
from engine.room.playing import attempt, give_up
from engine.room.state import Player, Room
from engine.room.timers import on_tick
from engine.seats import SEATS, Seat, other
from engine.stream import Context, Tick

Command = c.Command | c.Open | c.Brief | c.Cancel | c.Close | c.Void | c.JobResult | Tick


def decide(room: Room | None, command: Command, context: Context) -> list[e.Event]:
    if room is None:
        if not isinstance(command, c.Open | c.Opening):
            raise Refusal("not_found", "no such room")
        return [seating.open_room(command, context)]
    match command:
        case c.Play():
            return _play(room, command, context)
        case Tick():
            return on_tick(room, context)
        case c.Worked() | c.Chose() | c.WorkFailed():
            return jobs.finish(room, command, context.now)
        case c.Open() | c.InviteFriend() | c.PlayBot() | c.PlayTogether():
            raise Refusal("already_started", "this room is already open")
        case c.Cancel():
            return [e.Cancelled(context.now)] if room.phase == "waiting" else []
        case c.Void():
            return [e.Cancelled(context.now)] if room.is_open else []
        case c.Close(winner):
            return _close(room, winner, context.now)
        case c.Brief(players, judge, on_break, listed, title):
            briefed = e.Briefed(players, judge, on_break, listed, title, context.now)
            return [briefed, *shared_device.hand_over(room, players, context.now)]
        case c.Pause() | c.Resume() | c.AddTime() | c.TakeBack() | c.UndoLast():
            return judging.rule(room, command, context)
        case c.Say():
            return judging.say(room, command, context.actor)
        case c.HideGame() | c.EndGame():
            return _moderate(room, command, context)
        case c.Sit(name):
            return seating.sit(room, Player(context.actor.person, clean_name(name)))
    held = _seats(room, context)
    match command:
        case c.CarryOn():
            return shared_device.carry_on(room, context)
        case c.StartEarly() | c.FreeSeat():
            return seating.as_host(room, held[0], command, context.now)
        case c.Abandon():
            _require_friendly(room)
            return seating.abandon(room, held[0], context.now)
        case c.Rematch():
            _require_friendly(room)
            if room.phase != "over":
                raise Refusal("not_offered_here", "a rematch follows a finished game")
            asking = (n for n, each in enumerate(room.seats) if n in held or each.player.bot)
            return [e.RematchAsked(each) for each in asking if not room.seats[each].wants_rematch]
    seat = _named_seat(held, command)
    match command:
        case c.Ready():
            return seating.ready(room, seat, command, context.now)
        case c.CallJudge() | c.CancelCall():
            return judging.call(room, seat, command, context.now)
    return _in_play(room, seat, command, context.now)


def _seats(room: Room, context: Context) -> list[Seat]:
    if held := room.seats_of(context.actor.person):
        return held
    raise Refusal("forbidden", "only its players act in a room")


def _named_seat(held: list[Seat], command: c.ForSeat) -> Seat:
    if command.seat is None and len(held) > 1:
        raise Refusal("malformed", "a shared device must name the seat")
    if command.seat is not None and command.seat not in held:
        raise Refusal("forbidden", "that seat is somebody else's")
    return held[0] if command.seat is None else command.seat


def _close(room: Room, winner: EntryId, now: int) -> list[e.Event]:
    seats = (seat for seat in SEATS if room.seats[seat].player.entry == winner)
    return [e.Ended(Outcome(next(seats), "ruling"), now)] if room.is_open else []


def _moderate(room: Room, command: c.HideGame | c.EndGame, context: Context) -> list[e.Event]:
    if not context.actor.organiser:
        raise Refusal("forbidden", "only the organiser can do that")
    _require_friendly(room)
    if isinstance(command, c.HideGame):
        return [e.Hidden()] if room.setup.listed else []
    return [e.Cancelled(context.now, by_organiser=True)] if room.is_open else []


def _require_friendly(room: Room) -> None:
    if room.setup.origin:
        raise Refusal("not_offered_here", "this room belongs to a cup")


def _in_play(room: Room, seat: Seat, command: c.InPlay, now: int) -> list[e.Event]:
    room.require_playing()
    if isinstance(command, c.Resign):
        if seat not in room.people_playing:
            raise Refusal("not_playing", "this player has a place already")
        if len(room.seats) > 2:  # the turn may pass on, which it cannot in a pause
            room.require_running()
        return [give_up(room, seat, "resignation", now)]
    room.require_running()
    room.require_in_time(now)
    if not room.game.can_tie:
        raise Refusal("not_offered_here", "this game cannot end in a tie")
    if room.offer == other(seat):
        declined = isinstance(command, c.AnswerTie) and not command.accept
        return [e.TieDeclined() if declined else e.Ended(Outcome(None, "agreement"), now)]
    if isinstance(command, c.AnswerTie):
        raise Refusal("no_offer", "the opponent is not offering a tie")
    if room.offer == seat or room.seats[seat].offered_at == room.decision:
        raise Refusal("already_offered", "one offer a move")
    return [e.TieOffered(seat), e.TieDeclined()] if room.has_bot else [e.TieOffered(seat)]


def _play(room: Room, command: c.Play, context: Context) -> list[e.Event]:
    now = context.now
    on_turn = room.seats[room.turn].player.person == context.actor.person
    seat = room.turn if on_turn else _seats(room, context)[0]
    room.require_playing()
    room.require_running()
    room.require_in_time(now)
    if command.decision != room.decision:
        raise Refusal("stale", f"the room is at decision {room.decision}")
    if seat != room.turn:
        raise Refusal("not_your_turn")
    if room.pending:
        raise Refusal("stale", "a move for this decision is being played out")
    return attempt(room, command.move, now)
