"""What the server needs from a store."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from engine.structs import Struct

FORMAT = 2
"""The version of everything stored: the layout and the events in it."""


class Conflict(Exception):
    """The stream is not at the expected number. Nothing was written."""


class Erased(Exception):
    """The stream was deleted, and its tombstone keeps it from coming back."""


class Unavailable(Exception):
    """The store failed. An append may or may not have been written."""


class DamagedLog(Exception):
    """A stored event is altered or lost. Its stream cannot be read; all others can."""

    def __init__(self, stream: str, event: int, fault: str = "is damaged") -> None:
        super().__init__(stream, event, fault)
        self.stream, self.event, self.fault = stream, event, fault

    def __str__(self) -> str:
        return f"in {self.stream}, event {self.event} {self.fault}"


class Row(NamedTuple):
    """One stored event."""

    seq: int
    command: str | None
    """The sender and id of the command that caused this event."""
    data: bytes


class Log(NamedTuple):
    """What can be read of a stream."""

    rows: list[Row]
    """Those that match their checksums, before and after any damage."""
    head: int
    """The number of the stream's last event."""
    damaged: int | None
    """The number of the first event that is altered or lost."""


class Append(Struct):
    """New events, with all that is derived from the state after them. It is written atomically."""

    stream: str
    expected: int
    """The number of the stream's last event before these."""
    rows: Sequence[Row]
    wake: int | None = None
    """The game time at which the stream is next due; 0 is at once."""
    list_name: str | None = None
    listing: bytes | None = None
    keep: int | None = None
    """How many of the latest events to keep; None keeps all."""
    deletes: bool = False
    """Whether it leads to an erasure, so that even a full Redis must take it."""


class Memory(NamedTuple):
    """A store's memory, in bytes."""

    used: int
    limit: int


Role = Literal["player", "observer"]


class Attendance(NamedTuple):
    """Who has a stream open."""

    observers: int
    present: list[bool]
    """For each of the people who were asked about."""


class Listener(Protocol):
    """News from the other nodes. It may come late or twice."""

    def appended(self, stream: str, rows: list[Row]) -> None: ...

    def subscribed(self, stream: str) -> None:
        """The stream's news starts now, so earlier appends may have been missed."""

    def presence_changed(self, stream: str) -> None:
        """Somebody has opened or closed the stream."""

    def invalidate(self, streams: Sequence[str] | None) -> None:
        """These logs, or all if None, may have been replaced, so cached copies are void."""


class Peers(Protocol):
    """The nodes that share a store."""

    listener: Listener | None

    def follow(self, stream: str) -> None:
        """Subscribes to the stream's news."""

    def unfollow(self, stream: str) -> None: ...

    def set_presence(self, stream: str, person: str, role: Role | None) -> None:
        """Says in which role a person has a stream open here. It expires if this node dies."""

    async def attendance(self, stream: str, people: Sequence[str]) -> Attendance:
        """Counts the stream's observers, and looks for these people, on all nodes."""

    async def observers(self, streams: Sequence[str]) -> list[int]: ...


class Store(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if no other node can share this store."""

    @property
    def secret(self) -> str:
        """A random value, made with the store, and the same for every node that shares it."""

    @property
    def is_new(self) -> bool:
        """Whether it is known to have been created by this run of the server."""

    @property
    def restored(self) -> int:
        """When a backup was last restored, in Unix milliseconds, or 0."""

    @property
    def failing(self) -> bool:
        """Whether the last write, a heartbeat perhaps, failed."""

    @property
    def full(self) -> bool:
        """Whether it is failing only for lack of memory, and so still reads and erases."""

    async def memory(self) -> Memory | None:
        """None if it has no limit, or does not tell."""

    def now(self) -> int:
        """Game time, in milliseconds."""

    def hold(self) -> int:
        """For how many more milliseconds game time stands still, after a gap."""

    def retire(self) -> None:
        """Stops keeping game time going, because this node takes no more moves."""

    async def append_all(self, appends: Sequence[Append]) -> list[Exception | None]:
        """Returns once the appends would survive a crash, with None or a fault for each.

        A fault is Conflict, Erased or Unavailable. The last may also be raised, for them all.
        """

    async def read(self, stream: str, after: int) -> list[Row]:
        """Raises Conflict if the log ends before `after`, or DamagedLog."""

    async def salvage(self, streams: Sequence[str]) -> dict[str, Log]:
        """The streams' logs as of one moment, with what is left of any damaged one."""

    async def restore(self, appends: Sequence[Append]) -> None:
        """Creates all of these streams, over their tombstones if need be, or none.

        It also lifts the tombstones that were left together with the first stream's: an earlier
        copy of a tournament will open its later rooms again, under the same ids.
        """

    async def erase(self, streams: Sequence[str]) -> None:
        """Leaves tombstones, and no trace of the events in any file. A tournament comes first."""

    async def find(self, prefix: str) -> str | None:
        """The newest stream whose id has this prefix."""

    async def mentioning(self, prefix: str, text: str) -> list[str]:
        """The streams with this prefix whose first event has this text. It reads them all."""

    async def count(self, prefix: str) -> int:
        """How many streams have ids with this prefix, not counting erased ones."""

    async def count_waking(self) -> int:
        """How many streams have a wake time."""

    async def due(self, by: int, limit: int) -> list[str]:
        """Claims and returns the streams whose wake time is at most `by`, earliest first.

        It leaves out those that a living peer has claimed, by this call or by writing to them last.
        """

    async def listings(self, list_name: str, limit: int) -> list[bytes]:
        """The encoded listings in a list, newest stream first."""

    async def close(self) -> None: ...
