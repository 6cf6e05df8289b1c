"""`plansza serve`: run a server until it is told to stop, and say where it is."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from pathlib import Path

from server.cli.banner import banner
from server.cli.data_folder import ADDRESS_FILE
from server.node import running
from server.system.garbage_collector import collect_in_steps
from server.web.options import Options

log = logging.getLogger(__name__)

# Windows sends SIGBREAK when the console's window is closed.
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


async def serve(host: str, port: int, folder: Path, redis: str | None, options: Options) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in _STOPS:
        # Not add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(host, port, folder, options=options, redis=redis) as node:
        if not redis:
            with contextlib.suppress(OSError):  # a full disk must not stop the server from starting
                (folder / ADDRESS_FILE).write_text(node.local_address, encoding="utf-8")
        collecting = asyncio.create_task(collect_in_steps())
        print(banner(node, sys.stdout), flush=True)
        if "DYNO" in os.environ and not redis:
            log.warning(
                "this host wipes its disk on every restart, tournaments and all: set REDIS_URL"
            )
        await stop.wait()
        collecting.cancel()
