"""A request's client address, and how much of its limits that address has used."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from aiohttp import web

from engine.refusal import Refusal
from server.web import origins
from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit, Throttle, TokenBucket
from server.web.options import Networks, networks

log = logging.getLogger(__name__)

LOCAL = "local"
"""The server's own machine, where demos and benchmarks run: only `pace` applies to it."""
OTHERS = "others"
"""Shared by unreadable addresses, and by new ones once too many are known."""
FORWARDED = "forwarded"
"""Shared by all who come through a proxy on this machine that does not say who they are."""
_LOOPBACK = networks("127.0.0.0/8 ::1")
LOG_SECONDS = 60
REST = 0.5
"""The pause after a view, as a share of its time: a command needs several turns of the loop."""


class ClientAddress:
    """One address's use of the server. It may be one phone, or a whole hall behind a router."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.local = address == LOCAL
        self.sockets = 0
        self.api_requests = 0
        self.uploads = 0
        self.requests = Throttle(limits.REQUESTS)
        self.api = Throttle(limits.API_REQUESTS)
        self.messages = TokenBucket(limits.ADDRESS_MESSAGES)
        self.rooms = TokenBucket(limits.ADDRESS_ROOMS)
        self.upload_time = TokenBucket(limits.UPLOAD_SECONDS)
        self._paces: dict[tuple[str, RateLimit], Throttle] = {}
        self._view_time = TokenBucket(limits.VIEW_MILLISECONDS)
        self._viewing = asyncio.Lock()
        self._rested_at = 0.0
        self._quiet_until = 0.0

    @property
    def idle(self) -> bool:
        """Whether it has nothing open and owes nothing, so that forgetting it changes nothing."""
        buckets = (
            self.requests.bucket,
            self.api.bucket,
            self.messages,
            self.rooms,
            self.upload_time,
            self._view_time,
        )
        busy = self.sockets or self.api_requests or self._paces
        return not busy and all(bucket.full for bucket in buckets)

    def pace(self, tournament: str, limit: RateLimit) -> Throttle:
        """The line in which this address's visitors wait to change a tournament's people."""
        if (tournament, limit) not in self._paces:
            self._paces[tournament, limit] = Throttle(limit)
        return self._paces[tournament, limit]

    def forget_idle_paces(self) -> None:
        paces = self._paces.items()
        self._paces = {key: pace for key, pace in paces if pace.waiting or not pace.bucket.full}

    async def wait_to_view(self, gone: Callable[[], bool]) -> None:
        """Waits until this address may be sent a whole view.

        Its views go one at a time, so that the loop attends to the games in between.
        """
        if not self.local:
            async with self._viewing:
                if gone():  # or phones that gave up and came back would wait behind themselves
                    raise Refusal("too_fast", "the connection closed while it waited")
                rest = self._rested_at - time.monotonic()
                await asyncio.sleep(max(rest, self._view_time.delay()))

    @contextmanager
    def charging_view(self) -> Iterator[None]:
        """Charges the block's CPU time to this address."""
        began = time.thread_time()
        yield
        if not self.local:
            took = time.thread_time() - began
            self._view_time.spend(took * 1000)
            self._rested_at = time.monotonic() + took * REST

    def log_limit(self, limit: str) -> None:
        """Logs that a limit was reached, but seldom, or a flood would fill the log."""
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + LOG_SECONDS
            log.warning("a limit was reached", extra={"address": self.address, "limit": limit})


CLIENT_ADDRESS = web.RequestKey("client", ClientAddress)


class ClientAddresses:
    def __init__(self, proxies: Networks) -> None:
        self._proxies = proxies
        self._known: dict[str, ClientAddress] = {}

    def of(self, request: web.Request, public_url: str | None = None) -> ClientAddress:
        forwarded = request.headers.getall("X-Forwarded-For", ())
        # A public address says that there is a tunnel, and a tunnel ends on this machine.
        proxies = (*self._proxies, *_LOOPBACK) if public_url else self._proxies
        address = address_of(request.remote or "", forwarded, proxies)
        if address == LOCAL and origins.is_forwarded(request, public_url):
            address = FORWARDED
        if address not in self._known and len(self._known) >= limits.ADDRESSES:
            address = OTHERS
        if address not in self._known:
            self._known[address] = ClientAddress(address)
        return self._known[address]

    def forget_idle(self) -> None:
        for each in self._known.values():
            each.forget_idle_paces()
        self._known = {name: each for name, each in self._known.items() if not each.idle}


def address_of(peer: str, forwarded: Sequence[str], proxies: Networks) -> str:
    """The client address. A hop in X-Forwarded-For counts only if a trusted proxy added it."""
    address, hops = _parsed(peer), ",".join(forwarded).split(",") if forwarded else []
    while hops and address and any(address in network for network in proxies):
        address = _parsed(hops.pop())
    if address is None:
        return OTHERS
    if address.is_loopback:
        return LOCAL
    if isinstance(address, IPv6Address):  # one household can use any address of its /64
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.lstrip("[").partition("]" if "]" in text else ":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
