"""All that the server may send on the socket."""

from msgspec import Raw

from engine.stream import Change
from engine.structs import Struct, Tagged

# Replies


class Welcome(Tagged):
    version: int
    organiser: bool
    address: str
    now: int
    hold: int
    missing: dict[str, str]
    """The games that this server cannot run online, each with the reason."""
    stalled: bool
    """Nothing can be stored just now."""
    epoch: str
    """A stream's `seq` means the same only within one epoch."""
    restored: int
    """When a backup was last restored, or 0. Commands from before it should not be sent again."""
    public_address: str | None
    """What links and QR codes carry, if it is set."""


class Pong(Tagged):
    now: int
    hold: int
    stalled: bool
    public_address: str | None


class Ack(Tagged):
    """A command has been stored."""

    id: str
    stream: str
    seq: int


class Answer(Tagged):
    id: str
    answer: Struct


class Refused(Tagged, omit_defaults=True):
    code: str
    """A `Refusal`'s code."""
    detail: str
    id: str | None
    stream: str | None
    advice: Struct | None = None


# Pushes to those who watch a stream


class View(Tagged):
    stream: str
    seq: int
    view: Raw
    """The stream's public view, encoded once for all its watchers."""
    you: Struct


class Patch(Tagged, omit_defaults=True):
    stream: str
    seq: int
    changes: list[Change]
    you: Struct | None = None
    """Sent only when it has changed."""


class Presence(Tagged):
    stream: str
    watching: int
    online: list[bool]
    """By seat."""


class Odds(Tagged):
    stream: str
    seq: int
    chance: float
    """That seat 0 wins."""


ServerMessage = Welcome | Pong | Ack | Answer | Refused | View | Patch | Presence | Odds
