"""`plansza serve`: run a server until it is told to stop, and say where it is."""

import asyncio
import contextlib
import gc
import io
import logging
import os
import signal
from pathlib import Path

import segno

from server.node import Node, running
from server.upkeep import ADDRESS_FILE, admin_link
from server.web.identity import printable
from server.web.options import Options

log = logging.getLogger(__name__)


async def serve(host: str, port: int, folder: Path, redis: str | None, options: Options) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(host, port, folder, options=options, redis=redis) as node:
        if not redis:
            with contextlib.suppress(OSError):  # a full disk must not stop the server from starting
                (folder / ADDRESS_FILE).write_text(node.local_address)
        _calm_the_collector()
        print(_banner(node), flush=True)
        if "DYNO" in os.environ and not redis:
            log.warning(
                "this host wipes its disk on every restart, tournaments and all: set REDIS_URL"
            )
        await stop.wait()


def _calm_the_collector() -> None:
    """A move leaves no cycles, and each full collection stops every game for a moment."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def _banner(node: Node) -> str:
    address, *others = node.addresses
    code = io.StringIO()
    segno.make_qr(address).terminal(code, compact=True, border=2)
    lines = [
        f"Plansza is running. Players and observers open {address}",
        *(f"  or, from another of this computer's networks, {other}" for other in others),
        "",
        code.getvalue(),
        "Organiser's console (keep it private): "
        + admin_link(node.local_address, printable(node.key)),
        f"Data: {node.data}",
        "Press Ctrl+C to stop. Games carry on from their last move at the next start.",
    ]
    return "\n".join(lines)
