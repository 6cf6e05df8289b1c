"""A room's answer to each command."""

from engine.chance import Chance
from engine.game import Outcome
from engine.games import game_of, require_online
from engine.ids import EntryId
from engine.names import clean_name
from engine.refusal import Refusal
from engine.room import commands as c
from engine.room import events as e
from engine.room import jobs, judging
from engine.room.apply import apply
from engine.room.playing import attempt
from engine.room.state import Player, Room, Setup
from engine.room.timers import on_tick
from engine.seats import SEATS, Seat, other
from engine.stream import BOT, Context, Tick

INVITATION_SECONDS = 24 * 3600
BOT_READY_SECONDS = 600

Command = c.Command | c.Open | c.Brief | c.Cancel | c.Close | c.Void | c.JobResult | Tick


def decide(room: Room | None, command: Command, context: Context) -> list[e.Event]:
    if room is None:
        return [_open(command, context)]
    match command:
        case c.Play():
            return _play(room, _seat(room, context), command, context.now)
        case Tick():
            return on_tick(room, context)
        case c.Worked() | c.Chose() | c.WorkFailed():
            return jobs.finish(room, command, context.now)
        case c.Open() | c.InviteFriend() | c.PlayBot():
            raise Refusal("already_started", "this room is already open")
        case c.Cancel():
            return [e.Cancelled(context.now)] if room.phase == "waiting" else []
        case c.Void():
            return [e.Cancelled(context.now)] if room.is_open else []
        case c.Close(winner):
            return _close(room, winner, context.now)
        case c.Brief(players, judge, on_break, listed, title):
            return [e.Briefed(players, judge, on_break, listed, title, context.now)]
        case c.Pause() | c.Resume() | c.AddTime() | c.TakeBack() | c.UndoLast():
            return judging.rule(room, command, context)
        case c.Say():
            return judging.say(room, command, context.actor)
        case c.HideGame() | c.EndGame():
            return _moderate(room, command, context)
        case c.Sit(name):
            return _sit(room, Player(context.actor.person, clean_name(name)))
    seat = _seat(room, context)
    match command:
        case c.Ready():
            return _ready(room, seat, command, context.now)
        case c.CallJudge() | c.CancelCall():
            return judging.call(room, seat, command, context.now)
        case c.Abandon():
            _require_friendly(room)
            _require_waiting(room)
            return [e.Cancelled(context.now)]
        case c.Rematch():
            _require_friendly(room)
            if room.phase != "over":
                raise Refusal("not_offered_here", "a rematch follows a finished game")
            asking = SEATS if room.has_bot else (seat,)
            return [e.RematchAsked(each) for each in asking if not room.seats[each].wants_rematch]
    return _in_play(room, seat, command, context.now)


def _seat(room: Room, context: Context) -> Seat:
    seat = room.seat_of(context.actor.person)
    if seat is None:
        raise Refusal("forbidden", "only its two players act in a room")
    return seat


def _open(command: Command, context: Context) -> e.Opened:
    players: tuple[Player, ...]
    if isinstance(command, c.Open):
        setup, players, judge = command.setup, command.players, command.judge
    elif isinstance(command, c.InviteFriend):
        require_online(command.rules, context)
        setup, judge = Setup(command.rules, INVITATION_SECONDS, command.listed), None
        players = (Player(context.actor.person, clean_name(command.name)),)
    elif isinstance(command, c.PlayBot):
        require_online(command.rules, context)
        if command.level not in game_of(command.rules).bots:
            raise Refusal("not_offered_here", "this game has no bot of that level")
        setup, judge = Setup(command.rules, BOT_READY_SECONDS, listed=False), None
        bot = Player(BOT, "Bot", bot=command.level)
        players = (Player(context.actor.person, clean_name(command.name)), bot)
    else:
        raise Refusal("not_found", "no such room")
    seed = context.fresh_seed()
    return e.Opened(context.stream, setup, players, seed, context.now, context.wall, judge)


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


def _require_waiting(room: Room) -> None:
    if room.phase == "playing":
        raise Refusal("already_started", "the game has started")
    if room.phase != "waiting":
        raise Refusal("not_playing", "this room has closed")


def _require_running(room: Room) -> None:
    if room.stopped_at is not None and room.pause:  # the first test spares every move a call
        raise Refusal("paused", "the game is paused")


def _sit(room: Room, player: Player) -> list[e.Event]:
    if room.seat_of(player.person) is not None:
        return []
    if len(room.seats) == len(SEATS):
        raise Refusal("room_full", "both seats are taken")
    _require_waiting(room)
    return [e.Sat(player)]


def _pick_colour(room: Room, wanted: str | None) -> str | None:
    taken = {seated.colour for seated in room.seats}
    if wanted is None:
        return next((colour for colour in room.game.colours if colour not in taken), None)
    if wanted not in room.game.colours:
        raise Refusal("malformed", "this game has no such colour to choose")
    if wanted in taken:
        raise Refusal("colour_taken", "the opponent chose that colour first")
    return wanted


def _ready(room: Room, seat: Seat, command: c.Ready, now: int) -> list[e.Event]:
    _require_waiting(room)
    if room.seats[seat].entropy is not None:
        return []
    _require_running(room)
    age = command.age if room.asks_age else None
    readied = e.Readied(seat, command.entropy, _pick_colour(room, command.colour), age)
    events: list[e.Event] = [readied]
    room = apply(room, readied)
    if room.has_bot:  # second, so that the person has the choice of colours
        events.append(e.Readied(other(seat), "", _pick_colour(room, None)))
        room = apply(room, events[-1])
    given = [seated.entropy for seated in room.seats if seated.entropy is not None]
    return events if len(given) < len(SEATS) else [*events, _start(room, "|".join(given), now)]


def _start(room: Room, salt: str, now: int) -> e.Started:
    first, second = (seated.age for seated in room.seats)
    if first and second and first != second:
        return e.Started(salt, second < first, now, youngest_first=True)
    swap = room.setup.by_lot and Chance(room.seed, salt).below(2, 0) == 1
    return e.Started(salt, swap, now, room.setup.youngest_first)


def _in_play(room: Room, seat: Seat, command: c.InPlay, now: int) -> list[e.Event]:
    room.require_playing()
    if isinstance(command, c.Resign):
        return [e.Ended(Outcome(other(seat), "resignation"), now)]
    _require_running(room)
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


def _play(room: Room, seat: Seat, command: c.Play, now: int) -> list[e.Event]:
    room.require_playing()
    _require_running(room)
    room.require_in_time(now)
    if command.decision != room.decision:
        raise Refusal("stale", f"the room is at decision {room.decision}")
    if seat != room.turn:
        raise Refusal("not_your_turn")
    if room.pending:
        raise Refusal("stale", "a move for this decision is being played out")
    return attempt(room, command.move, now)
