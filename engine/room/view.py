"""A room as its watchers see it. The seed stays out until the room has closed."""

from collections.abc import Sequence
from typing import Literal

from engine.chance import commitment
from engine.game import Outcome
from engine.games import Move, Rules
from engine.ids import EntryId
from engine.room.events import Began, Event, Moved
from engine.room.judging import calls_left, can_take_back, is_judge, undoable
from engine.room.letters import rematch_room
from engine.room.state import Message, Origin, Pause, Phase, Played, Room, TimeGiven
from engine.seats import Seat
from engine.stream import Actor, Change, Listing
from engine.structs import Struct

_ROUTINE = frozenset((Moved, Began))


class SeatView(Struct):
    name: str
    entry: EntryId | None
    ready: bool
    colour: str | None
    wants_rematch: bool
    calling: bool
    bot: str | None
    """Its level, or None for a person."""
    offers: int
    """How many ties they have offered."""
    table: int | None
    """The numbered table whose device they play on."""


class Turn(Struct):
    seat: Seat
    decision: int


class Shown(Struct):
    seat: Seat
    play: Struct
    at: int
    spent: int


class Proof(Struct):
    commitment: str
    salt: str
    seed: str | None
    """None until the room has closed."""


class RoomView(Struct, omit_defaults=True):
    id: str
    rules: Rules
    origin: Origin | None
    """None outside a cup. In an extra game `match` is None, and `attempt` is its number."""
    phase: Phase
    seats: list[SeatView]
    colours: tuple[str, ...]
    """Those to choose from."""
    can_tie: bool
    favoured: Seat | None
    """The seat for which a tie counts, in a deciding game."""
    is_rematch: bool
    overdue: bool
    pause: Pause | None
    """Why the clocks are stopped."""
    turn: Turn | None
    deadline: int | None
    """When the wait for "ready", or for this decision, ends."""
    clocks: list[int | None]
    """Each seat's milliseconds when the decision began, or when its clock stopped."""
    position: Struct
    history: list[Shown]
    offer: Seat | None
    """The seat that offers a tie. The offer lapses when the opponent moves."""
    outcome: Outcome | None
    chance: Proof
    rematch: str | None
    """The new room, once two have asked, or one who faces bots."""
    pending: Move | None
    """A move that is being played out. If it is given back, `decision` rises with no play."""
    asks_age: bool
    youngest_first: bool
    tied: bool
    """An outcome also has no winner when neither player came."""
    waits: bool
    """Whether the game waits for a player who has lost the connection."""
    listed: bool
    hidden: bool
    """Whether it was the organiser who took it off the list."""
    ended_by_organiser: bool
    free_seats: int = 0
    host: Seat | None = None
    """Who may start the game early, while it waits."""
    shared: bool = False
    """Whether any of the game has been on a shared device."""


class LastRuling(Struct):
    ruling: int
    kind: Literal["add_time", "take_back"]
    seat: Seat
    seconds: int | None


class You(Struct):
    seat: Seat | None
    """None for an observer."""
    judge: bool
    can_take_back: bool
    calls_left: int
    messages: list[Message]
    undoable: LastRuling | None
    """For a judge: the last added time or take-back."""
    unseated: bool
    """Whether this device held a seat until its card was used on another."""
    seats: list[Seat]
    """All that this device holds. `seat` is the first."""


class RoomSummary(Struct):
    id: str
    game: str
    players: list[str]
    tournament: str | None


def _position(room: Room) -> object:
    return room.position or room.game.start(room.setup.rules, room.setup.deciding)


def _turn(room: Room) -> Turn | None:
    return Turn(room.turn, room.decision) if room.phase == "playing" else None


def _clocks(room: Room) -> list[int | None]:
    """Time left when the present decision began, or when the clocks stopped."""
    position = _position(room)
    time_left = room.game.time_left
    clocks = [time_left(position, 0), time_left(position, 1)]
    if len(room.seats) > 2:
        clocks += (time_left(position, seat) for seat in range(2, len(room.seats)))
    stopped = room.pending or room.stopped_at is not None
    if room.position and stopped and (left := clocks[room.turn]) is not None:
        clocks[room.turn] = max(0, left - room.spent(room.stopped_at or 0))
    return clocks


