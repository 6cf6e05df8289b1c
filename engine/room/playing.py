"""From a move to its events, whoever makes it."""

from engine.games import Move
from engine.job import Task
from engine.refusal import Refusal
from engine.room import events as e
from engine.room.state import Room


def attempt(room: Room, move: Move, now: int) -> list[e.Event]:
    if not isinstance(move, room.game.moves):
        raise Refusal("illegal_move", "that move belongs to another game")
    play = room.game.decide(room.position, move, room.chance.below)
    if isinstance(play, Task):
        return [e.Began(room.turn, move, now)]
    return [e.Moved(room.turn, play, now)]


def follow_up(room: Room, event: e.Event) -> e.Ended | None:
    """Ends the game if the move just applied has won or tied it."""
    if isinstance(event, e.Moved) and (outcome := room.game.outcome(room.position)):
        return e.Ended(outcome, event.at)
    return None
