"""The web server on a listening socket, from its start to its drain."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from engine.refusal import Refusal
from server.backups.service import Backups
from server.live.hub import Hub
from server.live.lobby import Lobby
from server.system import network
from server.web.app import build_app
from server.web.limits import limits
from server.web.limits.addresses import ClientAddresses
from server.web.limits.capacity import Capacity
from server.web.limits.guesses import GuessLimiter
from server.web.metrics import Metrics
from server.web.options import Options
from server.web.public_address import PublicAddress
from server.web.socket.endpoint import Sockets
from server.web.socket.session import SessionServices

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 1
FORGET_SECONDS = 60
_CLIENTS_FAULTS = (HttpProcessingError, web.RequestPayloadError, Refusal)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Filters out aiohttp's log lines about malformed requests, which quote them."""
    return not (record.exc_info and isinstance(record.exc_info[1], _CLIENTS_FAULTS))


log.addFilter(_is_our_fault)


@asynccontextmanager
async def serving(
    listener: socket.socket,
    hub: Hub,
    lobby: Lobby,
    key: str,
    options: Options,
    public: PublicAddress,
    game_routes: Sequence[web.RouteDef],
    backups: Backups | None,
) -> AsyncIterator[None]:
    own_address = options.addresses(listener)[0]
    metrics, addresses = Metrics(hub), ClientAddresses(options.trusted_proxies)
    services = SessionServices(
        hub, lobby, metrics, Capacity(hub), GuessLimiter(limits.WRONG_CARDS), public
    )
    sockets = Sockets(services, key, own_address)
    runner = web.AppRunner(
        build_app(services, sockets, addresses, key, options, game_routes, backups),
        access_log=None,  # paths hold the ids of private rooms and tournaments
        logger=log,
        shutdown_timeout=SHUTDOWN_SECONDS,
        keepalive_timeout=limits.IDLE_SECONDS,
    )
    await runner.setup()
    chores = (metrics.watch_loop(), _forget_idle(addresses), public.follow())
    tasks = [asyncio.create_task(each) for each in chores]
    try:
        await web.SockSite(runner, listener, backlog=network.BACKLOG).start()
        log.info("serving", extra={"address": own_address})
        yield
    finally:
        log.info("draining", extra={"sockets": len(sockets)})
        hub.retire()
        for task in tasks:
            task.cancel()
        try:
            await sockets.drain()
        finally:
            await runner.cleanup()


async def _forget_idle(addresses: ClientAddresses) -> None:
    while True:
        await asyncio.sleep(FORGET_SECONDS)
        addresses.forget_idle()
