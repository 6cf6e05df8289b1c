"""From a move to its events, whoever makes it."""

from engine.games import Move, Play
from engine.job import Task
from engine.refusal import Refusal
from engine.room import events as e
from engine.room.apply import moved
from engine.room.state import Room


def attempt(room: Room, move: Move, now: int) -> list[e.Event]:
    if not isinstance(move, room.game.moves):
        raise Refusal("illegal_move", "that move belongs to another game")
    play = room.game.decide(room.position, move, room.chance.below)
    if isinstance(play, Task):
        return [e.Began(room.turn, move, now)]
    return record_play(room, play, now)


def record_play(room: Room, play: Play, now: int) -> list[e.Event]:
    """A play, by a player or for one, and the end of the game if it brings it."""
    event = e.Moved(room.turn, play, now)
    outcome = room.game.outcome(moved(room, event).position)
    return [event, e.Ended(outcome, now)] if outcome else [event]
