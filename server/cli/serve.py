"""`plansza serve`: run a server until it is told to stop, and say where it is."""

import asyncio
import contextlib
import logging
import os
import sys
from collections.abc import AsyncIterator, Callable

from server.cli.banner import banner
from server.cli.data_folder import ADDRESS_FILE
from server.cli.setup import USUAL_PORT, Setup
from server.node import Node, running
from server.system.garbage_collector import collect_in_steps
from server.system.stopping import on_closing

log = logging.getLogger(__name__)


async def serve(setup: Setup, on_start: Callable[[Node], None] = lambda _: None) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    with on_closing(lambda: loop.call_soon_threadsafe(stop.set)):
        async with started(setup, stop) as node:
            print(banner(node, sys.stdout), flush=True)
            on_start(node)
            await stop.wait()


@contextlib.asynccontextmanager
async def started(setup: Setup, stop: asyncio.Event) -> AsyncIterator[Node]:
    """The process's one server, with or without a terminal. Its console may set `stop`."""
    port = USUAL_PORT if setup.port is None else setup.port
    folder, redis, options = setup.folder, setup.redis, setup.options._replace(stop=stop.set)
    async with running(setup.host, port, folder, options=options, redis=redis) as node:
        if not redis:
            with contextlib.suppress(OSError):  # a full disk must not stop the server from starting
                (folder / ADDRESS_FILE).write_text(node.local_address, encoding="utf-8")
        if "DYNO" in os.environ and not redis:
            log.warning(
                "this host wipes its disk on every restart, tournaments and all: set REDIS_URL"
            )
        collecting = asyncio.create_task(collect_in_steps())
        try:
            yield node
        finally:
            collecting.cancel()