def _shown(room: Room, played: Played) -> Shown:
    return Shown(played.seat, room.game.shown(played.play), played.at, played.spent)


def view(room: Room) -> RoomView:
    return RoomView(
        id=room.id,
        rules=room.setup.rules,
        origin=room.setup.origin,
        phase=room.phase,
        seats=[
            SeatView(
                s.player.name,
                s.player.entry,
                s.entropy is not None,
                s.colour,
                s.wants_rematch,
                s.calling,
                s.player.bot,
                s.offers,
                s.player.table,
            )
            for s in room.seats
        ],
        colours=room.game.colours,
        can_tie=room.game.can_tie,
        favoured=room.game.favoured(room.setup.rules) if room.setup.deciding else None,
        is_rematch=room.setup.rematch,
        overdue=room.overdue,
        pause=room.pause,
        turn=_turn(room),
        deadline=room.deadline,
        clocks=_clocks(room),
        position=room.game.view(_position(room)),
        history=[_shown(room, played) for played in room.history],
        offer=room.offer,
        outcome=room.outcome,
        chance=Proof(commitment(room.seed), room.salt, None if room.is_open else room.seed),
        rematch=rematch_room(room),
        pending=room.pending.move if room.pending else None,
        asks_age=room.asks_age,
        youngest_first=room.youngest_first,
        tied=room.outcome is not None and room.outcome.tied,
        waits=room.waits,
        listed=room.setup.listed,
        hidden=room.hidden,
        ended_by_organiser=room.ended_by_organiser,
        free_seats=room.free_seats,
        host=room.seat_of(room.host) if room.host and room.phase == "waiting" else None,
        shared=room.shared,
    )


def routine(events: Sequence[Event]) -> bool:
    return _ROUTINE.issuperset(map(type, events))


def concerned(room: Room, events: Sequence[Event]) -> tuple[str, ...]:
    return (room.judge.person,) if room.judge else ()


def changes(room: Room, events: Sequence[Event]) -> list[Change]:
    if not routine(events):
        return [((), view(room))]
    total, moved = len(room.history), [*map(type, events)].count(Moved)
    changed: list[Change] = [(("deadline",), room.deadline), (("clocks",), _clocks(room))]
    if room.game.slow:
        changed.append((("pending",), room.pending and room.pending.move))
    for n in range(total - moved, total):
        changed.append((("history", n), _shown(room, room.history[n])))
    if moved:
        changed += [
            (("turn",), _turn(room)),
            (("position",), room.game.view(room.position)),
            (("offer",), room.offer),
        ]
    return changed


def _undoable(room: Room) -> LastRuling | None:
    ruling = undoable(room)
    if isinstance(ruling, TimeGiven):
        return LastRuling(room.rulings, "add_time", ruling.seat, ruling.ms // 1000)
    return LastRuling(room.rulings, "take_back", ruling.seat, None) if ruling else None


def you(room: Room, actor: Actor) -> You:
    seats, judge = room.seats_of(actor.person), is_judge(room, actor)
    seat = seats[0] if seats else None
    return You(
        seat=seat,
        judge=judge,
        can_take_back=judge and can_take_back(room),
        calls_left=max((calls_left(room, each) for each in seats), default=0),
        messages=[message for message in room.messages if judge or message.seat in seats],
        undoable=_undoable(room) if judge else None,
        unseated=seat is None and any(actor.person in seated.former for seated in room.seats),
        seats=seats,
    )


def listing(room: Room) -> Listing | None:
    """An unlisted friendly game is in a list that only the organiser sees."""
    listed = room.setup.listed
    if room.phase != "playing" or (room.setup.origin and not listed):
        return None
    names = [seated.player.name for seated in room.seats]
    title = room.setup.origin.title if room.setup.origin else None
    summary = RoomSummary(room.id, room.game.name, names, title)
    return Listing("rooms" if listed else "unlisted_rooms", summary)
