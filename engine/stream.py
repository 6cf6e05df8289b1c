"""What a kind of stream (room, tournament, queue) gives the server to run."""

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
"""Put this value at this path of a view. The empty path replaces the whole view."""

ListName = Literal["rooms", "tournaments", "unlisted"]


class Actor(Struct):
    """Who is speaking. `person` is the hash of a device's token."""

    person: str
    organiser: bool = False


SERVER = Actor("")
BOT = "bot"
"""The person in a bot's seat. No token hashes to it, and it is always present."""


class Context(Struct):
    """All that a decision may know of the world outside its stream."""

    stream: str
    actor: Actor
    now: int
    """Game time in milliseconds. It stands still while nothing can be stored."""
    wall: int
    """Unix time in milliseconds, for the record alone."""
    fresh_seed: Callable[[], str]
    present: Container[str]
    """The people who have this stream open."""
    missing: Container[str] = ()
    """The games that this server cannot run online."""


class Tick(Tagged):
    """The stream's wake time may have come. An early tick does no harm."""


class Letter(Struct):
    """A command for another stream. It is delivered in order, and stays due until it is."""

    to: str
    command: Tagged


class Posted(Tagged):
    """An event of any stream: the letters of its events up to this number were delivered."""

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
    apply: Callable[[S | None, Any], S]
    follow_up: Callable[[S, Any], Tagged | None] = lambda *_: None
    """One more event for a decision, given its last event and the state after that. It spares
    `decide` applying a move only to see whether the game has ended."""
    letters: Callable[[S, Any], Sequence[Letter]]
    """What an event has to tell other streams, given the state after it."""
    wake_at: Callable[[S, int], int | None]
    view: Callable[[S], Struct]
    changes: Callable[[S, Sequence[Any]], list[Change]]
    """What these events changed in the view, given the state after them."""
    you: Callable[[S, Actor], Struct]
    """The private part of the view."""
    answer: Callable[[S, Any, Actor, int], Struct] | None = None
    """Answers a question, such as a preview, at a wall time and without changing anything."""
    listing: Callable[[S], Listing | None] = lambda _: None
    players: Callable[[S], Sequence[str]] = lambda _: ()
    """The people who are not counted as observers, by seat."""
    to_erase: Callable[[S], Sequence[str]] = lambda _: ()
    """The streams to erase, once this one has been deleted."""
    routine: Callable[[Sequence[Any]], bool] = lambda _: False
    """Whether these events leave `listing` and `players` as they were."""
    concerned: Callable[[S, Sequence[Any]], Container[str]] = lambda *_: ()
    """Besides organisers, the only people whose `you` routine events may have changed."""
    job: Callable[[S], Job | None] = lambda _: None
    """A stream with a job must stay due, so that one lost in a crash is done again."""
    keep: int | None = None
    """How many of the latest events are enough to rebuild the state; None keeps all."""


def stream_id(prefix: str, *origin: object) -> str:
    """Name a stream after its cause, so that creating it twice creates it once."""
    digest = hashlib.sha256("\n".join(map(str, origin)).encode()).digest()
    return f"{prefix}-{base64.b32encode(digest)[:12].decode().lower()}"


def next_poll(now: int, every: int) -> int:
    """The next multiple of `every`: a busy stream cannot keep putting it off."""
    return (now // every + 1) * every
