"""The console's check of why phones cannot connect. It only listens, and probes nothing."""

import asyncio
import os
import sys
from collections import defaultdict

from aiohttp import web
from aiohttp.typedefs import Handler

from server.protocol.http_answers import Network, NetworkAddress, System
from server.system import network
from server.web import responses
from server.web.identity import require_organiser
from server.web.limits.addresses import CLIENT_ADDRESS
from server.web.options import Options
from server.web.public_address import PublicAddress

MOST_DEVICES = 1_000
"""The count stops here, for each of this computer's addresses."""


class NetworkCheck:
    def __init__(self, key: str, options: Options, public: PublicAddress) -> None:
        self._key = key
        self._options = options
        self._public = public
        self._devices: defaultdict[str, set[str]] = defaultdict(set)
        """The client addresses seen, by the address of this computer that they came to."""

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/network", self._report)]

    @web.middleware
    async def count_device(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        client, (own, _) = request[CLIENT_ADDRESS], reached_at(request)
        # A browser on this computer that uses its network address comes from that same address.
        if not client.local and client.address != own:
            devices = self._devices[own]
            if len(devices) < MOST_DEVICES:
                devices.add(client.address)
        return await handler(request)

    async def _report(self, request: web.Request) -> web.Response:
        require_organiser(request.headers, self._key)
        host, port = reached_at(request)
        # Not cached: a laptop is often started first, and joins the hall's network later.
        adapters = await asyncio.to_thread(network.adapters)
        if not self._options.every_network:
            adapters = [adapter for adapter in adapters if adapter.host == host] or [
                network.Adapter(host, "", False)
            ]
        addresses = [
            NetworkAddress(
                url=network.url(adapter.host, port),
                adapter=adapter.name,
                virtual=adapter.virtual,
                devices=len(self._devices.get(adapter.host, ())),
            )
            for adapter in adapters
        ]
        if public := self._public.url:
            devices = len(set().union(*self._devices.values()))
            addresses = [NetworkAddress(public, adapter="", virtual=False, devices=devices)]
        return responses.json(Network(_system(), port, bool(public), addresses))


def reached_at(request: web.Request) -> tuple[str, int]:
    """The address and port of this computer that the request came to."""
    host, port = (request.get_extra_info("sockname") or ("localhost", 0))[:2]
    return host.removeprefix("::ffff:"), port  # IPv4, as an IPv6 listener writes it


def _system() -> System:
    if "WSL_DISTRO_NAME" in os.environ:
        return "wsl"
    systems: dict[str, System] = {"win32": "windows", "darwin": "macos"}
    return systems.get(sys.platform, "linux")
