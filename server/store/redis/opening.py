"""Opening the Redis at a URL: is it fit for the log, and what do its settings promise?"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from server.errors import UserError
from server.store.interface import Unavailable
from server.store.redis.address import Address
from server.store.redis.link import RedisLink
from server.store.redis.store import RedisStore

_ADVICE = "set appendonly yes and appendfsync always"
_BY_FSYNC = {
    "always": "It syncs before it answers, so an acknowledged move survives any crash.",
    "everysec": f"It syncs once a second, so a crash can lose the last 2 s of moves; {_ADVICE}.",
    "no": f"It leaves syncing to the system, so a crash can lose about 30 s of moves; {_ADVICE}.",
}


async def open_store(url: str, own_address: str = "") -> tuple[RedisStore, str]:
    """The store, and a description of it for the banner."""
    address = Address(url)
    with _named(address):
        async with RedisLink.opened(address) as link:
            promise = await _promise(link)
        store = await RedisStore.open(partial(RedisLink.opened, address), own_address)
    return store, f"Redis at {address.name}. {promise}"


async def read_identity(url: str) -> tuple[str, str]:
    """The store's secret, and the address of the node that joined last."""
    address = Address(url)
    with _named(address):
        async with RedisLink.opened(address) as link:
            found = await link.command("HMGET", "plansza:meta", "secret", "address")
    if not (found and found[0]):
        raise UserError(f"there is no Plansza data in Redis at {address.name}")
    return found[0].decode(), found[1].decode()


@contextmanager
def _named(address: Address) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        cause = str(error).partition(" script: ")[0]
        raise UserError(f"cannot use Redis at {address.name}: {cause}") from None


async def _promise(link: RedisLink) -> str:
    info = await link.info()
    # The volatile policies evict only keys that expire, and none of these do.
    if (policy := info.get("maxmemory_policy", "")).startswith("allkeys"):
        raise Unavailable(
            f"it evicts keys (maxmemory-policy {policy}), which would delete games; "
            "set maxmemory-policy noeviction"
        )
    if info.get("cluster_enabled") == "1":
        raise Unavailable("Redis Cluster is not supported; use one primary")
    if not info:
        return f"It hides its settings, so nothing is promised; {_ADVICE}, and no eviction."
    if info.get("aof_enabled") != "1":
        return (
            f"It has no append-only file, so a crash loses all since its last snapshot; {_ADVICE}."
        )
    _, fsync = await link.command("CONFIG", "GET", "appendfsync") or (None, b"")
    hidden = (
        "It has an append-only file, but forbids CONFIG: unless its appendfsync is always, "
        "a crash can lose the last moves."
    )
    return _BY_FSYNC.get(fsync.decode(), hidden)
