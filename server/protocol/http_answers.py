"""The JSON bodies of HTTP answers. A file format's own structs are beside its reader or writer."""

from typing import Literal

from msgspec import Raw

from engine.structs import Struct

System = Literal["windows", "macos", "linux", "wsl"]
WhyNoStop = Literal["managed", "remote"]


class HttpRefusal(Struct):
    code: str
    """A `Refusal`'s code."""
    detail: str


class Health(Struct):
    status: Literal["ok", "draining", "storage_unavailable"]


class TournamentId(Struct):
    """The tournament that a join code names, or that a request has made or changed."""

    id: str


class Imported(TournamentId):
    missing: list[str]
    """The streams that the file lacks, wholly or in part, as its server's data was damaged."""


class DamagedStream(Struct):
    id: str
    event: int
    """The number of the first event that cannot be read."""
    name: str | None
    """A tournament's name, or a room's players, as far as they can be read."""
    tournament: str | None
    """The id of the tournament that it is, or belongs to."""


class Storage(Struct):
    damaged: list[DamagedStream]
    used_bytes: int | None
    limit_bytes: int | None
    """Redis's `maxmemory`. None if there is none, or it is not told."""
    nearly_full: bool
    full: bool


class NetworkAddress(Struct):
    url: str
    adapter: str
    virtual: bool
    devices: int
    """How many other devices have come to this address."""


class Network(Struct):
    system: System
    port: int
    public: bool
    """Whether the one address is the server's public URL."""
    addresses: list[NetworkAddress]


class ServerState(Struct):
    public_address: str | None
    fixed_address: bool
    """Whether it was given at the start, so that the console cannot change it."""
    why_no_stop: WhyNoStop | None
    """Why this device cannot stop the server."""
    sample: str | None
    """The latest sample tournament, which may have been deleted."""


class Replay(Struct, rename={"first": "from"}):
    """One page of a game's positions, from the one after `first` plays."""

    first: int
    plays: int
    positions: list[Raw]
