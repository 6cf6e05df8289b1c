"""What can happen in a room, and the state that follows. These records are stored."""

from msgspec.structs import replace

from engine.game import Outcome
from engine.games import Play
from engine.record import Seat, Tagged
from engine.room.state import Played, Player, Room, Setup, Sitter


class Opened(Tagged):
    id: str
    setup: Setup
    players: tuple[Player, ...]
    seed: str
    at: int
    wall: int


class Sat(Tagged):
    player: Player


class Readied(Tagged):
    seat: Seat
    entropy: str
    colour: str | None


class Started(Tagged):
    salt: str
    swap: bool
    at: int


class Moved(Tagged):
    seat: Seat
    play: Play
    at: int


class TieOffered(Tagged):
    seat: Seat


class TieDeclined(Tagged):
    pass


class FellOverdue(Tagged):
    """Time to get ready ran out, and the matter went to the judge."""


class WentMissing(Tagged):
    seat: Seat
    at: int


class ReportedMissing(Tagged):
    seat: Seat


class CameBack(Tagged):
    seat: Seat


class Ended(Tagged):
    outcome: Outcome
    at: int


class Cancelled(Tagged):
    pass


class RematchAsked(Tagged):
    seat: Seat


Event = (
    Opened
    | Sat
    | Readied
    | Started
    | Moved
    | TieOffered
    | TieDeclined
    | FellOverdue
    | WentMissing
    | ReportedMissing
    | CameBack
    | Ended
    | Cancelled
    | RematchAsked
)


def _change_sitter(room: Room, seat: Seat, **changes: object) -> Room:
    sitters = list(room.sitters)
    sitters[seat] = replace(sitters[seat], **changes)
    return replace(room, sitters=tuple(sitters))


def apply(room: Room | None, event: Event) -> Room:
    if isinstance(event, Opened):
        return Room(event.id, event.setup, event.seed, tuple(map(Sitter, event.players)), event.at)
    assert room is not None
    match event:
        case Moved(seat, play, at):
            return replace(
                room,
                position=room.game.apply(room.position, play, at - room.since),
                since=at,
                decision=room.decision + 1,
                history=(*room.history, Played(seat, play, at)),
                offer=room.offer if room.offer == seat else None,  # moving declines an offer
            )
        case Sat(player):
            return replace(room, sitters=(*room.sitters, Sitter(player)))
        case Readied(seat, entropy, colour):
            return _change_sitter(room, seat, entropy=entropy, colour=colour)
        case Started(salt, swap, at):
            return replace(
                room,
                phase="playing",
                overdue=False,
                salt=salt,
                sitters=room.sitters[::-1] if swap else room.sitters,
                position=room.game.start(room.setup.rules, room.setup.deciding),
                since=at,
            )
        case TieOffered(seat):
            return replace(_change_sitter(room, seat, offered_at=room.decision), offer=seat)
        case TieDeclined():
            return replace(room, offer=None)
        case FellOverdue():
            return replace(room, overdue=True)
        case WentMissing(seat, at):
            return _change_sitter(room, seat, gone_since=at)
        case ReportedMissing(seat):
            return _change_sitter(room, seat, reported_gone=True)
        case CameBack(seat):
            return _change_sitter(room, seat, gone_since=None, reported_gone=False)
        case Ended(outcome, at):
            return replace(room, phase="over", outcome=outcome, ended_at=at, offer=None)
        case Cancelled():
            return replace(room, phase="cancelled")
        case RematchAsked(seat):
            return _change_sitter(room, seat, wants_rematch=True)
