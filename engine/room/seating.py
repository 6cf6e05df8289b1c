"""A room before its game: who sits in it, "ready", colours, and the lot for the seats."""

from functools import reduce

from msgspec import UNSET

from engine.chance import Chance
from engine.games import Rules, game_of, require_online
from engine.names import clean_name
from engine.refusal import Refusal
from engine.room import commands as c
from engine.room import events as e
from engine.room.apply import apply
from engine.room.state import Player, Room, Setup
from engine.seats import Seat, seating_by_lot
from engine.stream import BOT, Context

INVITATION_SECONDS = 24 * 3600
BOT_READY_SECONDS = 600
MOST_SEATS_FREED = 100


def bots(level: str, count: int, already: int = 0) -> tuple[Player, ...]:
    """Several are numbered, after those that the room has `already`."""
    numbers = range(already + 1, already + count + 1)
    return tuple(Player(BOT, f"Bot {n}" if numbers[-1] > 1 else "Bot", bot=level) for n in numbers)


def _require_level(rules: Rules, level: str) -> None:
    if level not in game_of(rules).bots:
        raise Refusal("not_offered_here", "this game has no bot of that level")


def open_room(command: c.Open | c.Opening, context: Context) -> e.Opened:
    if isinstance(command, c.Open):
        setup, players, judge = command.setup, command.players, command.judge
    elif isinstance(command, c.PlayTogether):
        (setup, players), judge = _around_one_device(command, context), None
    else:
        rules, judge = command.rules, None
        require_online(rules, context)
        if isinstance(command, c.PlayBot):
            _require_level(rules, command.level)
            setup = Setup(rules, BOT_READY_SECONDS, listed=False)
            players = bots(command.level, game_of(rules).seat_count(rules) - 1)
        else:
            setup, players = Setup(rules, INVITATION_SECONDS, command.listed), ()
        players = (Player(context.actor.person, clean_name(command.name)), *players)
    seed = context.fresh_seed()
    return e.Opened(context.stream, setup, players, seed, context.now, context.wall, judge)


def _around_one_device(
    command: c.PlayTogether, context: Context
) -> tuple[Setup, tuple[Player, ...]]:
    rules, game = command.rules, game_of(command.rules)
    require_online(rules, context)
    players = tuple(Player(context.actor.person, clean_name(name)) for name in command.names)
    spare = game.seat_count(rules) - len(players)
    if spare < 0:
        raise Refusal("room_full", "there are more people than seats")
    if spare and command.level is not None:
        _require_level(rules, command.level)
        players += bots(command.level, spare)
    elif spare:
        rules = game.with_seat_count(rules, len(players))
    # The seats of a larger game go round the board, so a lot would make people change chairs.
    return Setup(rules, BOT_READY_SECONDS, command.listed, by_lot=len(players) == 2), players


def sit(room: Room, player: Player) -> list[e.Event]:
    if room.seat_of(player.person) is not None:
        return []
    if not room.free_seats:
        raise Refusal("room_full", "every seat is taken")
    room.require_waiting()
    if room.seats_freed >= MOST_SEATS_FREED:
        raise Refusal("too_many", f"{MOST_SEATS_FREED} guests have come and gone already")
    return [e.Sat(player)]


def ready(room: Room, seat: Seat, command: c.Ready, now: int) -> list[e.Event]:
    room.require_waiting()
    if room.seats[seat].entropy is not None:
        return []
    room.require_running()
    age = command.age if room.asks_age else None
    readied = e.Readied(seat, command.entropy, _pick_colour(room, command.colour), age)
    return _and_start(room, [readied], now)


def as_host(room: Room, seat: Seat, command: c.StartEarly | c.FreeSeat, now: int) -> list[e.Event]:
    room.require_waiting()
    if room.seats[seat].player.person != room.host:
        raise Refusal("forbidden", "only the room's host can do that")
    if isinstance(command, c.FreeSeat):
        guest = room.seats[command.seat] if command.seat < len(room.seats) else None
        if not guest or command.seat == seat or guest.player.bot or guest.entropy is not None:
            raise Refusal("stale", "that is not the seat of a guest who has yet to get ready")
        return [e.SeatFreed(command.seat)]
    if not room.free_seats:
        return []
    if command.level is not None:
        _require_level(room.setup.rules, command.level)
        seated = bots(command.level, room.free_seats, room.bots)
        return _and_start(room, list(map(e.Sat, seated)), now)
    if len(room.seats) < 2:
        raise Refusal("too_few_players", "a game needs a second player, or a bot")
    return _and_start(room, [e.SeatsClosed()], now)


def abandon(room: Room, seat: Seat, now: int) -> list[e.Event]:
    """A guest of a larger room takes only themselves away. With no host, nobody else will come."""
    room.require_waiting()
    alone = room.shared or len(room.seats) - room.bots == 1
    if room.seat_count == 2 or alone or room.seats[seat].player.person == room.host:
        return [e.Cancelled(now)]
    if room.host:
        return [e.SeatFreed(seat)]
    return _and_start(room, [e.SeatFreed(seat), e.SeatsClosed()], now)


def start_with_the_ready(room: Room, now: int) -> list[e.Event]:
    """A friendly game whose time to get ready has run out goes ahead if it can."""
    late = _not_ready(room)
    staying = len(room.seats) - len(late)
    if staying < 2 or staying == room.bots:
        return [e.Cancelled(now)]
    return _and_start(room, [*map(e.SeatFreed, reversed(late)), e.SeatsClosed()], now)


def _not_ready(room: Room) -> list[Seat]:
    return [n for n, each in enumerate(room.seats) if each.entropy is None and not each.player.bot]


def _pick_colour(room: Room, wanted: str | None) -> str | None:
    taken = {seated.colour for seated in room.seats}
    if wanted is None:
        return next((colour for colour in room.game.colours if colour not in taken), None)
    if wanted not in room.game.colours:
        raise Refusal("malformed", "this game has no such colour to choose")
    if wanted in taken:
        raise Refusal("colour_taken", "the opponent chose that colour first")
    return wanted


def _and_start(room: Room, events: list[e.Event], now: int) -> list[e.Event]:
    """These events, and the start if they leave the room full and its people ready."""
    room = reduce(apply, events, room)
    if room.free_seats or _not_ready(room):
        return events
    for seat, seated in enumerate(room.seats):
        if seated.player.bot:  # last, so that people have the choice of colours
            events.append(e.Readied(seat, "", _pick_colour(room, None)))
            room = apply(room, events[-1])
    return [*events, _start(room, now)]


def _start(room: Room, now: int) -> e.Started:
    salt, count = "|".join(seated.entropy or "" for seated in room.seats), len(room.seats)
    ages, youngest_first = [seated.age or 0 for seated in room.seats], room.setup.youngest_first
    seating = tuple(range(count))
    if all(ages) and ages.count(min(ages)) == 1:
        seating, youngest_first = tuple(sorted(seating, key=ages.__getitem__)), True
    elif room.setup.by_lot:
        seating = seating_by_lot(Chance(room.seed, salt), count)
    return e.Started(salt, seating == (1, 0), now, youngest_first, seating if count > 2 else UNSET)
