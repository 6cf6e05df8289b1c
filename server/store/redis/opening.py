"""Opens the Redis at a URL, checks that it is fit for the log, and says what it can lose."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from server.errors import UserError
from server.store.interface import Unavailable
from server.store.redis.link import RedisLink
from server.store.redis.store import RedisStore
from server.store.redis.url import RedisUrl

_ADVICE = "set appendonly yes and appendfsync always"
_BY_FSYNC = {
    "always": "It syncs before it answers, so an acknowledged move survives any crash.",
    "everysec": f"It syncs once a second, so a crash can lose the last 2 s of moves; {_ADVICE}.",
    "no": f"It leaves syncing to the system, so a crash can lose about 30 s of moves; {_ADVICE}.",
}


async def open_store(url: str, own_address: str = "") -> tuple[RedisStore, str]:
    """The store, and a description of it for the banner."""
    redis = RedisUrl(url)
    with _errors_for_user(redis):
        async with RedisLink.opened(redis) as link:
            durability = await _durability(link)
        store = await RedisStore.open(partial(RedisLink.opened, redis), own_address)
    return store, f"Redis at {redis.name}. {durability}"


async def read_identity(url: str) -> tuple[str, str]:
    """The store's secret, and the address of the node that joined last."""
    redis = RedisUrl(url)
    with _errors_for_user(redis):
        async with RedisLink.opened(redis) as link:
            found = await link.command("HMGET", "plansza:meta", "secret", "address")
    if not (found and found[0]):
        raise UserError(f"there is no Plansza data in Redis at {redis.name}")
    return found[0].decode(), found[1].decode()


@contextmanager
def _errors_for_user(redis: RedisUrl) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        cause = str(error).partition(" script: ")[0]
        raise UserError(f"cannot use Redis at {redis.name}: {cause}") from None


async def _durability(link: RedisLink) -> str:
    """A sentence on what a crash of Redis can lose. Raises if its settings would lose games."""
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
