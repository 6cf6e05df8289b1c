"""A tablet or a computer that is one of the hall's numbered tables."""

from typing import Literal

from engine.ids import EntryId
from engine.structs import Struct

Link = Literal["online", "missed", "offline"]
"""A device that has been `missed` may only be reloading, so it keeps its call."""


class Device(Struct):
    person: str
    """As `Actor.person`. Empty once revoked: the table then waits for the next device to join."""
    games: tuple[str, ...]
    """Those that it serves. A spare has none."""
    link: Link = "online"
    link_since: int = 0


class DeviceInvitation(Struct):
    code: str
    games: tuple[str, ...]
    until: int
    """Unix milliseconds."""


class AtDevice(Struct):
    """Where a game on a shared device is played."""

    table: int
    remote: EntryId | None = None
    """A player who is not in the hall, and keeps their seat on their own phone."""
