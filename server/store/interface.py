"""What the server needs from a store."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from engine.structs import Struct

FORMAT = 1
"""The version of everything stored: the layout and the events in it."""


class Conflict(Exception):
    """The stream is not at the expected number. Nothing was written."""


class Erased(Exception):
    """The stream was deleted, and its tombstone keeps it from coming back."""


class Unavailable(Exception):
    """The store failed. An append may or may not have been written."""


class Row(NamedTuple):
    seq: int
    command: str | None
    """The sender and id of the command that caused this event."""
    data: bytes


class Append(Struct):
    """New events, with all that is derived from the state after them. All or nothing."""

    stream: str
    expected: int
    rows: Sequence[Row]
    wake: int | None = None
    list_name: str | None = None
    listing: bytes | None = None
    keep: int | None = None


Role = Literal["player", "observer"]


class Attendance(NamedTuple):
    observers: int
    present: list[bool]
    """For each of the people who were asked about."""


class Listener(Protocol):
    """News from the other nodes. It may come late or twice."""

    def appended(self, stream: str, rows: list[Row]) -> None: ...

    def subscribed(self, stream: str) -> None:
        """Its news starts now, and there may have been some before."""

    def presence_changed(self, stream: str) -> None:
        """Somebody came or went."""

    def invalidate(self, streams: Sequence[str] | None) -> None:
        """What is cached of these, or of all, may no longer be the start of their logs."""


class Peers(Protocol):
    """The nodes that share a store."""

    listener: Listener | None

    def follow(self, stream: str) -> None:
        """Asks for its news."""

    def unfollow(self, stream: str) -> None: ...

    def set_presence(self, stream: str, person: str, role: Role | None) -> None:
        """How a person has a stream open on this node. It lapses with the node."""

    async def attendance(self, stream: str, people: Sequence[str]) -> Attendance:
        """On all nodes together."""

    async def observers(self, streams: Sequence[str]) -> list[int]: ...


class Store(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if no other node can share this store."""

    @property
    def secret(self) -> str:
        """Random, made with the store, and the same for every node that shares it."""

    @property
    def failing(self) -> bool:
        """Whether the last write, a heartbeat perhaps, failed."""

    def now(self) -> int:
        """Game time, in milliseconds."""

    def hold(self) -> int:
        """For how many more milliseconds game time stands still, after a gap."""

    def retire(self) -> None:
        """This node takes no more moves, so it no longer keeps game time going."""

    async def append(self, append: Append) -> None:
        """Returns only once the append would survive a crash."""

    async def read(self, stream: str, after: int) -> list[Row]:
        """Raises Conflict if the log ends before `after`."""

    async def read_all(self, streams: Sequence[str]) -> dict[str, list[Row]]:
        """Their whole logs, as of one moment."""

    async def restore(self, appends: Sequence[Append]) -> None:
        """Creates all of these streams, over their tombstones if need be, or none."""

    async def erase(self, streams: Sequence[str]) -> None:
        """Leaves tombstones, and no trace of the events in any file."""

    async def find(self, prefix: str) -> str | None:
        """The newest stream whose id starts so."""

    async def count(self, prefix: str) -> int:
        """The streams whose id starts so, without the erased ones."""

    async def count_waking(self) -> int:
        """The streams that have a wake time."""

    async def due(self, by: int, limit: int) -> list[str]:
        """The streams whose wake time is at most `by`, earliest first. It claims them, and leaves
        out those that a living peer has claimed, by this call or by writing to them last."""

    async def listings(self, list_name: str, limit: int) -> list[bytes]:
        """Newest stream first."""

    async def close(self) -> None: ...
