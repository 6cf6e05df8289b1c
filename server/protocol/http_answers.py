"""The JSON bodies of HTTP answers. A file format's own structs are beside its reader or writer."""

from typing import Literal

from msgspec import Raw

from engine.structs import Struct

System = Literal["windows", "macos", "linux", "wsl"]


class HttpRefusal(Struct):
    code: str
    """A `Refusal`'s code."""
    detail: str


class Health(Struct):
    status: Literal["ok", "draining", "storage_unavailable"]


class TournamentId(Struct):
    """The tournament that a join code names, or that a request has made or changed."""

    id: str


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


class Replay(Struct, rename={"first": "from"}):
    """One page of a game's positions, from the one after `first` plays."""

    first: int
    plays: int
    positions: list[Raw]
