"""A game's public record: its seed, moves and end. See docs/programmer/fairness.md."""

from collections.abc import Iterable
from typing import Literal

from msgspec import UNSET, UnsetType

from engine.chance import commitment
from engine.games import Move, Play, Rules
from engine.ids import CupId, EntryId, MatchId
from engine.room import events as e
from engine.room.apply import apply
from engine.room.state import Phase, Room
from engine.seats import Seat, SeatOfTwo
from engine.structs import Number, Struct, Tagged

FirstBy = Literal["lot", "age", "turn"]


class Contestant(Struct):
    name: str
    entry: EntryId | None
    bot: str | None
    entropy: str | None
    """None for somebody who never said "ready"."""


class Fixture(Struct):
    tournament: str
    cup: CupId
    match: MatchId | None
    """None is an extra game, which `attempt` numbers."""
    attempt: int


class Began(Tagged):
    seat: Seat
    spent: int
    move: Move


class Moved(Tagged):
    seat: Seat
    spent: int
    play: Play


class SeatLeft(Tagged):
    seat: Seat
    spent: int
    """0 for a player who was not on turn."""
    play: Play


class GivenBack(Tagged):
    pass


class TakenBack(Tagged):
    pass


class TimeAdded(Tagged):
    seat: SeatOfTwo
    ms: Number


class Undone(Tagged):
    """The last added time or take-back no longer stands."""


Step = Began | Moved | SeatLeft | GivenBack | TakenBack | TimeAdded | Undone


class Ending(Struct, omit_defaults=True):
    winner: Seat | None
    reason: str
    spent: int
    """Milliseconds used on the decision that was open when the game ended."""
    order: tuple[Seat, ...] = ()


class GameRecord(Struct):
    id: str
    origin: Fixture | None
    rules: Rules
    deciding: bool
    players: tuple[Contestant, ...]
    """In the order they sat down."""
    commitment: str
    seed: str
    salt: str
    first: Seat | None
    """Which of the players took seat 0. None if the game never started."""
    first_by: FirstBy | None
    phase: Phase
    outcome: Ending | None
    log: tuple[Step, ...]
    ended_by_organiser: bool = False
    seating: tuple[Seat, ...] | UnsetType = UNSET
    """Which of the players took each seat, if there are more than two."""
    shared_device: bool = False

    @property
    def is_extra(self) -> bool:
        return self.origin is not None and self.origin.match is None

    @property
    def is_closed(self) -> bool:
        return self.phase in ("over", "cancelled")

    @property
    def arrivals(self) -> tuple[int, ...]:
        return self.seating or ((1, 0) if self.first else (0, 1))

    def seated(self, seat: Seat) -> Contestant:
        return self.players[self.arrivals[seat]]


def game_record(events: Iterable[e.Event]) -> GameRecord:
    """The record holds the seed, so hand it out only once the room has closed."""
    room: Room | None = None
    log: list[Step] = []
    started: e.Started | None = None
    outcome = None
    for event in events:
        if room is not None:
            if step := _step(room, event):
                log.append(step)
            elif isinstance(event, e.Started):
                started = event
            elif isinstance(event, e.Ended):
                spent = room.spent_by(event.at) if room.phase == "playing" else 0
                outcome = Ending(
                    event.outcome.winner, event.outcome.reason, spent, event.outcome.order
                )
        room = apply(room, event)
    assert room is not None
    origin, seats = room.setup.origin, room.seats
    if started:
        seats = tuple(seats[started.arrivals.index(arrival)] for arrival in range(len(seats)))
    return GameRecord(
        id=room.id,
        origin=Fixture(origin.tournament, origin.cup, origin.match, origin.attempt)
        if origin
        else None,
        rules=room.setup.rules,
        deciding=room.setup.deciding,
        players=tuple(
            Contestant(seated.player.name, seated.player.entry, seated.player.bot, seated.entropy)
            for seated in seats
        ),
        commitment=commitment(room.seed),
        seed=room.seed,
        salt=room.salt,
        first=started.arrivals[0] if started else None,
        first_by=_first_by(room) if started else None,
        phase=room.phase,
        outcome=outcome,
        log=tuple(log),
        ended_by_organiser=room.ended_by_organiser,
        seating=started.seating if started else UNSET,
        shared_device=room.shared,
    )


def _first_by(room: Room) -> FirstBy:
    return "age" if room.youngest_first else "lot" if room.setup.by_lot else "turn"


def _step(room: Room, event: e.Event) -> Step | None:
    match event:
        case e.Began(seat, move, at):
            return Began(seat, room.spent(at), move)
        case e.Moved(seat, play, at):
            return Moved(seat, room.spent(at), play)
        case e.SeatLeft(seat, play, at):
            return SeatLeft(seat, room.spent(at) if seat == room.turn else 0, play)
        case e.GivenBack():
            return GivenBack()
        case e.TakenBack():
            return TakenBack()
        case e.TimeAdded(seat, ms):
            return TimeAdded(seat, ms)
        case e.Undone():
            return Undone()
    return None
