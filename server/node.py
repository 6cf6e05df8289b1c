"""Composes one running server from the store, the hub, the games and the web app."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from aiohttp.web import RouteDef

from server.backups.advice import way_out
from server.backups.service import Backups
from server.errors import UserError
from server.games.extras import all_extras, choose, missing_games, odds_in, reviewer_of
from server.live import expiry
from server.live.hub import Hub, random_seed
from server.live.lobby import Lobby
from server.live.services import GameServices
from server.live.waker import Waker
from server.sample import route as sample
from server.sample.players import SamplePlayers
from server.store.damage import UnusableDataFile
from server.store.interface import Store
from server.store.sqlite import SqliteStore
from server.system import network, resources
from server.web.identity import organiser_key
from server.web.options import Options
from server.web.public_address import PublicAddress
from server.web.routes import reviews
from server.web.routes.pages import STATIC
from server.web.site import serving
from server.work.lanes import Workers


class Node(NamedTuple):
    addresses: list[str]
    local_address: str
    key: str
    hub: Hub
    data: str
    """For the banner: where the store is, and what a crash can lose."""


@asynccontextmanager
async def running(
    host: str,
    port: int,
    folder: Path,
    fresh_seed: Callable[[str], str] = random_seed,
    *,
    options: Options | None = None,
    redis: str | None = None,
) -> AsyncIterator[Node]:
    """Starts a node, and stops it on leaving. Given the URL of a Redis, it ignores the folder."""
    if not (STATIC / "index.html").is_file():
        raise UserError("the browser client is not built; run `make run` or reinstall Plansza")
    options = options or Options()
    network.allow_many_sockets()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(network.listen(host, port))
        local_address = network.local_address(listener)
        store, data = await _open_store(folder, redis, local_address)
        workers = Workers(*resources.given())
        hub, lobby = await stack.enter_async_context(working(store, fresh_seed, workers))
        if seconds := options.expiry_seconds:
            if not isinstance(store, expiry.Expiring):
                raise UserError("friendly games expire only on Redis; a data folder keeps them all")
            stack.push_async_callback(_cancel, asyncio.create_task(expiry.run(store, seconds)))
        backups = Backups(hub, store) if isinstance(store, SqliteStore) else None
        if backups:
            await stack.enter_async_context(backups.running())
        key = organiser_key(store.secret)
        public = PublicAddress(hub, options.public_url)
        await public.refresh()
        addresses = [public.url] if public.url else options.addresses(listener)
        node = Node(addresses, local_address, key, hub, data)
        stack.push_async_callback(_cancel, asyncio.create_task(SamplePlayers(hub).run()))
        await stack.enter_async_context(
            serving(listener, hub, lobby, key, options, public, _game_routes(hub, key), backups)
        )
        yield node


@asynccontextmanager
async def working(
    store: Store, fresh_seed: Callable[[str], str], workers: Workers
) -> AsyncIterator[tuple[Hub, Lobby]]:
    """A node without its web server. On leaving, it finishes its appends and closes the store."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        hub = Hub(store, GameServices(missing_games(), odds_in, choose), workers, fresh_seed)
        stack.push_async_callback(hub.finish)
        lobby = Lobby(hub)
        for loop in (Waker(hub).run, lobby.run):
            stack.push_async_callback(_cancel, asyncio.create_task(loop()))
        yield hub, lobby


def _game_routes(hub: Hub, key: str) -> list[RouteDef]:
    """The routes that depend on server/games, which server/web does not import."""
    extras = all_extras()
    own = (route for each in extras.values() for route in each.routes(hub))
    return [*reviews.routes(hub, reviewer_of), *sample.routes(hub, key), *own]


async def _open_store(folder: Path, redis: str | None, address: str) -> tuple[Store, str]:
    if not redis:
        try:
            return await SqliteStore.open(folder), str(folder)
        except UnusableDataFile as fault:
            raise way_out(fault, folder) from fault
    from server.store.redis.opening import open_store  # redis-py is slow to import

    return await open_store(redis, address)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()
