"""From a move to its events, whoever makes it."""

from engine.game import Outcome
from engine.games import Move
from engine.job import Task
from engine.refusal import Refusal
from engine.room import events as e
from engine.room.state import Room
from engine.seats import Seat

_PLAYS = (e.Moved, e.SeatLeft)


def attempt(room: Room, move: Move, now: int) -> list[e.Event]:
    if not isinstance(move, room.game.moves):
        raise Refusal("illegal_move", "that move belongs to another game")
    play = room.game.decide(room.position, move, room.chance.below)
    if isinstance(play, Task):
        return [e.Began(room.turn, move, now)]
    return [e.Moved(room.turn, play, now)]


def give_up(room: Room, seat: Seat, reason: str, now: int) -> e.Ended | e.SeatLeft:
    result = room.game.leave(room.position, seat, reason)
    return e.Ended(result, now) if isinstance(result, Outcome) else e.SeatLeft(seat, result, now)


def follow_up(room: Room, event: e.Event) -> e.Ended | None:
    """Ends the game if the play just applied has won or tied it."""
    if isinstance(event, _PLAYS) and (outcome := room.verdict):
        return e.Ended(outcome, event.at)
    return None
