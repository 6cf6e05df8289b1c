"""The web server on a listening socket, from its start to its drain."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from server import network
from server.live.hub import Hub
from server.live.lobby import Lobby
from server.web.files import Files
from server.web.options import Options
from server.web.routes import build_app
from server.web.socket import Sockets

SHUTDOWN_SECONDS = 2


@asynccontextmanager
async def serving(
    listener: socket.socket, hub: Hub, lobby: Lobby, key: str, options: Options
) -> AsyncIterator[None]:
    sockets = Sockets(hub, lobby, key, network.addresses(listener)[0])
    app = build_app(hub, lobby, sockets, Files(hub, key))

    async def close_sockets(_: web.Application) -> None:
        sockets.close_all()

    app.on_shutdown.append(close_sockets)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=network.BACKLOG).start()
        yield
    finally:
        await runner.cleanup()
