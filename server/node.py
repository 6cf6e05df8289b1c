"""One running server: the store, the hub, the waker and the web app, started and ended together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from server import network
from server.errors import UserError
from server.live.hub import Hub, random_seed
from server.live.lobby import Lobby
from server.live.waker import Waker
from server.store.sqlite import SqliteStore
from server.web.files import Files
from server.web.identity import organiser_key
from server.web.routes import STATIC, build_app
from server.web.socket import Sockets

SHUTDOWN_SECONDS = 2


class Node(NamedTuple):
    addresses: list[str]
    local_address: str
    key: str
    hub: Hub


@asynccontextmanager
async def running(
    host: str, port: int, folder: Path, fresh_seed: Callable[[str], str] = random_seed
) -> AsyncIterator[Node]:
    if not (STATIC / "index.html").exists():
        raise UserError("the browser client is not built; run `make run` or reinstall Plansza")
    network.allow_many_sockets()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(network.listen(host, port))
        store = await SqliteStore.open(folder)
        stack.push_async_callback(store.close)
        hub = Hub(store, fresh_seed)
        stack.push_async_callback(hub.finish)
        key = organiser_key(store.secret)
        node = Node(network.addresses(listener), network.local_address(listener), key, hub)

        lobby = Lobby(hub)
        for job in (Waker(hub).run, lobby.run):
            stack.push_async_callback(_end, asyncio.create_task(job()))
        sockets = Sockets(hub, lobby, key, node.addresses[0])
        app = build_app(hub, lobby, sockets, Files(hub, key))

        async def close_sockets(_: web.Application) -> None:
            sockets.close_all()

        app.on_shutdown.append(close_sockets)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=network.BACKLOG).start()
        yield node


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()
