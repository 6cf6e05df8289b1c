"""CPU a move on Redis, with `appendfsync always`. Two nodes split every game's two players."""

from contextlib import AsyncExitStack

from bench import workloads
from bench.load.plansza_pair import PlanszaPair
from bench.servers import data_folder, fresh_server
from harness.redis_server import DURABLE, RedisServer


async def run(seconds: int) -> None:
    for count in (1, 2):
        async with AsyncExitStack() as stack:
            folder = stack.enter_context(data_folder())
            redis = await stack.enter_async_context(RedisServer(folder, *DURABLE))
            starting = (fresh_server("--redis", redis.url) for _ in range(count))
            nodes = [await stack.enter_async_context(node) for node in starting]
            ports, empty = [node.port for node in nodes], redis.memory()
            measured = await workloads.moves([redis, *nodes], ports, PlanszaPair, seconds)
            stored = measured.moves * (1 + workloads.WARM_UP_SECONDS / seconds)
            print(
                f"{count} on Redis: {measured.us_a_move:.0f} µs a move, of which Redis "
                f"{measured.cpus[0] / measured.moves * 1e6:.0f}; "
                f"{measured.moves / seconds:.0f} moves a second, p99 {measured.p99_ms:.0f} ms; "
                f"Redis grew by {(redis.memory() - empty) / stored:.0f} bytes a move",
                flush=True,
            )
