"""The interface between the engine and the server: a `Kind` is the rules of one kind of stream.

A stream is a numbered log of events. A room, a tournament and a queue are each one.
"""

import base64
import hashlib
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from engine.job import Job
from engine.structs import Struct, Tagged

S = TypeVar("S")

Path = tuple[str | int, ...]
Change = tuple[Path, object]
"""A path into a view, and the new value there. The empty path replaces the whole view."""

ListName = Literal["rooms", "unlisted_rooms", "tournaments", "unlisted"]


class Actor(Struct):
    """The sender of a command. `person` is the hash of a device's token."""

    person: str
    organiser: bool = False


SERVER = Actor("")
ORGANISER = Actor("", organiser=True)
"""The server, when it acts for whoever holds the organiser's key."""
BOT = "bot"
"""The person in a bot's seat. No token hashes to it, and it is always present."""


class Context(Struct):
    """All that a decision may know of the world outside its stream."""

    stream: str
    actor: Actor
    now: int
    """Game time in milliseconds. It stands still while nothing can be stored."""
    wall: int
    """Unix time in milliseconds, for dates and ages. No deadline uses it."""
    fresh_seed: Callable[[], str]
    present: Container[str]
    """The people who have this stream open."""
    missing: Container[str] = ()
    """The games that this server cannot run online."""


class Tick(Tagged):
    """Tells a stream to check its deadlines. It may come early, and then does nothing."""


class Letter(Struct):
    """A command from one stream to another, delivered in order and at least once."""

    to: str
    command: Tagged


class Posted(Tagged):
    """An event of any stream: the letters of all its events up to this number were delivered."""

    through: int


class Listing(Struct):
    """A stream's line in a list, such as the list of live games."""

    list_name: ListName
    summary: Struct


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind(Generic[S]):
    """The rules of one kind of stream. A stream's state is None until its first event."""

    events: Any
    """The union of its event types."""
    commands: Any
    """The union of the commands that clients may send it."""
    decide: Callable[[S | None, Any, Context], Sequence[Tagged]]
    """The events that a command leads to. It raises a Refusal to turn the command down."""
    apply: Callable[[S | None, Any], S]
    follow_up: Callable[[S, Any], Tagged | None] = lambda *_: None
    """One more event for a decision, given its last event and the state after that. It spares
    `decide` applying a move only to see whether the game has ended."""
    letters: Callable[[S, Any], Sequence[Letter]]
    """What an event has to tell other streams, given the state after it."""
    wake_at: Callable[[S, int], int | None]
    """The game time at which the stream next needs a Tick, given the time now."""
    view: Callable[[S], Struct]
    """What every watcher sees."""
    changes: Callable[[S, Sequence[Any]], list[Change]]
    """What these events changed in the view, given the state after them."""
    you: Callable[[S, Actor], Struct]
    """What only this watcher sees."""
    answer: Callable[[S, Any, Actor, int], Struct] | None = None
    """Answers a question, such as a preview, at a wall time and without changing anything."""
    listing: Callable[[S], Listing | None] = lambda _: None
    players: Callable[[S], Sequence[str]] = lambda _: ()
    """The people who are not counted as observers, by seat."""
    to_erase: Callable[[S], Sequence[str]] = lambda _: ()
    """The streams to erase, once this one has been deleted."""
    may_expire: Callable[[S], bool] = lambda _: False
    """Whether it is over, and no other stream needs it."""
    routine: Callable[[Sequence[Any]], bool] = lambda _: False
    """Whether these events, such as a move, leave `listing` and `players` as they were. The
    server takes a faster path for them."""
    concerned: Callable[[S, Sequence[Any]], Container[str]] = lambda *_: ()
    """Besides organisers, the only people whose `you` routine events may have changed."""
    job: Callable[[S], Job | None] = lambda _: None
    """Slow work for a worker. Keep a wake time meanwhile, so that a crash cannot lose the job."""
    keep: int | None = None
    """How many of the latest events are enough to rebuild the state; None keeps all."""


def stream_id(prefix: str, *origin: object) -> str:
    """Derives an id from what caused the stream, so that a repeated command finds the same one."""
    digest = hashlib.sha256("\n".join(map(str, origin)).encode()).digest()
    return f"{prefix}-{base64.b32encode(digest)[:12].decode().lower()}"


def next_poll(now: int, every: int) -> int:
    """The next multiple of `every`. Unlike `now + every`, new events cannot keep putting it off."""
    return (now // every + 1) * every
