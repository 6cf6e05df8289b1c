"""What the organiser needs to find out why phones cannot connect. It sends nothing to anyone."""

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
from server.web.limits.visitors import VISITOR
from server.web.options import Options

MOST_DEVICES = 1_000
"""Counted on one address."""


class Reach:
    def __init__(self, key: str, options: Options) -> None:
        self._key = key
        self._options = options
        self._devices: defaultdict[str, set[str]] = defaultdict(set)
        """The other devices that have come, by the address of this computer that they came to."""

    @web.middleware
    async def note(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        visitor, (own, _) = request[VISITOR], _reached_at(request)
        # A browser on this computer that uses its network address comes from that same address.
        if not visitor.local and visitor.address != own:
            devices = self._devices[own]
            if len(devices) < MOST_DEVICES:
                devices.add(visitor.address)
        return await handler(request)

    async def report(self, request: web.Request) -> web.Response:
        require_organiser(request.headers, self._key)
        host, port = _reached_at(request)
        # Asked afresh: a laptop is often started first, and joins the hall's network later.
        cards = await asyncio.to_thread(network.cards)
        if not self._options.every_network:
            cards = [card for card in cards if card.host == host] or [network.Card(host, "", False)]
        addresses = [
            NetworkAddress(
                url=network.url(card.host, port),
                adapter=card.name,
                virtual=card.virtual,
                devices=len(self._devices.get(card.host, ())),
            )
            for card in cards
        ]
        if public := self._options.public_url:
            devices = len(set().union(*self._devices.values()))
            addresses = [NetworkAddress(public, adapter="", virtual=False, devices=devices)]
        return responses.json(Network(_system(), port, bool(public), addresses))


def _reached_at(request: web.Request) -> tuple[str, int]:
    host, port = (request.get_extra_info("sockname") or ("localhost", 0))[:2]
    return host.removeprefix("::ffff:"), port  # IPv4, as an IPv6 listener writes it


def _system() -> System:
    if "WSL_DISTRO_NAME" in os.environ:
        return "wsl"
    systems: dict[str, System] = {"win32": "windows", "darwin": "macos"}
    return systems.get(sys.platform, "linux")
