"""CPU a move on Redis, with `appendfsync always`. Two nodes split every game's two players."""

from contextlib import AsyncExitStack

from bench import compare
from bench.contenders import data_folder, plansza
from bench.servers import running
from bench.tables import Plansza

_DURABLE = ("--save", "", "--appendonly", "yes", "--appendfsync", "always")


async def run(seconds: int) -> None:
    for count in (1, 2):
        async with AsyncExitStack() as stack:
            flags = ("--bind", "127.0.0.1", "--dir", stack.enter_context(data_folder()), *_DURABLE)
            redis = await stack.enter_async_context(running("redis-server", *flags, "--port"))
            url = f"redis://127.0.0.1:{redis.port}"
            nodes = [await stack.enter_async_context(plansza("--redis", url)) for _ in range(count)]
            ports, empty = [node.port for node in nodes], redis.memory()
            measured = await compare.moves([redis, *nodes], ports, Plansza, seconds)
            stored = measured.moves * (1 + compare.WARM_UP_SECONDS / seconds)
            print(
                f"{count} on Redis: {measured.us_a_move:.0f} µs a move, of which Redis "
                f"{measured.cpus[0] / measured.moves * 1e6:.0f}; "
                f"{measured.moves / seconds:.0f} moves a second, p99 {measured.p99_ms:.0f} ms; "
                f"Redis grew by {(redis.memory() - empty) / stored:.0f} bytes a move",
                flush=True,
            )
