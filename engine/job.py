"""Slow work that a stream asks for. A worker process does it, and a command brings the result."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from engine.structs import Struct, Tagged


class Task(NamedTuple):
    """A call without I/O. Its function is importable, and its arguments can be pickled."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]


class Choice(NamedTuple):
    """Asks a bot for its move. It is given only what an observer of the room can see."""

    game: str
    level: str
    rules: Struct
    position: Struct
    plays: tuple[Struct, ...]
    seed: str


class Job(NamedTuple):
    key: str
    """Never the same for two pieces of work in one stream."""
    work: Task | Choice
    lane: Literal["urgent", "practice", "quick", "search", "pairing"]
    """The queue that it waits in; see `Workers` in server/work/lanes.py."""
    done: Callable[[Any], Tagged]
    """Makes the command that brings the result to the stream."""
    failed: Tagged
    """The command that the stream gets if the work keeps failing."""
    least_ms: int = 0
    """A result that comes sooner is held back, so that people can follow."""
