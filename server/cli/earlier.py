"""An earlier start on the same data: its server if that still runs, and otherwise its port."""

import http.client
import time
from contextlib import closing, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import msgspec

from server.cli.admin_link import address_and_key, admin_link
from server.cli.data_folder import is_served, last_address
from server.cli.setup import USUAL_PORT, Setup
from server.errors import UserError
from server.protocol.http_answers import Network
from server.system import network

PATIENCE_SECONDS = 30
"""For a server that is starting or stopping."""
ANSWER_SECONDS = 3
NEARBY_PORTS = 20
_POLL_SECONDS = 0.1


class Console(NamedTuple):
    """The way in to a server on this computer."""

    local_address: str
    key: str

    @property
    def link(self) -> str:
        return admin_link(self.local_address, self.key)

    def hall_address(self) -> str | None:
        """What players open just now, or None if the server does not answer to this key."""
        headers = {"Authorization": f"Bearer {self.key}".encode()}
        # Not urllib, which would send the key through the school's proxy.
        host = urlsplit(self.local_address).netloc
        with (
            suppress(OSError, http.client.HTTPException, msgspec.DecodeError),
            closing(http.client.HTTPConnection(host, timeout=ANSWER_SECONDS)) as connection,
        ):
            connection.request("GET", "/api/network", headers=headers)
            found = msgspec.json.decode(connection.getresponse().read(), type=Network).addresses
            return found[0].url if found else self.local_address
        return None


def running_console(setup: Setup) -> Console | None:
    """Raises TimeoutError if a server holds the data folder and does not answer."""
    if setup.redis:
        console = _stored_console(setup)
        return console if console and console.hall_address() else None
    deadline = time.monotonic() + PATIENCE_SECONDS
    while is_served(setup.folder):
        if (console := _stored_console(setup)) and console.hall_address():
            return console
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(_POLL_SECONDS)
    return None


def last_port(setup: Setup) -> int:
    """The port to try first, since printed cards carry it."""
    if setup.redis:
        address = console.local_address if (console := _stored_console(setup)) else None
    else:
        address = last_address(setup.folder)
    with suppress(ValueError):
        return urlsplit(address or "").port or USUAL_PORT
    return USUAL_PORT


def free_port(host: str, wanted: int) -> int:
    """A nearby one if possible: the system's own choice is one that it also lends to others."""
    nearby = range(wanted, min(wanted + NEARBY_PORTS, 65_536))
    return next((port for port in nearby if not network.is_taken(host, port)), 0)


def _stored_console(setup: Setup) -> Console | None:
    with suppress(UserError):  # nothing is stored yet, or the start will name the fault
        return Console(*address_and_key(setup.folder, setup.redis))
    return None
